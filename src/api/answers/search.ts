import { planWordSearch } from '../../lexicon/word-query';
import { searchWords } from '../../lexicon/word-search';
import { parseSquare } from '../../notation/square';
import type { Board } from '../../rules/board';
import { hasHouseWords } from '../../rules/dictionary';
import { columnName, squareName, type Square } from '../../rules/square';
import { asRackTile } from '../../rules/tile';
import { planPlaySearch } from '../../solver/task';
import { readPosition, requireSupply } from '../input/position';
import { readTable, type TableFields } from '../input/table';
import { readWordQuery } from '../input/word-query';
import { impossible, inField, unreadable } from '../problem';
import type { PlaysTask, WordsTask } from '../search-thread';
import type { Services } from '../services';
import type { BestMoveFields, BestMoves, WordMatches, WordSearchQuery } from '../types/search';
import { written } from '../written';
import { judgedBy } from './common';

const DEFAULT_LIMIT = 20;
/** Up to this many tiles without a blank, a search is quicker than sending it to a thread. */
const LIGHT_TILES = 9;

export async function findWords(services: Services, query: WordSearchQuery): Promise<WordMatches> {
  const table = readTable(services, query);
  const search = planWordSearch(
    table.lexicon,
    table.variant,
    table.settings,
    readWordQuery(services, table, query),
  );
  const { tiles } = search;
  const isLight =
    tiles?.blanks === 0 && tiles.letters.length <= LIGHT_TILES && !hasHouseWords(table.settings);
  if (isLight) return { ...searchWords(search), ...judgedBy(table) };
  return written(
    await services.searches.run('writeWords', {
      search,
      judged: judgedBy(table),
    } satisfies WordsTask),
  );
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
  const task: PlaysTask = {
    search,
    variant: board.variant.definition,
    rack,
    judged: judgedBy(table),
  };
  return written(await services.searches.run('writePlays', task));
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
