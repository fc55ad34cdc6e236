// Best play for two players once the bag is empty. Two passes in a row end the game, since more
// would change no result, unless the rules end it at the first.
import type { Board } from '../../rules/board';
import { takeTiles, type Tile } from '../../rules/tile';
import { usedBy, type Choice } from '../choice';
import { QUARTERS, spreadOf } from '../margin';
import { PLAY_SIZE } from '../movegen/packed-play';
import { hasAnyPlay, readMove } from '../movegen/search';
import { scorelessLeftIn, type Turn } from '../turn';
import { bestLengths, bestLines, progress, search, seatPlayers } from './alpha-beta';
import { apply, undo } from './hashes';
import { EndgameJob, MOST_DEPTH } from './job';
import { ENTRY_SIZE, listPlays, USED } from './line-plays';
import { UNBOUNDED } from './moves';
import { valueOfStopping, type Side } from './side';

export interface Endgame extends Turn {
  readonly opponentRack: readonly Tile[];
}

export interface Solution {
  /** What the line adds to the lead of the player to move, racks counted. */
  readonly spread: number;
  /** The spread, with the tie-break. Of two lines with one spread, the line with the better margin is chosen. */
  readonly margin: number;
  /** The players' moves in turn, to the end of the game. */
  readonly line: readonly Choice[];
  readonly isExact: boolean;
}

function seat(job: EndgameJob): Side[] {
  const [own, other] = [job.turn.rack, job.unseen].map((tiles) => job.sideOf(tiles));
  seatPlayers(own, other);
  return [own, other];
}

/** `deadline` is by `performance.now()`. One whole line is found however short the time is. */
export function solveEndgame(endgame: Endgame, deadline: number): Solution {
  const job = new EndgameJob(endgame, endgame.opponentRack);
  const hasPassed = Number(scorelessLeftIn(endgame) === 1);
  let found = { value: 0, isExact: false, plays: new Int32Array(0) };
  const take = (value: number, isExact: boolean): void => {
    found = { value, isExact, plays: bestLines.slice(0, bestLengths[0] * PLAY_SIZE) };
  };
  const isInTime = job.onBoard(endgame.board, () => {
    const [own, other] = seat(job).map(({ subsets }) => subsets.whole);
    for (let depth = 0; !found.isExact && depth < MOST_DEPTH; depth++) {
      progress.bestSoFar = -UNBOUNDED;
      take(search(0, own, other, hasPassed, depth, -UNBOUNDED, UNBOUNDED), progress.isProved);
      job.deadline = deadline;
    }
    return true;
  });
  // The last depth's best move was tried first, so whatever leads now has been seen deeper.
  if (!isInTime && progress.bestSoFar > -UNBOUNDED) take(progress.bestSoFar, false);
  const margin = found.value / QUARTERS;
  const line = readLine(endgame, found.plays);
  return { spread: spreadOf(margin), margin, line, isExact: found.isExact };
}

/** The rack's plays, those first that score most and leave least to be caught with. */
export function likeliestFirst(side: Side, rack: number): Int32Array[] {
  const promise = (play: Int32Array): number => play[0] - side.ifCaught[rack - play[USED]];
  return listPlays(side, rack).sort((a, b) => promise(b) - promise(a));
}

/** The best first moves, each with its proved spread. Undefined if the time is too short. */
export function rankEndgameMoves(
  endgame: Endgame,
  count: number,
  deadline: number,
): { choice: Choice; spread: number }[] | undefined {
  const job = new EndgameJob(endgame, endgame.opponentRack);
  job.deadline = deadline;
  const best = job.onBoard(endgame.board, () => {
    const [own, other] = seat(job);
    const ranked: { play: Int32Array; value: number }[] = [];
    for (const play of [...likeliestFirst(own, own.subsets.whole), new Int32Array(ENTRY_SIZE)]) {
      const floor = ranked.at(count - 1)?.value ?? -UNBOUNDED;
      const prove = (beta: number): number => proveMove(endgame, own, other, play, floor, beta);
      if (floor > -UNBOUNDED && prove(floor + 1) <= floor) continue;
      ranked.push({ play, value: prove(UNBOUNDED) });
      ranked.sort((a, b) => b.value - a.value).splice(count);
    }
    return ranked;
  });
  return best?.map(({ play, value }) => ({
    choice: readStoredMove(endgame, endgame.board, play, 0),
    spread: spreadOf(value / QUARTERS),
  }));
}

/** The search stores a move's score in quarters of a point. */
function readStoredMove(endgame: Endgame, board: Board, plays: Int32Array, at: number): Choice {
  const choice = readMove(endgame, board, plays, at);
  return { ...choice, score: choice.score / QUARTERS };
}

/** The margin of a first move in quarters of a point, if that is between `floor` and `beta`, and otherwise a bound on it. */
function proveMove(
  endgame: Endgame,
  own: Side,
  other: Side,
  play: Int32Array,
  floor: number,
  beta: number,
): number {
  const [score, used] = [play[0], play[USED]];
  const [rack, otherRack] = [own.subsets.whole, other.subsets.whole];
  if (used === rack) return score + other.ifCaught[otherRack];
  const left = used === 0 ? scorelessLeftIn(endgame) - 1 : endgame.settings.scorelessTurns;
  if (left === 0) return valueOfStopping(own, rack, other, otherRack);
  const mark = used === 0 ? -1 : apply(play, 0);
  const mayEnd = Number(left === 1);
  let depth = 0;
  let reply: number;
  do reply = search(1, otherRack, rack - used, mayEnd, depth++, score - beta, score - floor);
  while (!progress.isProved);
  if (mark >= 0) undo(mark);
  return score - reply;
}

/** A game is over as soon as neither player has a play, so the line stops there. */
function readLine(endgame: Endgame, plays: Int32Array): Choice[] {
  const racks = [endgame.rack, endgame.opponentRack];
  const line: Choice[] = [];
  let { board } = endgame;
  for (let at = 0; at < plays.length; at += PLAY_SIZE) {
    const [choice, side] = [readStoredMove(endgame, board, plays, at), line.length % 2];
    const canPlay = (rack: readonly Tile[]): boolean => hasAnyPlay({ ...endgame, board, rack });
    if (line.length > 0 && choice.placed.length === 0 && !racks.some(canPlay)) break;
    line.push(choice);
    board = board.with(choice.placed);
    racks[side] = takeTiles(racks[side], usedBy(choice)).left;
  }
  return line;
}
