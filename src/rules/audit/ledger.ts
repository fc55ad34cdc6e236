/**
 * One player's running total. A wrong figure may or may not be carried into later totals, so the
 * ledger keeps every total that the next line could fairly build on, and a fault is reported once.
 */
export class Ledger {
  computed: number;
  recorded: number;
  /** Undefined after a line that could not be read. */
  private bases?: number[];

  constructor(opening: number) {
    this.computed = this.recorded = opening;
    this.bases = [opening];
  }

  loseTrack(): void {
    this.bases = undefined;
  }

  /** Enters a line, and says whether its total follows from the recorded score or the right one. */
  enter(recordedScore: number, computedScore: number, total: number): boolean {
    const expected = this.bases?.flatMap((base) => [base + recordedScore, base + computedScore]);
    const follows = expected?.includes(total) ?? true;
    const bases = follows
      ? [total]
      : [total, this.recorded + recordedScore, this.recorded + computedScore];
    this.computed += computedScore;
    this.recorded = total;
    this.bases = [...bases, this.computed];
    return follows;
  }
}
