// Reports what is wrong with one move of a record, without blaming the move for an earlier mistake.
import { squaresOf, tilesOf, type Board } from '../rules/board';
import { bagNeeded, checkMove, type MoveRuling, type ScoredPlay } from '../rules/legality';
import type { Exchange, Move, Play } from '../rules/move';
import { MAX_SIDE, startName } from '../rules/square';
import type { Tile } from '../rules/tile';
import type { Violation, ViolationCode } from '../rules/violation';
import { counted } from '../rules/wording';
import { describeShortage } from './racks';
import {
  isEntry,
  type AuditTerms,
  type Entry,
  type Fault,
  type Findings,
  type GameRecord,
} from './record';
import { countMisfits, repairPlay } from './repair';

/** A board as far as a record shows it. */
export interface KnownBoard {
  readonly board: Board;
  /** Tiles on the board that may be miswritten, because the rack or the tile set lacked them. */
  readonly doubtful: readonly Tile[];
  readonly lacksPlay: boolean;
}

/**
 * A turn as the record gives it. `rack` is left out if it cannot be believed. `claimed` has the
 * written score, then the score that the total implies.
 */
export interface ClaimedTurn {
  readonly entry: Entry;
  readonly seat: number;
  readonly rack?: readonly Tile[];
  readonly claimed: readonly number[];
}

/** These two limits keep the audit quick even if every line of a record is wrong. */
const MAX_SEARCHES = 5;
const LINES_AHEAD = 50;

/** Violations that a play missing from the record cannot explain. */
const ALWAYS_WRONG: readonly ViolationCode[] = ['off-board', 'letter-mismatch', 'no-tiles'];

export class MoveJudge {
  private readonly entries: readonly Entry[];
  /** Whether the record writes the tiles that are played through as letters, never as dots. */
  private readonly spellsOut: boolean;
  private readonly trusted: number[] = [];
  private searchesLeft = MAX_SEARCHES;

