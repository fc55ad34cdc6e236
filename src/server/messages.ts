import { propertyOf } from '../errors';
import type { VariantDefinition } from '../rules/variant';

/** What `Registry.getMetricsAsJSON` gives. */
export type MetricsSnapshot = readonly { readonly type: unknown }[];

/** What passes between the primary process and a worker. */
export type Message =
  | { readonly tilejudge: 'start'; readonly variants: readonly VariantDefinition[] }
  | { readonly tilejudge: 'failed'; readonly reason: string }
  | { readonly tilejudge: 'gather'; readonly id: number }
  | { readonly tilejudge: 'report' }
  | { readonly tilejudge: 'snapshot'; readonly snapshot: MetricsSnapshot }
  | { readonly tilejudge: 'gathered'; readonly id: number; readonly text: string };

/** The counter of quotas uses the same channel. */
export const isMessage = (message: unknown): message is Message =>
  typeof propertyOf(message, 'tilejudge') === 'string';

interface Channel {
  send?(message: Message, callback: (error: Error | null) => void): boolean;
}

/** A message to a process that has just gone is dropped. */
export function post(channel: Channel, message: Message): Promise<unknown> {
  return new Promise((resolve) => channel.send?.(message, resolve));
}
