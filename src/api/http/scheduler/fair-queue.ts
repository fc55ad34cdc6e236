// The order in which one thread takes its jobs, and which of them could not start in time.
// All times are in milliseconds.
import { takeOne } from '../../../rules/tile';

export interface Queued {
  readonly callerId: string;
  readonly arrivedAt: number;
  readonly cost: number;
  /** The latest that it may start. */
  readonly startBy: number;
  /** A try at a job that belongs on another thread. It waits behind this thread's own. */
  readonly isTrial: boolean;
  readonly isSearch: boolean;
  readonly bytes: number;
}

/** Requests that are not searches, such as audits and large word checks. */
const MOST_OTHERS_WAITING = 256;
const MOST_BYTES_WAITING = 32 * 1024 * 1024;

/** One caller's jobs go in the order in which they would end if none had to wait, so a short one passes a long one. */
const compare = (a: Queued, b: Queued): number =>
  Number(a.isTrial) - Number(b.isTrial) || a.arrivedAt + a.cost - (b.arrivedAt + b.cost);

/** Whoever has lately had the least of the thread's time goes first. */
export class FairQueue<Entry extends Queued> {
  /** In the order for one caller. Not a Set, whose old tables would keep sent answers from the collector. */
  private readonly entries: Entry[] = [];
  /** How far each caller is ahead of an equal share. */
  private readonly debts = new Map<string, number>();

  constructor(private readonly mostSearchesWaiting: number) {}

  get waiting(): readonly Entry[] {
    return this.entries;
  }

  add(entry: Entry): void {
    const before = this.entries.findLastIndex((other) => compare(other, entry) <= 0);
    this.entries.splice(before + 1, 0, entry);
  }

  remove(entry: Entry): void {
    takeOne(this.entries, entry);
  }

  takeNext(): Entry | undefined {
    const next = this.inOrder().at(0);
    if (next) this.remove(next);
    return next;
  }

  /** Removes and returns the entries that are too many, or too late if the thread is next free at `freeAt`. */
  takeHopeless(running: Queued, freeAt: number): Entry[] {
    const hopeless: Entry[] = [];
    let [startsAt, searches, others, bytes] = [freeAt, 0, 0, 0];
    for (const entry of this.inOrder(running)) {
      const hasPlace = entry.isSearch
        ? searches < this.mostSearchesWaiting
        : others < MOST_OTHERS_WAITING;
      if (!hasPlace || startsAt > entry.startBy || bytes + entry.bytes > MOST_BYTES_WAITING) {
        hopeless.push(entry);
        continue;
      }
      startsAt += entry.cost;
      bytes += entry.bytes;
      if (entry.isSearch) searches++;
      else others++;
    }
    for (const entry of hopeless) this.remove(entry);
    return hopeless;
  }

  /** Records time that the thread gave to a caller. Everyone who wanted it was owed an equal part. */
  account(callerId: string, worked: number): void {
    const { debts } = this;
    debts.set(callerId, (debts.get(callerId) ?? 0) + worked);
    const rivals = new Set([...debts.keys(), ...this.entries.map((entry) => entry.callerId)]);
    for (const [id, debt] of debts) {
      const left = debt - worked / rivals.size;
      if (left > 0) debts.set(id, left);
      else debts.delete(id);
    }
  }

  /** Each entry ranks by the time that its caller will have had when it starts. */
  private inOrder(running?: Queued): readonly Entry[] {
    const { entries } = this;
    if (entries.every(({ callerId }) => callerId === entries[0].callerId)) return entries;
    const had = new Map<string, number>();
    const rankOf = ({ callerId, cost }: Queued): number => {
      const rank = had.get(callerId) ?? this.debts.get(callerId) ?? 0;
      had.set(callerId, rank + cost);
      return rank;
    };
    if (running) rankOf(running);
    return entries
      .map((entry) => ({ entry, rank: rankOf(entry) }))
      .sort((a, b) => Number(a.entry.isTrial) - Number(b.entry.isTrial) || a.rank - b.rank)
      .map(({ entry }) => entry);
  }
}
