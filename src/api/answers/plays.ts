import { formatPlay } from '../../notation/move';
import { tilesOf, type Board, type TileOnSquare } from '../../rules/board';
import { place } from '../../rules/placement';
import { scorePlacement, type ScoredWord } from '../../rules/scoring';
import { squareName, startName } from '../../rules/square';
import { isBlank, letterOf, sortTiles, takeTiles, type Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { tilesOfPlay, type FoundPlay, type PlaySearch } from '../../solver/task';
import type { PlayedTile, WordScore } from '../types/moves';
import type { RankedMove } from '../types/search';

export function presentTiles({ alphabet }: Variant, tiles: readonly TileOnSquare[]): PlayedTile[] {
  return tiles.map(({ square, tile }) => ({
    square: squareName(square),
    letter: alphabet.label(letterOf(tile)),
    blank: isBlank(tile),
  }));
}

export function presentWord(variant: Variant, scored: ScoredWord, valid: boolean): WordScore {
  const { word, tiles, direction, score, wordMultiplier } = scored;
  return {
    word,
    at: startName(tiles[0].square, direction),
    score,
    valid,
    wordMultiplier,
    tiles: tiles.map(({ square, tile, placed, points, letterMultiplier }) => ({
      square: squareName(square),
      letter: variant.alphabet.label(letterOf(tile)),
      blank: isBlank(tile),
      placed,
      points,
      letterMultiplier,
    })),
  };
}

export function presentPlay(
  search: PlaySearch,
  board: Board,
  rack: readonly Tile[],
  play: FoundPlay,
): RankedMove {
  const { alphabet } = board.variant;
  const { placement } = place(board, {
    kind: 'tiles',
    tiles: tilesOfPlay(search.letters, board, play),
  });
  if (!placement)
    throw new Error(`The search found a play at ${squareName(play.first)} that cannot lie there.`);
  const { words, bingo } = scorePlacement(placement, search.bingoBonus);
  return {
    move: formatPlay(placement),
    tiles: presentTiles(board.variant, placement.tiles),
    score: play.score,
    bingo,
    leave: alphabet.write(sortTiles(takeTiles(rack, tilesOf(placement.tiles)).left)),
    words: words.map((word) => presentWord(board.variant, word, true)),
  };
}
