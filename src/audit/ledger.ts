import type { Entry } from './record';

/** Each wrong score without a total doubles the totals that are fair. */
const MAX_BASES = 32;

/**
 * One player's running total. A wrong figure may or may not be carried into later totals, so the
 * ledger keeps every total that the next line could fairly build on, and a fault is reported once.
 */
export class Ledger {
  computed: number;
  /** The last total of the record or, where that is missing, the computed one. */
  recorded: number;
  /** The last total of the record, with any scores written since. */
  running: number;
  /** Undefined after a line that is missing or could not be read. */
  private bases?: number[];

  constructor(opening: number) {
    this.computed = this.recorded = this.running = opening;
    this.bases = [opening];
  }

  loseTrack(): void {
    this.bases = undefined;
  }

  /** Whether a line's figures could be this player's next. */
  fits({ score, total }: Pick<Entry, 'score' | 'total'>): boolean {
    if (score === undefined || total === undefined) return true;
    return this.bases?.includes(total - score) ?? true;
  }

  /** Enters a line, and says whether its total follows from the recorded score or the right one. */
  enter(recordedScore: number, computedScore: number, total?: number): boolean {
    const expected = this.bases?.flatMap((base) => [base + recordedScore, base + computedScore]);
    const follows = total === undefined || (expected?.includes(total) ?? true);
    const mended = follows ? [] : [this.running + recordedScore, this.running + computedScore];
    const bases = total === undefined ? expected : [total, ...mended];
    this.computed += computedScore;
    this.recorded = total ?? this.computed;
    this.running = total ?? this.running + recordedScore;
    this.bases = bases && [...new Set([this.computed, ...bases])].slice(0, MAX_BASES);
    return follows;
  }
}
