import type { Board } from '../board';
import { checkMove, type ScoredPlay } from '../legality';
import { isPlay, type Move } from '../move';
import type { Violation } from '../violation';
import { signed } from '../wording';
import {
  challengeScores,
  endScore,
  tilesLeftOver,
  timeScores,
  type Expectation,
  type WentOut,
} from './adjustments';
import { Ledger } from './ledger';
import type { AuditTerms, RecordedAction, Entry, GameRecord, UnreadableLine } from './record';

export interface Discrepancy {
  readonly line: number;
  readonly code:
    | 'wrong-score'
    | 'wrong-total'
    | 'illegal-placement'
    | 'not-on-rack'
    | 'wrong-adjustment'
    | 'unreadable-line';
  readonly message: string;
}

export interface AuditedEntry {
  readonly entry: Entry;
  readonly seat: number;
  readonly play?: ScoredPlay;
  readonly computedScore: number;
  readonly computedTotal: number;
  readonly board: Board;
}

export interface Phony {
  readonly line: number;
  readonly word: string;
}

export interface Audit {
  readonly players: readonly Pick<Ledger, 'recorded' | 'computed'>[];
  readonly entries: readonly AuditedEntry[];
  readonly discrepancies: readonly Discrepancy[];
  readonly phonies: readonly Phony[];
  readonly board: Board;
}

/** The play that a withdrawal or a challenge line would be about. */
interface LastPlay {
  readonly line: number;
  readonly seat: number;
  readonly before: Board;
  readonly play?: ScoredPlay;
  /** What taking it back may fairly subtract. */
  readonly scores: readonly number[];
}

/** `checkpoint` runs before each line, and may throw to stop the audit. */
export function auditRecord(record: GameRecord, terms: AuditTerms, checkpoint: () => void): Audit {
  const auditor = new Auditor(record, terms);
  for (const line of record.lines) {
    checkpoint();
    if ('action' in line) auditor.enter(line);
    else auditor.skip(line);
  }
  return auditor;
}

class Auditor implements Audit {
  readonly players: Ledger[];
  readonly entries: AuditedEntry[] = [];
  readonly discrepancies: Discrepancy[] = [];
  phonies: Phony[] = [];
  board: Board;
  private lastPlay?: LastPlay;
  private lastMover = -1;
  /** The seat of each play that was not taken back. */
  private readonly standing: number[] = [];
  private boardIsSure = true;
  private readonly claimsOut: boolean;
  private readonly goingOut: 'transfer' | 'double';

  constructor(
    record: GameRecord,
    private readonly terms: AuditTerms,
  ) {
    this.players = record.openingScores.map((score) => new Ledger(score));
    this.board = record.board;
    const has = (kind: RecordedAction['kind']): boolean =>
      record.lines.some((line) => 'action' in line && line.action.kind === kind);
    this.claimsOut = has('going-out');
    // No header says how going out was scored; only the other racks' being subtracted does.
    this.goingOut = terms.stated.goingOut
      ? terms.settings.goingOut
      : has('rack-penalty')
        ? 'transfer'
        : 'double';
  }

  skip({ line, message, seats }: UnreadableLine): void {
    this.discrepancies.push({ line, code: 'unreadable-line', message });
    this.boardIsSure = false;
    for (const seat of seats) this.players[seat].loseTrack();
  }

  enter(entry: Entry): void {
    const { line, action, total } = entry;
    const seat = this.seatOf(entry);
    const ledger = this.players[seat];
    const previous = ledger.recorded;
    // One program writes a withdrawal as +0, with the total already reduced.
    const score =
      action.kind === 'withdrawal' && entry.score === 0 ? total - previous : entry.score;
    const expected = this.expect(entry, seat, [score, total - previous]);

    const { scores = [score], why } = expected ?? {};
    const computedScore =
      [score, total - previous].find((candidate) => scores.includes(candidate)) ??
      nearest(scores, score);
    if (computedScore !== score && why) {
      const code = ['going-out', 'rack-penalty', 'time'].includes(action.kind)
        ? 'wrong-adjustment'
        : 'wrong-score';
      this.discrepancies.push({
        line,
        code,
        message: `${signed(score)} should be ${signed(computedScore)}: ${why}.`,
      });
    }
    if (!ledger.enter(score, computedScore, total)) {
      const message = `The total is recorded as ${total}, but ${previous} ${signed(computedScore)} makes ${previous + computedScore}.`;
      this.discrepancies.push({ line, code: 'wrong-total', message });
    }
    const play = this.lastPlay?.line === line ? this.lastPlay.play : undefined;
    this.entries.push({
      entry,
      seat,
      play,
      computedScore,
      computedTotal: ledger.computed,
      board: this.board,
    });
  }

