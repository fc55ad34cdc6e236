// Finds the moves of the player to move, and writes them to the caller's list.
import { maskOf } from '../../lexicon/graph/nodes';
import { DIRECTIONS, type Square } from '../../rules/square';
import { BLANK } from '../../rules/tile';
import type { Equity } from '../equity/equity';
import { TENTHS } from '../equity/weights';
import { indexOf, LINE_BITS, lines } from '../position/lines';
import type { Position } from '../position/position';
import { RackSubsets } from '../position/rack-subsets';
import { closeSquare, markChanges, takeBack } from '../position/tiles';
import type { Checkpoint } from '../turn';
import { startLookUps } from './look-up';
import { EXCHANGE } from './packed-play';
import { NO_FLOOR, type PlayList } from './play-list';
import { loadParts, parts } from './rack-parts';
import { BLANK_PLACE, holdTiles, scoring, startScoring } from './score-word';
import { searchSpan, startSpans } from './search-span';
import { forEachSpan } from './spans';
import { walkLine } from './walk';

const { strides, worths, bestWorthAfter, mustStartBy, mustEndAfter } = scoring;

export interface MoveQuery {
  /** Ranks by it, and not by score, and adds the exchanges that it allows. */
  readonly equity?: Equity;
  /** The main word runs over all of these. */
  readonly covering?: readonly Square[];
  /** No new tile lies on these. */
  readonly avoiding?: readonly Square[];
  /** Visits every play, so that the list's total is their number, where it could skip those that the list does not want. */
  readonly exhaustive?: boolean;
  /** An exhaustive search stops soon after it has found so many plays. */
  readonly enough?: number;
  readonly checkpoint?: Checkpoint;
}

const NO_CHECK: Checkpoint = () => undefined;

export function generateMoves(position: Position, list: PlayList, query: MoveQuery): void {
  const { equity, covering = [], exhaustive = false, checkpoint = NO_CHECK } = query;
  const { toGraph, points } = position.words.letters;
  const rack = equity?.rack ?? new RackSubsets(position.rack);
  const letters: number[] = [];
  for (const tile of position.rack) if (tile !== BLANK) letters.push(toGraph[tile]);
  const blanks = position.rack.length - letters.length;
  const scale = equity ? TENTHS : 1;
  startScoring(position, list, { scale, exhaustive, checkpoint });
  holdTiles(letters, blanks);
  loadWorths(position, rack, equity);
  if (equity && covering.length === 0) addExchanges(list, equity);

  position.layOut();
  const mark = markChanges();
  restrictSquares(position, query);
  if (exhaustive) {
    walkLines(position, list, maskOf(letters), blanks, query);
  } else {
    checkpoint();
    const index = position.words.anagrams();
    const houseLengths = lengthsOfHouseWords(position);
    loadParts(position, rack, scale);
    const search = {
      graph: position.graph,
      list,
      letters,
      blanks,
      bonus: position.rack.length === position.variant.rackSize ? position.settings.bingoBonus : 0,
      scale,
      filter: index.filter,
      wholeKey: parts.keys[rack.whole],
      houseLengths,
      indexedLengths: ((2 << index.longest) - 1) & ~houseLengths,
    };
    startLookUps(index, points.length);
    startSpans(search, rack.whole, checkpoint);
    forEachSpan(search, searchSpan);
  }
  takeBack(mark);
}

/** Tells the scorer how the parts of a rack are numbered, and what playing each leaves. */
export function loadWorths({ words }: Position, rack: RackSubsets, equity?: Equity): void {
  const { kinds, whole } = rack;
  for (let letter = 0; letter <= BLANK_PLACE; letter++) strides[letter] = 0;
  for (let kind = 0; kind < kinds.length; kind++)
    strides[kinds[kind] === BLANK ? BLANK_PLACE : words.letters.toGraph[kinds[kind]]] =
      rack.strides[kind];
  if (!equity) {
    worths.fill(0, 0, whole + 1);
    bestWorthAfter.fill(0);
    return;
  }
  const { afterPlay, sizes } = equity;
  for (let size = 0; size <= sizes[whole]; size++) bestWorthAfter[size] = NO_FLOOR;
  for (let used = 0; used <= whole; used++) {
    worths[used] = afterPlay[whole - used];
    bestWorthAfter[sizes[used]] = Math.max(bestWorthAfter[sizes[used]], worths[used]);
  }
}

function addExchanges(list: PlayList, { rack, sizes, afterExchange, exchangeLimit }: Equity): void {
  for (let used = 1; afterExchange && used <= rack.whole; used++)
    if (sizes[used] <= exchangeLimit)
      list.add(afterExchange[rack.whole - used], EXCHANGE, 0, 0, 0, used);
}

function restrictSquares(position: Position, { covering, avoiding }: MoveQuery): void {
  if (!covering && !avoiding) return;
  DIRECTIONS.forEach((direction, down) => {
    for (const square of avoiding ?? [])
      if (!position.isOccupied(square)) closeSquare(indexOf(square, direction));
    for (const square of covering ?? []) {
      mustStartBy[down] = Math.min(mustStartBy[down], indexOf(square, direction));
      mustEndAfter[down] = Math.max(mustEndAfter[down], indexOf(square, direction));
    }
  });
}

function walkLines(
  { graph }: Position,
  list: PlayList,
  held: number,
  blanks: number,
  { covering = [], enough = Infinity, checkpoint = NO_CHECK }: MoveQuery,
): void {
  const isOn = (line: number, square: Square): boolean =>
    DIRECTIONS.some((direction) => indexOf(square, direction) >> LINE_BITS === line);
  for (const line of lines.liveLines)
    if (list.total < enough && covering.every((square) => isOn(line, square)))
      walkLine(graph, line, held, blanks, checkpoint);
}

function lengthsOfHouseWords({ words }: Position): number {
  const { extraWords, bannedWords } = words.source();
  let lengths = 0;
  for (const { length } of extraWords) lengths |= 1 << length;
  for (const { length } of bannedWords) lengths |= 1 << length;
  return lengths;
}
