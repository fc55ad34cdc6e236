import type { Entry } from './record';

type Figures = Pick<Entry, 'score' | 'total'>;

/**
 * Each wrong score on a line with no total doubles the number of acceptable totals, so it needs a
 * limit.
 */
const MAX_BASES = 32;

/**
 * How a total treats the score of a line that is missing or cannot be read. The score is `assumed` to
 * be what the record's totals imply, or `left-out` if no total follows it.
 */
export type UnknownScore = 'assumed' | 'left-out';

/**
 * One player's running total. A scorer may or may not carry a mistake into later totals. The ledger
 * keeps every total that the next line could reasonably add to, so that the mistake is reported
 * only once.
 */
export class Ledger {
  computed: number;
  /** The total on the player's last line, or the computed total if that line has none. */
  recorded: number;
  /** The last total of the record, with any scores written since. */
  running: number;
  /** The totals that the next line may add to. Undefined after a missing or unreadable line. */
  private bases?: number[];
  /**
   * How far the record's totals are above the computed ones, because they carry earlier mistakes.
   */
  private carriedError = 0;
  /** The part of `computed` that stands for lines which are missing or cannot be read. */
  private assumed = 0;

  constructor(opening: number) {
    this.computed = this.recorded = this.running = opening;
    this.bases = [opening];
  }

  get unknownScore(): UnknownScore | undefined {
    if (!this.bases) return 'left-out';
    return this.assumed === 0 ? undefined : 'assumed';
  }

  /**
   * Call after a line whose score is unknown. The next recorded total will show what the line
   * scored.
   */
  loseTrack(): void {
    this.bases = undefined;
  }

  /**
   * Enters a line whose move cannot be read. Its score is believed if its total follows on from
   * this player's.
   */
  enterUnreadable({ score, total }: Figures): void {
    if (score === undefined || total === undefined || !this.fits({ score, total }))
      return this.loseTrack();
    this.enter(score, score, total);
    this.assumed += score;
  }

  /** Whether a line's score and total follow on from this player's total. */
  fits({ score, total }: Figures): boolean {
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
    if (!this.bases && total !== undefined) {
      this.assume(total - this.carriedError - this.computed);
    } else if (!follows && recordedScore === this.assumed) {
      // The line that seemed to be missing has turned up late, so its assumed score is taken back.
      this.assume(-recordedScore);
    }
    this.recorded = total ?? this.computed;
    this.running = total ?? this.running + recordedScore;
    this.bases = bases && [...new Set([this.computed, ...bases])].slice(0, MAX_BASES);
    // A wrong total may be a typing mistake on one line, so the error counts as carried forward
    // only once a later line adds to that total.
    if (follows) this.carriedError = this.running - this.computed;
    return follows;
  }

  private assume(points: number): void {
    this.computed += points;
    this.assumed += points;
  }
}