  /** Where players share a nickname, turns go round, and other lines go to whose total they fit. */
  private seatOf({ seats, action, score, total }: Entry): number {
    const next = seats.find((seat) => seat > this.lastMover) ?? seats[0];
    if (action.kind === 'move') return next;
    if (
      action.kind === 'rack-penalty' ||
      action.kind === 'time' ||
      (action.kind === 'challenge' && score < 0)
    ) {
      const distance = (seat: number): number =>
        Math.abs(this.players[seat].recorded + score - total);
      return seats.reduce((best, seat) => (distance(seat) < distance(best) ? seat : best), next);
    }
    return seats.includes(this.lastMover) ? this.lastMover : next;
  }

  /** Applies a line to the board. `claimed` is its score as written and as its total implies. */
  private expect(entry: Entry, seat: number, claimed: readonly number[]): Expectation | undefined {
    const { action } = entry;
    const { terms, board, lastPlay } = this;
    switch (action.kind) {
      case 'move':
        return this.expectMove(entry, seat, action.move, claimed);
      case 'withdrawal':
        if (lastPlay?.seat !== seat)
          return { scores: [0], why: 'this player has no play to take back' };
        this.board = lastPlay.before;
        this.standing.pop();
        this.phonies = this.phonies.filter(({ line }) => line !== lastPlay.line);
        this.lastPlay = undefined;
        return {
          scores: lastPlay.scores.map((score) => 0 - score),
          why: `it takes back the play on line ${lastPlay.line}`,
        };
      case 'challenge':
        if (!lastPlay) return { scores: [0], why: 'there is no play to challenge' };
        return (
          lastPlay.play &&
          challengeScores(terms, lastPlay.play.score.words.length, seat === lastPlay.seat)
        );
      case 'time':
        return timeScores(terms, claimed);
      case 'going-out':
      case 'rack-penalty':
        if (!terms.scoresKnown) return undefined;
        return endScore({ ...action, seat }, this.goingOut, board, this.provenOut());
    }
  }

  /** Only a record that says someone went out, and whose every play lies on the board, can prove it. */
  private provenOut(): WentOut | undefined {
    const last = this.standing.at(-1);
    if (last === undefined || !this.claimsOut || !this.boardIsSure) return undefined;
    const opponents = this.players.length - 1;
    const tiles = tilesLeftOver(this.board, opponents);
    return tiles && { seat: last, opponents, tiles };
  }

  private expectMove(
    { line, rack }: Entry,
    seat: number,
    move: Move,
    claimed: readonly number[],
  ): Expectation | undefined {
    const { settings, dictionary, scoresKnown } = this.terms;
    const before = this.board;
    // A record does not count the bag, and a rack that is not given cannot be short of anything.
    const situation = {
      board: before,
      bingoBonus: settings.bingoBonus,
      dictionary,
      bagCount: Infinity,
    };
    const isCounted = move.kind === 'exchange' && move.tiles.length === 0;
    const { violations, play } = checkMove(
      { ...situation, rack: rack.length > 0 && !isCounted ? rack : undefined },
      move,
    );
    this.report(line, violations);
    this.lastMover = seat;
    this.lastPlay = undefined;
    if (!isPlay(move))
      return {
        scores: [0],
        why: `${move.kind === 'pass' ? 'a pass' : 'an exchange'} scores nothing`,
      };

    this.board = play?.placement.after ?? before;
    this.standing.push(seat);
    const known = play && scoresKnown;
    this.lastPlay = { line, seat, before, play, scores: known ? [play.score.total] : claimed };
    if (!known) return undefined;
    const { words, bingo, bonus, total } = play.score;
    const parts = [
      ...words.map(({ word, score }) => `${word} ${score}`),
      ...(bingo ? [`bonus ${bonus}`] : []),
    ];
    return { scores: [total], why: parts.join(' + ') };
  }

  private report(line: number, violations: readonly Violation[]): void {
    const misplaced: string[] = [];
    for (const { code, message, word } of violations) {
      if (word !== undefined) this.phonies.push({ line, word });
      else if (code === 'not-on-rack') this.discrepancies.push({ line, code, message });
      else misplaced.push(message);
    }
    if (misplaced.length === 0) return;
    this.discrepancies.push({ line, code: 'illegal-placement', message: misplaced.join(' ') });
    this.boardIsSure = false;
  }
}

const nearest = (scores: readonly number[], score: number): number =>
  scores.reduce((best, other) => (Math.abs(other - score) < Math.abs(best - score) ? other : best));
