// Decides the order in which one lane runs its jobs, and which jobs to refuse because they could
// not start in time. All times are in milliseconds.

export interface Queued {
  readonly callerId: string;
  readonly arrivedAt: number;
  readonly cost: number;
  /** The latest time at which the job may start. */
  readonly startBy: number;
  readonly isSearch: boolean;
  readonly bytes: number;
}

/** The most jobs other than searches, such as audits and large word checks, that may wait. */
const MOST_OTHERS_WAITING = 256;
const MOST_BYTES_WAITING = 32 * 1024 * 1024;

/**
 * Orders one caller's jobs by when each would end if it had started on arrival. A short job can
 * therefore overtake a long one.
 */
const compare = (a: Queued, b: Queued): number => a.arrivedAt + a.cost - (b.arrivedAt + b.cost);

/** A queue in which the caller who has recently had the least of the thread's time goes first. */
export class FairQueue<Entry extends Queued> {
  /**
   * The waiting jobs, sorted by `compare`. This is an array because a Set keeps deleted entries
   * alive until it is resized, which would hold finished requests in memory.
   */
  private readonly entries: Entry[] = [];
  /** How much more of the thread's time each caller has had than an equal share. */
  private readonly debts = new Map<string, number>();

  /** How many entries each caller has. */
  private readonly counts = new Map<string, number>();

  constructor(private readonly mostSearchesWaiting: number) {}

  get waiting(): readonly Entry[] {
    return this.entries;
  }

  add(entry: Entry): void {
    const before = this.entries.findLastIndex((other) => compare(other, entry) <= 0);
    this.entries.splice(before + 1, 0, entry);
    this.counts.set(entry.callerId, (this.counts.get(entry.callerId) ?? 0) + 1);
  }

  remove(entry: Entry): void {
    const at = this.entries.indexOf(entry);
    if (at < 0) return;
    this.entries.splice(at, 1);
    const left = (this.counts.get(entry.callerId) ?? 0) - 1;
    if (left > 0) this.counts.set(entry.callerId, left);
    else this.counts.delete(entry.callerId);
  }

  takeNext(): Entry | undefined {
    const next = this.inOrder().at(0);
    if (next) this.remove(next);
    return next;
  }

  /**
   * Removes and returns the entries that exceed the queue's limits, or that could not start in time
   * if the thread is next free at `freeAt`.
   */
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

  /**
   * Adds the time that a job took to its caller's debt. Every caller who is waiting or in debt was
   * entitled to an equal share of that time, so each debt is then reduced by one share.
   */
  account(callerId: string, worked: number): void {
    const { debts } = this;
    debts.set(callerId, (debts.get(callerId) ?? 0) + worked);
    const rivals = new Set([...debts.keys(), ...this.counts.keys()]);
    for (const [id, debt] of debts) {
      const left = debt - worked / rivals.size;
      if (left > 0) debts.set(id, left);
      else debts.delete(id);
    }
  }

  /** Sorts the entries by how much time each one's caller will have had when that entry starts. */
  private inOrder(running?: Queued): readonly Entry[] {
    const { entries } = this;
    if (this.counts.size <= 1) return entries;
    const had = new Map<string, number>();
    const rankOf = ({ callerId, cost }: Queued): number => {
      const rank = had.get(callerId) ?? this.debts.get(callerId) ?? 0;
      had.set(callerId, rank + cost);
      return rank;
    };
    if (running) rankOf(running);
    return entries
      .map((entry) => ({ entry, rank: rankOf(entry) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ entry }) => entry);
  }
}
