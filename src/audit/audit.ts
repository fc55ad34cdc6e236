// Audits a record line by line. After a mistake, the audit continues from what the line probably
// meant, so that one mistake is reported as one fault.
import type { Note } from '../rules/note';
import type { Board } from '../rules/board';
import type { ScoredPlay } from '../rules/legality';
import type { Tile } from '../rules/tile';
import { timeScores } from './adjustments';
import { EndLines } from './ending';
import { claimedScores, enterFigures } from './figures';
import { Ledger, type UnknownScore } from './ledger';
import type { ClaimedTurn } from './move-judge';
import { findRackFault, hasStandInRack, sameTiles, type TileCounts } from './racks';
import {
  isEntry,
  type AuditTerms,
  type Discrepancy,
  type Entry,
  type Expectation,
  type Fault,
  type Findings,
  type GameRecord,
  type RackLine,
  type UnreadableLine,
} from './record';
import { RecordedGame, type Phony } from './recorded-game';
import { TurnOrder } from './turn-order';

export interface AuditedEntry {
  readonly entry: Entry;
  readonly seat: number;
  readonly play?: ScoredPlay;
  readonly computedScore: number;
  readonly computedTotal: number;
  readonly unknownScore?: UnknownScore;
  readonly board: Board;
  readonly countsBefore: TileCounts;
}

export interface Audit extends Findings {
  readonly players: readonly Pick<Ledger, 'recorded' | 'computed' | 'unknownScore'>[];
  readonly entries: readonly AuditedEntry[];
  readonly phonies: readonly Phony[];
  readonly board: Board;
}

/** `checkpoint` runs before each line, and may throw to stop the audit. */
export function auditRecord(record: GameRecord, terms: AuditTerms, checkpoint: () => void): Audit {
  const auditor = new Auditor(record, terms);
  for (const line of record.lines) {
    checkpoint();
    auditor.enterDepartures(line.line);
    if (isEntry(line)) auditor.enter(line);
    else if ('rack' in line) auditor.checkRackLine(line);
    else auditor.skip(line);
  }
  return auditor.finish();
}

class Auditor implements Findings {
  readonly discrepancies: Discrepancy[] = [];
  readonly notes: Note[] = [];
  private readonly players: Ledger[];
  private readonly entries: AuditedEntry[] = [];
  private readonly order: TurnOrder;
  private readonly table: RecordedGame;
  private readonly end: EndLines;
  /**
   * By seat, the last rack that was reported as impossible, so that later lines can repeat the rack
   * without a second report.
   */
  private readonly badRacks: (readonly Tile[] | undefined)[] = [];

  constructor(
    private readonly record: GameRecord,
    private readonly terms: AuditTerms,
  ) {
    this.players = record.players.map(({ openingScore }) => new Ledger(openingScore));
    this.order = new TurnOrder(record, terms, this.players, this);
    this.table = new RecordedGame(record, terms, this);
    this.end = new EndLines(record, terms, this);
  }

  /** Takes out of the game any player who left before this line. */
  enterDepartures(line: number): void {
    for (const departure of this.record.departures) {
      const { seat, beforeLine } = departure;
      if (beforeLine > line || this.table.state.counts.left.includes(seat)) continue;
      this.order.leave(seat);
      this.table.leave(departure);
    }
  }

  skip(unreadable: UnreadableLine): void {
    const { line, message, seats } = unreadable;
    this.discrepancies.push({ line, code: 'unreadable-line', message });
    if (this.takeBackUnrecorded(line)) return;
    this.order.allowGap();
    if (seats.length > 0) this.table.losePlay(line, seats[0]);
    for (const seat of seats) {
      if (seats.length === 1) this.players[seat].enterUnreadable(unreadable);
      else this.players[seat].loseTrack();
      this.end.keep(seat, undefined);
    }
  }

  checkRackLine(shown: RackLine): void {
    for (const slip of shown.slips) this.discrepancies.push({ line: shown.line, ...slip });
    this.reportRack(shown, shown.seats[0], this.findRackFault(shown, false));
  }

  enter(entry: Entry): void {
    const { line, action, slips, seats, doubt } = entry;
    const last = this.entries.at(-1);
    if (last && isCopy(entry, last.entry)) {
      const message = `It repeats line ${last.entry.line}, and was left out.`;
      return void this.discrepancies.push({ line, code: 'out-of-turn', message });
    }
    if (action.kind === 'move' && this.takeBackUnrecorded(line)) {
      const message =
        'The totals and the later plays show that the last play was taken back, but its -- line is missing.';
      this.discrepancies.push({ line, code: 'missing-adjustment', message });
    }
    const seating = this.order.seat(entry);
    if (!seating) return this.skip({ line, seats, message: doubt ?? '' });
    const { seat } = seating;
    if (seating.followsLostPlay) this.table.losePlay(line, seat);
    for (const slip of slips) this.discrepancies.push({ line, ...slip });
    const isStandIn =
      this.record.hasWholeRacks && hasStandInRack(entry, seat, this.table.state.counts);
    this.check(isStandIn ? { ...entry, rack: [] } : entry, seat);
  }

