// Best play for two players once the bag is empty. Two passes in a row end the game, since more
// would change no result, unless the rules end it at the first.
import { amendGraph } from '../../lexicon/graph/amend';
import { maskOf } from '../../lexicon/graph/nodes';
import { DIRECTIONS } from '../../rules/square';
import { BLANK, takeTiles, type Tile } from '../../rules/tile';
import { indexOf } from '../lines';
import { PLAY_SIZE, readPlay } from '../play-list';
import { loadRack } from '../score-word';
import { hasAnyPlay } from '../search';
import { usedBy, type Choice } from '../choice';
import { planTurn, toChoice, type Turn } from '../turn';
import { bestLengths, bestLines, MOST_PLIES, progress, search, startSearch } from './alpha-beta';
import { apply, loadBoard, undo } from './board';
import { ENTRY_SIZE, listPlays, makeSide, startLinePlays, USED, type Side } from './line-plays';
import { UNBOUNDED } from './moves';
import { clearTable } from './table';

export interface Endgame extends Turn {
  readonly opponentRack: readonly Tile[];
  /** How many more scoreless turns end the game. By default none has been taken. */
  readonly scorelessLeft?: number;
}

export interface Solution {
  /** What the line adds to the lead of the player to move, racks counted. */
  readonly spread: number;
  /** The players' moves in turn, to the end of the game. */
  readonly line: readonly Choice[];
  readonly isExact: boolean;
}

const MOST_DEPTH = 2 * MOST_PLIES;
const OUT_OF_TIME = new Error('The endgame has had its time.');
/** The tables then take 24 MB and 8 MB. Small endgames take less, since clearing them is most of their time. */
const MOST_SLOT_BITS = 20;

const scorelessLeftIn = ({ scorelessLeft, settings }: Endgame): number =>
  scorelessLeft ?? settings.scorelessTurns;

/** `deadline` is by `performance.now()`. One whole line is found however short the time is. */
export function solveEndgame(endgame: Endgame, deadline: number): Solution {
  let limit = Infinity;
  const [own, other] = load(endgame, () => limit).map(({ subsets }) => subsets.whole);
  const hasPassed = Number(scorelessLeftIn(endgame) === 1);
  const take = (
    spread: number,
    isExact: boolean,
  ): Omit<Solution, 'line'> & { plays: Int32Array } => ({
    spread,
    isExact,
    plays: bestLines.slice(0, bestLengths[0] * PLAY_SIZE),
  });
  const searchTo = (depth: number): ReturnType<typeof take> => {
    progress.bestSoFar = -UNBOUNDED;
    return take(search(0, own, other, hasPassed, depth, -UNBOUNDED, UNBOUNDED), progress.isProved);
  };
  let found = searchTo(0);
  limit = deadline;
  try {
    for (let depth = 1; !found.isExact && depth < MOST_DEPTH; depth++) found = searchTo(depth);
  } catch (error) {
    if (error !== OUT_OF_TIME) throw error;
    // The last depth's best move was tried first, so whatever leads now has been seen deeper.
    if (progress.bestSoFar > -UNBOUNDED) found = take(progress.bestSoFar, false);
  }
  return { spread: found.spread, line: readLine(endgame, found.plays), isExact: found.isExact };
}

/** The best first moves, each with its proved spread. Undefined if the time is too short. */
export function rankEndgameMoves(
  endgame: Endgame,
  count: number,
  deadline: number,
): { choice: Choice; spread: number }[] | undefined {
  const sides = load(endgame, () => deadline);
  const [own, other] = sides.map(({ subsets }) => subsets.whole);
  const [ownValue, otherValue] = [sides[0].values[own], sides[1].values[other]];
  const prove = (play: Int32Array, floor: number, beta: number): number => {
    const [score, used] = [play[0], play[USED]];
    if (used === own) return score + 2 * otherValue;
    if (used === 0 && scorelessLeftIn(endgame) === 1) return otherValue - ownValue;
    const left = used === 0 ? scorelessLeftIn(endgame) - 1 : endgame.settings.scorelessTurns;
    const mark = used === 0 ? -1 : apply(play, 0);
    for (let depth = 0; depth < MOST_DEPTH; depth++) {
      const value = search(
        1,
        other,
        own - used,
        Number(left === 1),
        depth,
        score - beta,
        score - floor,
      );
      if (!progress.isProved) continue;
      if (mark >= 0) undo(mark);
      return score - value;
    }
    throw OUT_OF_TIME;
  };
  const best: { play: Int32Array; spread: number }[] = [];
  try {
    const promise = (play: Int32Array): number => play[0] - 2 * sides[0].values[own - play[USED]];
    const plays = listPlays(0, own).sort((a, b) => promise(b) - promise(a));
    for (const play of [...plays, new Int32Array(ENTRY_SIZE)]) {
      const floor = best.at(count - 1)?.spread ?? -UNBOUNDED;
      if (floor > -UNBOUNDED && prove(play, floor, floor + 1) <= floor) continue;
      best.push({ play, spread: prove(play, floor, UNBOUNDED) });
      best.sort((a, b) => b.spread - a.spread).splice(count);
    }
  } catch (error) {
    if (error === OUT_OF_TIME) return undefined;
    throw error;
  }
  const plan = planTurn(endgame, { limit: 1 });
  return best.map(({ play, spread }) => ({
    choice: toChoice(plan, endgame.board, readPlay(play, 0)),
    spread,
  }));
}

function load(endgame: Endgame, deadline: () => number): Side[] {
  const checkpoint = (): void => {
    endgame.checkpoint?.();
    if (performance.now() > deadline()) throw OUT_OF_TIME;
  };
  const plan = planTurn(endgame, { limit: Infinity, exhaustive: true });
  const { toGraph, points } = plan.letters;
  const racks = [endgame.rack, endgame.opponentRack].map((rack) =>
    rack.map((tile) => (tile === BLANK ? tile : toGraph[tile])),
  );
  const tiles = racks.flat();
  const graph = amendGraph(plan.source);
  const sides = racks.map((rack) => makeSide(rack, points));
  const centre = DIRECTIONS.map((direction) =>
    endgame.board.isEmpty() ? indexOf(plan.centre, direction) : -1,
  );
  const slotBits = Math.min(MOST_SLOT_BITS, 9 + tiles.length);
  loadRack(plan);
  loadBoard(graph, plan, tiles.includes(BLANK) ? -1 : maskOf(tiles));
  startLinePlays(graph, sides, centre, slotBits - 1, checkpoint);
  clearTable(slotBits);
  startSearch(sides, endgame.settings.scorelessTurns === 1, checkpoint);
  return sides;
}

/** A game is over as soon as neither player has a play, so the line stops there. */
function readLine(endgame: Endgame, plays: Int32Array): Choice[] {
  const plan = planTurn(endgame, { limit: 1 });
  const racks = [endgame.rack, endgame.opponentRack];
  const line: Choice[] = [];
  let { board } = endgame;
  for (let at = 0; at < plays.length; at += PLAY_SIZE) {
    const [choice, side] = [toChoice(plan, board, readPlay(plays, at)), line.length % 2];
    const canPlay = (rack: readonly Tile[]): boolean =>
      hasAnyPlay(planTurn({ ...endgame, board, rack }, { limit: 1 }));
    if (line.length > 0 && choice.placed.length === 0 && !racks.some(canPlay)) break;
    line.push(choice);
    board = board.with(choice.placed);
    racks[side] = takeTiles(racks[side], usedBy(choice)).left;
  }
  return line;
}
