// Node's primary process accepts each connection and hands it to a worker. If that worker dies first,
// or it is the last and has just closed its port, Node leaves the connection open and unanswered.
// There is no public way to see a handover, so this watches the cluster module's own messages.
import type { Worker } from 'node:cluster';
import { propertyOf } from '../errors';

/** Time for a refused connection to reach a worker whose port is still open. */
const SECOND_TRY_MS = 500;

export function closeStrandedConnections(
  { process: child }: Worker,
  isStopping: () => boolean,
): void {
  // Only one is on its way at a time, and closing one that did arrive does nothing.
  let last: { close(): void } | undefined;
  const send = child.send.bind(child) as (...args: unknown[]) => boolean;
  child.send = (...args: unknown[]) => {
    if (propertyOf(args[0], 'act') === 'newconn') last = args[1] as typeof last;
    return send(...args);
  };
  child.once('exit', () => last?.close());
  child.on('internalMessage', (message) => {
    if (propertyOf(message, 'accepted') !== false) return;
    // Node now offers it to the other workers.
    const refused = last;
    last = undefined;
    if (isStopping()) setTimeout(() => refused?.close(), SECOND_TRY_MS).unref();
  });
}
