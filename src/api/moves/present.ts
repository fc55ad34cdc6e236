import { formatBoard } from '../../notation/board';
import { formatRun } from '../../notation/move';
import { tilesOf, type Board, type TileOnSquare } from '../../rules/board';
import type { ScoredPlay } from '../../rules/legality';
import type { Move } from '../../rules/move';
import { layTiles } from '../../rules/placement';
import { scorePlacement, type ScoredWord } from '../../rules/scoring';
import { squareName, startName } from '../../rules/square';
import { isBlank, letterOf, sortTiles, takeTiles, type Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { tilesOfPlay, type FoundPlay, type PlaySearch } from '../../solver/task';
import type { RulingContext } from '../shared/context';
import { presentMove } from '../shared/present';
import type { Judged } from '../shared/types';
import type { MoveScore, PlayedTile, RankedMove, WordScore } from './types';

export function presentTiles({ alphabet }: Variant, tiles: readonly TileOnSquare[]): PlayedTile[] {
  return tiles.map(({ square, tile }) => ({
    square: squareName(square),
    letter: alphabet.label(letterOf(tile)),
    blank: isBlank(tile),
  }));
}

function presentWord(variant: Variant, scored: ScoredWord, valid: boolean): WordScore {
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

export function presentScore(
  { variant, dictionary }: RulingContext,
  board: Board,
  move: Move,
  play?: ScoredPlay,
): Omit<MoveScore, keyof Judged> {
  return {
    move: presentMove(variant, move, play),
    score: play?.score.total ?? 0,
    bingo: play?.score.bingo ?? false,
    bonus: play?.score.bonus ?? 0,
    words:
      play?.score.words.map((word) => presentWord(variant, word, dictionary.has(word.word))) ?? [],
    board: formatBoard(play?.placement.after ?? board),
  };
}

export function presentFoundPlays(
  search: PlaySearch,
  board: Board,
  rack: readonly Tile[],
  plays: readonly FoundPlay[],
  isBrief: boolean,
): RankedMove[] {
  const { variant } = board;
  const sortedRack = sortTiles(rack);
  return plays.map((play) => {
    const tiles = tilesOfPlay(search.letters, board, play);
    const words = isBrief ? [] : scorePlacement(layTiles(board, tiles), search.bingoBonus).words;
    return {
      move: formatRun(
        variant.alphabet,
        words.at(0) ?? board.runThrough(play.first, play.direction, tiles),
      ),
      tiles: isBrief ? [] : presentTiles(variant, tiles),
      score: play.score,
      bingo: tiles.length === variant.rackSize,
      leave: variant.alphabet.write(takeTiles(sortedRack, tilesOf(tiles)).left),
      words: words.map((word) => presentWord(variant, word, true)),
    };
  });
}