  constructor(
    record: GameRecord,
    private readonly terms: AuditTerms,
    private readonly findings: Findings,
  ) {
    this.entries = record.lines.filter(isEntry);
    this.spellsOut = !this.entries.some(
      ({ action }) => action.kind === 'move' && /[.(]/.test(action.written),
    );
  }

  exchange(
    known: KnownBoard,
    { entry, rack }: ClaimedTurn,
    move: Exchange,
    bagCount: number,
  ): void {
    const needed = bagNeeded(
      this.terms.settings.exchangeMinimum,
      Math.min(move.count, known.board.variant.rackSize),
    );
    // An exchange that gives only a number of tiles is not checked against the rack, which may be
    // partial.
    const { violations } = this.check(known, move, move.tiles.length > 0 ? rack : undefined);
    const message = `This exchange needs at least ${counted(needed, 'tile')} in the bag, which holds ${bagCount}.`;
    this.report(entry, toFault(violations));
    if (bagCount < needed) this.report(entry, { code: 'bag-too-small', message });
  }

  /**
   * The ruling's `tiles` are those to put on the board. If the move cannot be checked because an
   * earlier play is missing, the ruling has `tiles` but no `play`.
   */
  play(known: KnownBoard, turn: ClaimedTurn, move: Play): MoveRuling {
    const ruling = this.check(known, move, turn.rack);
    if (known.lacksPlay && this.mayNeedLostTiles(turn, ruling)) {
      this.trusted.push(turn.entry.line);
      return {
        tiles: ruling.tiles,
        violations: ruling.violations.filter(({ word }) => word === undefined),
      };
    }
    const repaired = this.repair(known, turn, move, ruling);
    if (repaired) return repaired;
    this.report(turn.entry, toFault(ruling.violations));
    return ruling.play ? ruling : { violations: [] };
  }

  /** Whether the lines from this one on show that the last play came off the board. */
  wasTakenBack(line: number, before: Board, after: Board): boolean {
    if (this.searchesLeft-- <= 0) return false;
    const later = this.linesAfter(line - 1);
    return (
      countMisfits(before, before, later, this.terms) <
      countMisfits(before, after, later, this.terms)
    );
  }

  noteTrustedPlays(): void {
    if (this.trusted.length > 0)
      this.findings.notes.push({ code: 'plays-trusted', lines: this.trusted });
  }

  private check({ board, doubtful }: KnownBoard, move: Move, rack?: readonly Tile[]): MoveRuling {
    const { settings, dictionary } = this.terms;
    const { bingoBonus } = settings;
    const ruling = checkMove({ board, bingoBonus, dictionary, rack, bagCount: Infinity }, move);
    const used = move.kind === 'exchange' ? move.tiles : tilesOf(ruling.tiles ?? []);
    // Using more of a tile than the set has is not a new fault if that tile has already been
    // reported, on this line or an earlier one.
    const isNewExcess = (): boolean =>
      !isOffRack(ruling) && describeShortage(board, doubtful, used) !== undefined;
    const violations = ruling.violations.filter(
      ({ code }) => code !== 'tile-supply' || isNewExcess(),
    );
    return { ...ruling, violations };
  }

  private scoresAsClaimed({ claimed }: ClaimedTurn, play: ScoredPlay): boolean {
    return !this.terms.scoresKnown || claimed.length === 0 || claimed.includes(play.score.total);
  }

  /**
   * Whether a play missing from the record could explain why this play looks wrong. Missing tiles
   * can only lower the computed score. The exception is a record that spells out tiles played
   * through: those then look newly placed, and may raise the score.
   */
  private mayNeedLostTiles(turn: ClaimedTurn, ruling: MoveRuling): boolean {
    const { violations, play } = ruling;
    if (violations.some(({ code }) => ALWAYS_WRONG.includes(code))) return false;
    if (!play || (this.spellsOut && isOffRack(ruling))) return true;
    return (
      !this.scoresAsClaimed(turn, play) && (this.spellsOut || turn.claimed[0] > play.score.total)
    );
  }

  /**
   * Looks for a small mistake in how the play was written. If there is one, reports it as the only
   * fault and returns the ruling on the corrected play.
   */
  private repair(
    known: KnownBoard,
    turn: ClaimedTurn,
    move: Play,
    { play, violations }: MoveRuling,
  ): MoveRuling | undefined {
    const { entry, rack, claimed } = turn;
    if (move.kind !== 'spelled' || move.squares.length > MAX_SIDE || claimed.length === 0)
      return undefined;
    if ((play && this.scoresAsClaimed(turn, play)) || this.searchesLeft-- <= 0) return undefined;
    const { board } = known;
    const misfit = {
      board,
      play: move,
      rack,
      score: claimed[0],
      later: this.linesAfter(entry.line),
    };
    const reading = repairPlay(misfit, this.terms);
    const mended = reading && this.check(known, reading, rack);
    if (!mended?.play) return undefined;

    const [{ tiles, direction }] = mended.play.placement.words;
    const name = `${startName(tiles[0].square, direction)} ${board.variant.alphabet.writeInMove(tilesOf(tiles))}`;
    const { code, message } = toFault(violations) ?? {
      code: 'illegal-placement',
      message: `As written it scores ${play?.score.total}, and later plays do not fit it.`,
    };
    this.report(entry, {
      code,
      message: `${message} It was taken to be ${name}, which fits the record.`,
      squares: squaresOf(mended.play.placement.tiles),
    });
    return mended;
  }

  private linesAfter(line: number): Entry[] {
    return this.entries.filter((entry) => entry.line > line).slice(0, LINES_AHEAD);
  }

  private report({ line }: Entry, fault: Fault | undefined): void {
    if (fault) this.findings.discrepancies.push({ line, ...fault });
  }
}

const isOffRack = ({ violations }: MoveRuling): boolean =>
  violations.some(({ code }) => code === 'not-on-rack');

/**
 * A play on the wrong squares also seems to use tiles that the rack lacks, so only the placement is
 * reported.
 */
function toFault(violations: readonly Violation[]): Fault | undefined {
  const broken = violations.filter(({ word }) => word === undefined);
  const misplaced = broken.filter(({ code }) => code !== 'not-on-rack');
  if (misplaced.length > 0)
    return {
      code: 'illegal-placement',
      message: misplaced.map(({ message }) => message).join(' '),
      squares: misplaced.flatMap(({ squares = [] }) => squares),
    };
  const first = broken.at(0);
  return first && { code: 'not-on-rack', message: first.message, squares: first.squares };
}
