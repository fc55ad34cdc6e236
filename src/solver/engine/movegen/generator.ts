// Finds the moves of a rack on the engine's board. There are two searches, which share one scorer and
// one move list, and which rank the moves alike:
//
//   for every play        line-walker.ts walks the word graph from each anchor
//   for the best moves    subset-table.ts prepares the rack, span-list.ts ranks the places on the board,
//                         and span-search.ts looks up the words for the most promising places
//
// The second search exists because most callers want only a few moves. For example, a typical
// position has about 400 plays, but the second search scores only about four words to find the
// best.
import { DIRECTIONS, type Direction, type Square } from '../../../rules/square';
import type { Tile } from '../../../rules/tile';
import type { Choice } from '../../choice';
import type { Equity } from '../../equity/equity';
import { TENTHS } from '../../equity/weights';
import { RackSubsets } from '../../rack-subsets';
import type { Checkpoint } from '../../turn';
import type { EngineBoard, LoadedTurn } from '../board/board';
import { directionOf, indexOf, LINE_BITS, SQUARES } from '../board/squares';
import { EXCHANGE, firstSquareOf, subsetOf, unpackTiles } from '../packed-move';
import { createLineWalker, type WalkLine } from './line-walker';
import { MoveList } from './move-list';
import { createScorer } from './scorer';
import { toRack, type Rack, type Search, type SpanSearch } from './search';
import { createSpanList } from './span-list';
import { createSpanSearch } from './span-search';
import { createSubsetTable } from './subset-table';

export interface MoveQuery {
  /** How many of the best moves are wanted. */
  readonly limit: number;
  /**
   * Ranks the moves by equity instead of score, and also lists the exchanges that are allowed. The
   * equity must have been worked out for the rack of the player to move.
   */
  readonly equity?: Equity;
  /** The main word must run over all of these squares. */
  readonly covering?: readonly Square[];
  /** No new tile may go on these squares. */
  readonly avoiding?: readonly Square[];
  /**
   * Visits every play, even those that cannot be among the best, so that `total` counts them all.
   */
  readonly exhaustive?: boolean;
  /** An exhaustive search stops soon after it has found this many plays. */
  readonly enough?: number;
}

export interface FoundMove extends Choice {
  /** The direction of a play's main word. */
  readonly direction: Direction;
}

export interface MoveGenerator {
  /** The moves of the last search. */
  readonly list: MoveList;
  /** Clears the list, and fills it with at least the moves that the query wants. */
  readonly generate: (loaded: LoadedTurn, tiles: readonly Tile[], query: MoveQuery) => void;
  /**
   * Unpacks one of the list's moves. `equity` must be the equity that the search was given, if any.
   */
  readonly readMove: (loaded: LoadedTurn, move: number, equity?: Equity) => FoundMove;
  readonly walkLine: WalkLine;
}

const NO_CHECKPOINT: Checkpoint = () => undefined;

export function searchFor(
  { turn, vocabulary }: LoadedTurn,
  subsets: RackSubsets,
  { equity, covering = [], exhaustive = false }: Omit<MoveQuery, 'limit'>,
): Search {
  const [firstCovered, lastCovered] = [
    [SQUARES, SQUARES],
    [0, 0],
  ];
  for (const square of covering)
    DIRECTIONS.forEach((direction, down) => {
      firstCovered[down] = Math.min(firstCovered[down], indexOf(square, direction));
      lastCovered[down] = Math.max(lastCovered[down], indexOf(square, direction));
    });
  return {
    graph: vocabulary.graph,
    filter: vocabulary.filter,
    toGraph: turn.words.letters.toGraph,
    rackSize: turn.board.variant.rackSize,
    bingoBonus: turn.settings.bingoBonus,
    subsets,
    scale: equity ? TENTHS : 1,
    equity,
    isExhaustive: exhaustive,
    firstCovered,
    lastCovered,
    checkpoint: turn.checkpoint ?? NO_CHECKPOINT,
  };
}

function spanSearchFor({ turn: { words } }: LoadedTurn, search: Search, rack: Rack): SpanSearch {
  const index = words.anagrams();
  const { extraWords, bannedWords } = words.source();
  let houseLengths = 0;
  for (const { length } of extraWords) houseLengths |= 1 << length;
  for (const { length } of bannedWords) houseLengths |= 1 << length;
  const tileCount = rack.letters.length + rack.blanks;
  return {
    common: search,
    rack,
    tileCount,
    bonus: tileCount === search.rackSize ? search.bingoBonus : 0,
    index,
    alphabetSize: words.letters.points.length,
    houseLengths,
    indexedLengths: ((2 << index.longest) - 1) & ~houseLengths,
  };
}

export function createGenerator(board: EngineBoard): MoveGenerator {
  const list = new MoveList();
  const scorer = createScorer(board, list);
  const walkLine = createLineWalker(board, scorer);
  const subsetTable = createSubsetTable(board, scorer);
  const spanList = createSpanList(board, list, subsetTable);
  const searchSpan = createSpanSearch(board, list, scorer, subsetTable, spanList);

  function generate(loaded: LoadedTurn, tiles: readonly Tile[], query: MoveQuery): void {
    const { limit, equity, covering = [], avoiding = [] } = query;
    const subsets = equity?.rack ?? new RackSubsets(tiles);
    const search = searchFor(loaded, subsets, query);
    const rack = toRack(subsets, subsets.whole, loaded.turn.words.letters);
    list.clear(limit);
    if (equity && covering.length === 0) addExchanges(equity);
    board.block(avoiding);
    if (search.isExhaustive) {
      walkLines(search, rack, query);
    } else {
      search.checkpoint();
      spanList.forEachSpan(spanSearchFor(loaded, search, rack), searchSpan);
    }
    board.takeBack();
  }

  function addExchanges({ rack, sizes, afterExchange, exchangeLimit }: Equity): void {
    const { whole } = rack;
    for (let used = 1; afterExchange && used <= whole; used++)
      if (sizes[used] <= exchangeLimit)
        list.add(afterExchange[whole - used], EXCHANGE, 0, 0, 0, used);
  }

  function walkLines(search: Search, rack: Rack, query: MoveQuery): void {
    const { covering = [], enough = Infinity } = query;
    const isOn = (line: number, square: Square): boolean =>
      DIRECTIONS.some((direction) => indexOf(square, direction) >> LINE_BITS === line);
    for (const line of board.lines)
      if (list.total < enough && covering.every((square) => isOn(line, square)))
        walkLine(search, rack, line, search.checkpoint);
  }

  function readMove({ turn }: LoadedTurn, move: number, equity?: Equity): FoundMove {
    const { moves } = list;
    const placed = unpackTiles(moves, move, board.letterAt, turn.words.letters);
    const direction = directionOf(firstSquareOf(moves, move));
    if (!equity) return { placed, exchanged: [], score: moves[move], direction };
    const { rack, afterPlay } = equity;
    const used = subsetOf(moves, move);
    if (placed.length === 0) return { placed, exchanged: rack.tilesOf(used), score: 0, direction };
    const score = (moves[move] - afterPlay[rack.whole - used]) / TENTHS;
    return { placed, exchanged: [], score, direction };
  }

  return { list, generate, readMove, walkLine };
}
