import { amendGraph } from '../lexicon/graph/amend';
import { maskOf } from '../lexicon/graph/nodes';
import { findBingos, loadBingos } from './bingos';
import { blanksWorthPlaying, boundOf, clearBounds, loadBounds } from './bound';
import { lines, loadLines } from './lines';
import { addExchange, playList, readPage, startList } from './play-list';
import { holdBlanks, loadRack } from './score-word';
import type { FoundPlays, PlaySearch } from './task';
import { walkAnchor } from './walk';

const { anchors } = lines;

/** Called now and then during a search, which it may stop by throwing. */
type Checkpoint = () => void;

const NO_CHECK: Checkpoint = () => undefined;

/**
 * The places to search. Each is a bound on its keys, then the length of a bingo's span or 0 for an
 * anchor, then its first square, in one number, so that a numeric sort orders them.
 */
const ranked = new Float64Array(2 * anchors.length);
const SQUARES = lines.letterAt.length;
const PLACES = SQUARES * 16;
let rankedCount = 0;

function rank(bound: number, start: number, end: number): void {
  ranked[rankedCount++] = bound * PLACES + (end - start) * SQUARES + start;
}

export function searchPlays(search: PlaySearch, checkpoint = NO_CHECK): FoundPlays {
  const total = generatePlays(search, checkpoint);
  return {
    total: search.exhaustive ? total : undefined,
    plays: readPage(search.offset, search.limit),
  };
}

/** Fills the play list, and returns how many plays it came upon. */
export function generatePlays(search: PlaySearch, checkpoint = NO_CHECK): number {
  startList(search.offset + search.limit, checkpoint);
  if (search.exhaustive) return walkAnchors(search, checkpoint, Infinity);
  const { graph, held, count } = load(search);
  const longestIndexed = loadBingos(search);
  loadBounds(search, longestIndexed);
  rankedCount = 0;
  for (const anchor of anchors.subarray(0, count)) rank(boundOf(anchor, rank), anchor, anchor);
  ranked.subarray(0, rankedCount).sort();
  // A place whose bound equals the floor is still searched: one of its plays may win the tie.
  for (let at = rankedCount - 1; at >= 0 && ranked[at] >= playList.floor * PLACES; at--) {
    const place = (ranked[at] - Math.floor(ranked[at] / PLACES) * PLACES) | 0;
    const [start, length] = [place % SQUARES, (place / SQUARES) | 0];
    if (length > 0) {
      holdBlanks(search.blanks);
      findBingos(start, start + length);
    } else {
      checkpoint();
      const blanks = blanksWorthPlaying(start, search.blanks, playList.floor);
      holdBlanks(blanks);
      // With a blank kept back, running out of tiles makes no bingo.
      walkAnchor(graph, start, held, blanks, blanks < search.blanks ? 0 : longestIndexed);
    }
  }
  return playList.total;
}

export function hasAnyPlay(search: PlaySearch, checkpoint = NO_CHECK): boolean {
  startList(1, checkpoint);
  return walkAnchors(search, checkpoint, 1) > 0;
}

/** Walks each anchor in full, until `enough` plays are found. */
function walkAnchors(search: PlaySearch, checkpoint: Checkpoint, enough: number): number {
  const { graph, held, count } = load(search);
  clearBounds();
  for (let index = 0; index < count && playList.total < enough; index++) {
    checkpoint();
    walkAnchor(graph, anchors[index], held, search.blanks);
  }
  return playList.total;
}

function load(search: PlaySearch): { graph: Uint32Array; held: number; count: number } {
  const graph = amendGraph(search.source);
  const held = maskOf(search.rack);
  loadRack(search);
  const { equity, covering } = search;
  if (equity?.afterExchange && covering.length === 0)
    for (let used = 1; used <= equity.rack.whole; used++)
      if (
        equity.exchangeLimit >= search.rack.length + search.blanks ||
        equity.rack.tilesOf(used).length <= equity.exchangeLimit
      )
        addExchange(used, equity.afterExchange[equity.rack.whole - used]);
  return { graph, held, count: loadLines(graph, search, search.blanks > 0 ? -1 : held) };
}
