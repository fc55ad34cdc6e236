// A score sheet for a game on a real board: turns and challenges in order, with running totals.
import type { Note } from './note';
import type { Board } from './board';
import { outcomeOfChallenge, type ChallengeOutcome } from './challenge';
import type { FinalTally } from './endgame';
import type { ScoredPlay } from './legality';
import type { Settings } from './settings';
import { describeExcess, findExcessWith, unseenTiles } from './supply';

export interface SheetSeat {
  readonly name: string;
  score: number;
  /** How many turns the player has yet to lose for failed challenges. */
  turnsOwed: number;
}

/**
 * The last turn, while it can still be challenged. `play` is missing if the turn was entered only
 * as a score.
 */
export interface OpenTurn {
  readonly seat: number;
  readonly score: number;
  readonly play?: ScoredPlay;
  readonly boardBefore: Board;
}

/**
 * A turn that was taken, or lost for a failed challenge. `line` is its place on the sheet, counted
 * from 1.
 */
interface PastTurn {
  readonly seat: number;
  readonly line: number;
  leavesPlay: boolean;
}

export class Sheet {
  readonly players: SheetSeat[];
  readonly turns: PastTurn[] = [];
  openTurn?: OpenTurn;
  private lines = 0;

  constructor(
    public board: Board,
    names: readonly string[],
    readonly settings: Settings,
    scores: readonly number[] = [],
  ) {
    this.players = names.map((name, seat) => ({ name, score: scores.at(seat) ?? 0, turnsOwed: 0 }));
    if (scores.some((score) => score !== 0)) this.board = board.asPartial();
  }

  seatAfter(seat: number): number {
    return (seat + 1) % this.players.length;
  }

  /** The seats that lose their turns before the next move, and then the seat that makes that move. */
  private nextSeats(): { skipped: number[]; seat: number } {
    const owed = this.players.map(({ turnsOwed }) => turnsOwed);
    const skipped: number[] = [];
    let seat = this.seatAfter(this.turns.at(-1)?.seat ?? -1);
    for (; owed[seat] > 0; seat = this.seatAfter(seat)) {
      owed[seat]--;
      skipped.push(seat);
    }
    return { skipped, seat };
  }

  get toMove(): SheetSeat {
    return this.players[this.nextSeats().seat];
  }

  /** Enters a pass or an exchange, and returns the player whose turn it was. */
  addScorelessTurn(): SheetSeat {
    return this.addTurn(0, false, this.board);
  }

  /** Enters a play. A play with an invalid word scores like any other, until it is challenged. */
  addPlay(play: ScoredPlay): SheetSeat {
    return this.addTurn(play.score.total, true, play.placement.after, play);
  }

  /**
   * Enters a turn that is given only as a score. Its tiles are not known, so the board is partial
   * afterwards. A score of 0 counts as a pass.
   */
  addScore(score: number): SheetSeat {
    return this.addTurn(score, score > 0, this.board.asPartial());
  }

  private addTurn(score: number, leavesPlay: boolean, after: Board, play?: ScoredPlay): SheetSeat {
    const { skipped, seat } = this.nextSeats();
    for (const lost of skipped) {
      this.players[lost].turnsOwed--;
      this.turns.push({ seat: lost, line: this.lines, leavesPlay: false });
    }
    this.turns.push({ seat, line: ++this.lines, leavesPlay });
    this.openTurn = leavesPlay ? { seat, score, play, boardBefore: this.board } : undefined;
    this.board = after;
    this.players[seat].score += score;
    return this.players[seat];
  }

  /**
   * Applies the challenge rule to the last turn. `pointsChange` is the change to the score of the
   * player who was challenged.
   */
  addChallenge(
    { seat, score, boardBefore }: OpenTurn,
    challenger: number,
    playRemoved: boolean,
    wordCount: number,
  ): ChallengeOutcome & { pointsChange: number } {
    const outcome = outcomeOfChallenge(this.settings, playRemoved, wordCount);
    const pointsChange = playRemoved ? 0 - score : outcome.bonus;
    this.lines++;
    this.openTurn = undefined;
    this.players[seat].score += pointsChange;
    this.players[challenger].score += outcome.challengerPoints;
    if (outcome.challengerLosesTurn) this.players[challenger].turnsOwed++;
    if (playRemoved) {
      this.board = boardBefore;
      // Under the `void` rule, a removed play does not use up the turn, and its player tries again.
      this.turns.pop();
      if (outcome.playerLosesTurn) this.turns.push({ seat, line: this.lines, leavesPlay: false });
    }
    return { ...outcome, pointsChange };
  }
}

/** Explains why the final racks cannot belong to the game on this sheet, if they cannot. */
export function findRackFault(
  { board, turns, players }: Sheet,
  result: FinalTally,
): { cause: string; advice: string } | undefined {
  const { variant } = board;
  const excess = findExcessWith(
    board,
    result.players.flatMap(({ rack }) => rack),
  ).at(0);
  if (excess)
    return {
      cause: `The board and the racks hold ${describeExcess(variant, excess)}.`,
      advice: 'If one that was played is a blank, write it in lower case.',
    };
  const out = result.ending === 'out' && result.players.find(({ rack }) => rack.length === 0);
  const lastPlay = turns.findLast(({ leavesPlay }) => leavesPlay);
  const last = lastPlay && players[lastPlay.seat].name;
  if (!out || last === undefined || last === out.name) return undefined;
  return {
    cause: `${out.name} has the empty rack, but ${last} made the last play.`,
    advice: "Give the racks in the players' order, and a - for each pass.",
  };
}

/**
 * Warns if the sheet goes on after scoreless turns should have ended the game, or if some tiles of
 * the set are missing at the end.
 */
export const findSheetNotes = (sheet: Sheet, result?: FinalTally): Note[] => [
  ...turnsPastTheEnd(sheet),
  ...missingTiles(sheet, result),
];

function turnsPastTheEnd({ turns, settings: { scorelessTurns: limit } }: Sheet): Note[] {
  let run = 0;
  for (const [at, { leavesPlay }] of turns.entries()) {
    if (run === limit) return [{ code: 'turns-past-end', turn: turns[at - 1].line, limit }];
    run = leavesPlay ? 0 : run + 1;
  }
  return [];
}

function missingTiles({ board }: Sheet, result?: FinalTally): Note[] {
  if (board.isPartial || (result?.ending !== 'out' && result?.ending !== 'blocked')) return [];
  const seen = [...board.tiles(), ...result.players.flatMap(({ rack }) => rack)];
  const count = unseenTiles(board.variant, seen).length;
  return count === 0 ? [] : [{ code: 'tiles-missing', count }];
}
