// A search ranks plays by a key: the score times a scale, plus the worth of the tiles kept. By score
// alone the scale is 1 and every worth 0. Worths are raised so that no key is below 0.
import { MAX_SIDE } from '../rules/square';
import { BLANK, isBlank, letterOf, MAX_LETTERS, type Tile } from '../rules/tile';
import { TENTHS } from './leaves';
import type { PlaySearch } from './task';

/** Where the blank's stride is, after those of the letters. */
export const BLANK_PLACE = MAX_LETTERS;

/** Summed over a play's tiles, these number the part of the rack that it uses. */
const strides = new Int32Array(MAX_LETTERS + 1);
/** By that number. */
const worths = new Int32Array(2 ** 10);
/** The highest worth after playing exactly so many tiles. */
const bestWorthAfter = new Int32Array(MAX_SIDE + 1);
/** By a number of blanks: how far below that a play falls, at least, if it has so many and is no bingo. */
const costOfBlanks = new Int32Array(MAX_SIDE + 1);

/** `raise` is what has been added to every worth. */
export const ranking = { scale: 1, raise: 0, strides, worths, bestWorthAfter, costOfBlanks };

export function loadRanking({ equity, letters, blanks }: PlaySearch): void {
  ranking.scale = equity ? TENTHS : 1;
  strides.fill(0);
  bestWorthAfter.fill(0);
  costOfBlanks.fill(0);
  worths[0] = 0;
  if (!equity) return;
  const { rack, afterPlay, afterExchange = afterPlay } = equity;
  rack.kinds.forEach((tile, kind) => {
    strides[tile === BLANK ? BLANK_PLACE : letters.toGraph[tile]] = rack.strides[kind];
  });
  let lowest = 0;
  for (let kept = 0; kept <= rack.whole; kept++)
    lowest = Math.min(lowest, afterPlay[kept], afterExchange[kept]);
  ranking.raise = -lowest;
  const sizes = rack.sums(() => 1);
  for (let used = 0; used <= rack.whole; used++) {
    worths[used] = afterPlay[rack.whole - used] - lowest;
    bestWorthAfter[sizes[used]] = Math.max(bestWorthAfter[sizes[used]], worths[used]);
  }
  if (blanks === 0) return;
  const blanksIn = rack.sums((tile) => Number(tile === BLANK));
  costOfBlanks.fill(2 ** 30, 1);
  for (let used = 1; used < rack.whole; used++) {
    const cost = bestWorthAfter[sizes[used]] - worths[used];
    costOfBlanks[blanksIn[used]] = Math.min(costOfBlanks[blanksIn[used]], cost);
  }
}

export function scoreOfKey(key: number, tiles: readonly Tile[]): number {
  const used = tiles.reduce(
    (sum, tile) => sum + strides[isBlank(tile) ? BLANK_PLACE : letterOf(tile)],
    0,
  );
  return (key - worths[used]) / ranking.scale;
}
