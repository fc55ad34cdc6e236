import { propertyOf } from '../errors';
import type { VariantDefinition } from '../rules/variant';

/** What `Registry.getMetricsAsJSON` gives. */
export type MetricsSnapshot = readonly { readonly type: unknown }[];

/** The messages between the primary process and a worker. */
export type Message =
  | { readonly tilejudge: 'start'; readonly variants: readonly VariantDefinition[] }
  | { readonly tilejudge: 'failed'; readonly reason: string }
  | { readonly tilejudge: 'gather'; readonly id: number }
  | { readonly tilejudge: 'report' }
  | { readonly tilejudge: 'snapshot'; readonly snapshot: MetricsSnapshot }
  | { readonly tilejudge: 'gathered'; readonly id: number; readonly text: string };

/** Tells these messages from those of the quota counter, which uses the same channel. */
export const isMessage = (message: unknown): message is Message =>
  typeof propertyOf(message, 'tilejudge') === 'string';

interface Channel {
  send?(message: Message, callback: (error: Error | null) => void): boolean;
}

/** Sends a message. If the other process has just exited, the message is dropped with no error. */
export function post(channel: Channel, message: Message): Promise<unknown> {
  return new Promise((resolve) => channel.send?.(message, resolve));
}
