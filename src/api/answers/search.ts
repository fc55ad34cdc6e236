import { planWordSearch } from '../../lexicon/word-query';
import { formatPlay } from '../../notation/move';
import { parseSquare } from '../../notation/square';
import { tilesOf, type Board } from '../../rules/board';
import { place } from '../../rules/placement';
import { scorePlacement } from '../../rules/scoring';
import { columnName, squareName, type Square } from '../../rules/square';
import { asRackTile, isBlank, letterOf, sortTiles, takeTiles, type Tile } from '../../rules/tile';
import { planPlaySearch, tilesOfPlay, type FoundPlay } from '../../solver/task';
import { readPosition, requireSupply } from '../input/position';
import { readTable, type Table, type TableFields } from '../input/table';
import { readWordQuery } from '../input/word-query';
import { impossible, inField, unreadable } from '../problem';
import type { Services } from '../services';
import type {
  BestMoveFields,
  BestMoves,
  RankedMove,
  WordMatches,
  WordSearchQuery,
} from '../types/search';
import { judgedBy } from './common';
import { presentWord } from './moves';

const DEFAULT_LIMIT = 20;

export async function findWords(services: Services, query: WordSearchQuery): Promise<WordMatches> {
  const table = readTable(services, query);
  const search = planWordSearch(
    table.lexicon,
    table.variant,
    table.settings,
    readWordQuery(services, table, query),
  );
  const { total, words } = await services.searches.findWords(search);
  return { total, words, ...judgedBy(table) };
}

export async function findBestMoves(
  services: Services,
  fields: BestMoveFields & TableFields,
): Promise<BestMoves> {
  const { table, board, rack } = readPosition(services, fields);
  if (!rack?.length)
    throw unreadable(
      'rack',
      'it is required, such as AEIRST?, unless the board is a CGP line with a rack',
    );
  // As in a move check, a surplus on the board matters only for the tiles that would be added to it.
  const alike = board.tiles().filter((tile) => rack.includes(asRackTile(tile)));
  requireSupply(board.variant, [...alike, ...rack], 'rack', 'the rack and the board hold');

  const search = planPlaySearch(table.lexicon, table.settings, board, rack, {
    limit: fields.limit ?? DEFAULT_LIMIT,
    offset: fields.offset,
    exhaustive: fields.count,
    covering: readSquares(board, fields.covering, 'covering'),
    avoiding: readSquares(board, fields.avoiding, 'avoiding'),
  });
  const { total, plays } = await services.searches.findPlays(search);
  return {
    moves: plays.map((play) => presentPlay(table, board, rack, play)),
    total,
    ...judgedBy(table),
  };
}

function readSquares(board: Board, names: readonly string[] | undefined, field: string): Square[] {
  return (names ?? []).map((name, index) => {
    const square = inField(`${field}[${index}]`, () => parseSquare(name));
    if (board.contains(square)) return square;
    const last = `${columnName(board.variant.width - 1)}${board.variant.height}`;
    throw impossible(
      `${field}[${index}]`,
      `${squareName(square)} is off the board, which runs from A1 to ${last}`,
    );
  });
}

function presentPlay(
  table: Table,
  board: Board,
  rack: readonly Tile[],
  play: FoundPlay,
): RankedMove {
  const { alphabet } = board.variant;
  const { placement } = place(board, {
    kind: 'tiles',
    tiles: tilesOfPlay(table.lexicon, board, play),
  });
  if (!placement)
    throw new Error(`The search found a play at ${squareName(play.first)} that cannot lie there.`);
  const { words, bingo } = scorePlacement(placement, table.settings.bingoBonus);
  return {
    move: formatPlay(placement),
    tiles: placement.tiles.map(({ square, tile }) => ({
      square: squareName(square),
      letter: alphabet.label(letterOf(tile)),
      blank: isBlank(tile),
    })),
    score: play.score,
    bingo,
    leave: alphabet.write(sortTiles(takeTiles(rack, tilesOf(placement.tiles)).left)),
    words: words.map((word) => presentWord(table, word, true)),
  };
}
