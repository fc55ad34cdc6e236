import { formatBoard } from '../../notation/board';
import { formatRun } from '../../notation/move';
import type { Board } from '../../rules/board';
import type { ScoredPlay } from '../../rules/legality';
import type { Move } from '../../rules/move';
import { layTiles } from '../../rules/placement';
import { scorePlacement, type ScoredWord } from '../../rules/scoring';
import { squareName, startName } from '../../rules/square';
import { isBlank, letterOf, sortTiles, takeTiles } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { usedBy } from '../../solver/choice';
import type { FoundMove } from '../../solver/engine';
import { equityOf, type Equity } from '../../solver/equity/equity';
import type { Turn } from '../../solver/turn';
import type { RulingContext } from '../shared/readers/context';
import { presentMove } from '../shared/presenters/present';
import { formatChoice, presentTiles } from '../shared/presenters/turn';
import type { Judged } from '../shared/types/common';
import type { BestMoveFields, MoveScore, RankedMove, WordScore } from './types';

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

export function presentFoundMoves(
  { board, rack, settings }: Turn,
  moves: readonly FoundMove[],
  equity: Equity | undefined,
  { detail, sort }: Pick<BestMoveFields, 'detail' | 'sort'>,
): RankedMove[] {
  const { variant } = board;
  const sortedRack = sortTiles(rack);
  const isBrief = detail === 'brief';
  return moves.map((choice) => {
    const { placed: tiles, score } = choice;
    const isExchange = tiles.length === 0;
    const words =
      isBrief || isExchange
        ? []
        : scorePlacement(layTiles(board, tiles), settings.bingoBonus).words;
    const kept = takeTiles(sortedRack, usedBy(choice)).left;
    return {
      move: isExchange
        ? formatChoice(board, choice)
        : formatRun(
            variant.alphabet,
            words.at(0) ?? board.runThrough(tiles[0].square, choice.direction, tiles),
          ),
      tiles: isBrief ? [] : presentTiles(variant, tiles),
      score,
      bingo: tiles.length === variant.rackSize,
      leave: variant.alphabet.write(kept),
      equity: sort === 'equity' ? equityOf(equity, choice) : undefined,
      words: words.map((word) => presentWord(variant, word, true)),
    };
  });
}
