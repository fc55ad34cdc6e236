// Orders the work within one turn of the event loop: read every request, send every answer, run one search.
import { setImmediate as nextLoopTurn } from 'node:timers/promises';

let turnEnd: Promise<void> | undefined;
let lastSearchTurn = Promise.resolve();
let waitingSearches = 0;

/** Answers that are written back to back wake their reader once, and waking it costs more than a lookup. */
export const endOfLoopTurn = (): Promise<void> =>
  (turnEnd ??= nextLoopTurn().then(() => (turnEnd = undefined)));

/** What a search must wait for, if anything, so that a lookup never waits behind a crowd of them. */
export function queueSearch(): Promise<void> | undefined {
  const before = lastSearchTurn;
  lastSearchTurn = before.then(endOfLoopTurn).then(() => {
    waitingSearches--;
  });
  return waitingSearches++ > 0 ? before : undefined;
}

export const countWaitingSearches = (): number => waitingSearches;