  /** Checks the rack, the action, the score and the total of a line whose player is now known. */
  private check(entry: Entry, seat: number): void {
    const { line, action } = entry;
    const rackFault = this.findRackFault(entry, action.kind === 'move');
    const isUsable =
      entry.rack.length > 0 && entry.rack.length <= this.table.state.board.variant.rackSize;
    const countsBefore = this.table.state.counts;
    const faultsBefore = this.discrepancies.length;
    const claimed = claimedScores(entry, this.players[seat]);
    const expected = this.expect(
      { entry, seat, claimed, rack: isUsable ? entry.rack : undefined },
      !rackFault,
    );
    const { computed: computedScore, faults } = enterFigures(
      entry,
      claimed,
      this.players[seat],
      expected,
    );
    for (const fault of faults) this.discrepancies.push({ line, ...fault });
    // If another check has already reported a fault about this line's tiles, reporting the rack too
    // would count one mistake twice.
    const isBlamed = this.discrepancies
      .slice(faultsBefore)
      .some(({ code }) => ABOUT_TILES.includes(code));
    if (!isBlamed || !isUsable) this.reportRack(entry, seat, rackFault);

    const { lastPlay, state } = this.table;
    const play = lastPlay?.line === line ? lastPlay.play : undefined;
    const { computed: computedTotal, unknownScore } = this.players[seat];
    this.entries.push({
      entry,
      seat,
      play,
      computedScore,
      computedTotal,
      unknownScore,
      board: state.board,
      countsBefore,
    });
  }

  finish(): Audit {
    this.enterDepartures(Infinity);
    const { players, entries, discrepancies, notes, table } = this;
    table.judge.noteTrustedPlays();
    if (this.terms.scoresKnown) this.end.finish(table.state, players);
    discrepancies.sort((a, b) => a.line - b.line);
    const { phonies, board } = table.state;
    return { players, entries, discrepancies, notes, phonies, board };
  }

  /**
   * Detects a withdrawal whose line is missing, and takes the last play back. Two signs are
   * required: the player's next total omits the play's score, and the plays from this line on fit
   * the board better without the play.
   */
  private takeBackUnrecorded(line: number): boolean {
    const { lastPlay, state, judge } = this.table;
    if (!lastPlay?.play) return false;
    const { seat, before, claimed, play } = lastPlay;
    const ledger = this.players[seat];
    const [recorded = 0] = claimed;
    const next = this.record.lines.find(
      (other) => other.line >= line && isEntry(other) && other.seats[0] === seat,
    );
    const { score = NaN, total = NaN } = next && isEntry(next) ? next : {};
    if (recorded === 0 || total - score !== ledger.running - recorded) return false;
    if (!judge.wasTakenBack(line, before.board, state.board)) return false;
    this.table.withdraw(seat);
    ledger.enter(-recorded, this.terms.scoresKnown ? -play.score.total : -recorded);
    return true;
  }

  /** Applies a line to the game, and returns what the line should score, if that can be known. */
  private expect(turn: ClaimedTurn, isRackSound: boolean): Expectation | undefined {
    const { entry, seat, claimed } = turn;
    const { action } = entry;
    const { table, end, terms } = this;
    const kept = isRackSound ? turn.rack : undefined;
    switch (action.kind) {
      case 'move':
        end.keep(seat, action.move.kind === 'pass' ? kept : undefined);
        return table.move(turn, action.move);
      case 'withdrawal':
        end.keep(seat, kept);
        return table.withdraw(seat);
      case 'challenge':
        return table.challenge(seat);
      case 'time':
        return timeScores(terms, claimed);
      case 'going-out':
      case 'rack-penalty':
        return terms.scoresKnown ? end.expect(entry, action, seat, table.state) : undefined;
    }
  }

  /**
   * On a line that follows a play, such as a challenge, some programs show the rack from before the
   * play. Such a rack is therefore checked against the board from before the play.
   */
  private findRackFault({ rack }: RackLine, isTurn: boolean): Fault | undefined {
    const { lastPlay, state } = this.table;
    const { board, doubtful } = isTurn ? state : (lastPlay?.before ?? state);
    return findRackFault(board, doubtful, rack);
  }

  private reportRack({ line, rack }: RackLine, seat: number, fault?: Fault): void {
    if (!fault || sameTiles(rack, this.badRacks[seat] ?? [])) return;
    this.discrepancies.push({ line, ...fault });
    this.badRacks[seat] = rack;
  }
}

const ABOUT_TILES = ['not-on-rack', 'illegal-placement', 'wrong-adjustment'];

/**
 * Whether a line is an accidental repeat of the other. Two scoring lines of one player cannot both
 * end on the same total.
 */
function isCopy(entry: Entry, other: Entry): boolean {
  const key = ({ seats, action, score, total }: Entry): string =>
    [seats, action.kind === 'move' ? action.written : action.kind, score, total].join();
  const isScoring = !!entry.score && (entry.total !== undefined || entry.action.kind === 'move');
  return isScoring && entry.seats.length === 1 && key(entry) === key(other);
}
