import { tilesOf, type Run, type TileOnSquare } from './board';
import type { Placement } from './placement';
import { sameSquare, type Direction } from './square';
import { pointsOf, premiumAt } from './variant';

export interface ScoredTile extends TileOnSquare {
  readonly placed: boolean;
  /** The tile's value before any premium. */
  readonly points: number;
  readonly letterMultiplier: number;
}

export interface ScoredWord extends Run {
  readonly word: string;
  readonly direction: Direction;
  readonly tiles: readonly ScoredTile[];
  readonly wordMultiplier: number;
  readonly score: number;
}

export interface Score {
  readonly words: readonly ScoredWord[];
  readonly bingo: boolean;
  readonly bonus: number;
  readonly total: number;
}

export function scorePlacement(placement: Placement, bingoBonus: number): Score {
  const words = placement.words.map((run) => scoreWord(placement, run));
  const bingo = placement.tiles.length === placement.after.variant.rackSize;
  const bonus = bingo ? bingoBonus : 0;
  return { words, bingo, bonus, total: words.reduce((sum, { score }) => sum + score, bonus) };
}

function scoreWord(placement: Placement, run: Run): ScoredWord {
  const { variant } = placement.after;
  let sum = 0;
  let wordMultiplier = 1;
  const tiles = run.tiles.map(({ square, tile }): ScoredTile => {
    // A premium counts only in the turn in which a tile is put on its square.
    const placed = placement.tiles.some((fresh) => sameSquare(fresh.square, square));
    const premium = premiumAt(variant, square);
    const letterMultiplier = placed ? premium.letter : 1;
    const points = pointsOf(variant, tile);
    if (placed) wordMultiplier *= premium.word;
    sum += points * letterMultiplier;
    return { square, tile, placed, points, letterMultiplier };
  });
  const word = variant.alphabet.spell(tilesOf(tiles));
  return { word, direction: run.direction, tiles, wordMultiplier, score: sum * wordMultiplier };
}

export const wordsOf = ({ words }: Score): string[] => words.map(({ word }) => word);
