import type { Entry } from './record';

type Figures = Pick<Entry, 'score' | 'total'>;

/** Each wrong score without a total doubles the totals that are fair. */
const MAX_BASES = 32;

/**
 * How a total treats the score of a line that is missing or cannot be read. The score is `assumed` to
 * be what the record's totals imply, or `left-out` if no total follows it.
 */
export type UnknownScore = 'assumed' | 'left-out';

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
  /** How far the record's totals are above the computed ones, because they carry earlier slips. */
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

  /** A line of unknown score has passed. The next total of the record will show what it was worth. */
  loseTrack(): void {
    this.bases = undefined;
  }

  /** Enters a line whose move cannot be read. Its figures are believed if they continue this total. */
  enterUnreadable({ score, total }: Figures): void {
    if (score === undefined || total === undefined || !this.fits({ score, total }))
      return this.loseTrack();
    this.enter(score, score, total);
    this.assumed += score;
  }

  /** Whether a line's figures could be this player's next. */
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
      // The line that seemed to be missing has come late, and must not count twice.
      this.assume(-recordedScore);
    }
    this.recorded = total ?? this.computed;
    this.running = total ?? this.running + recordedScore;
    this.bases = bases && [...new Set([this.computed, ...bases])].slice(0, MAX_BASES);
    // A wrong total may be a slip of one line, so it counts as carried only once a line builds on it.
    if (follows) this.carriedError = this.running - this.computed;
    return follows;
  }

  private assume(points: number): void {
    this.computed += points;
    this.assumed += points;
  }
}
