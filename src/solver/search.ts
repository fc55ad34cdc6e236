import { amendGraph } from '../lexicon/graph/amend';
import { maskOf } from '../lexicon/graph/nodes';
import { boundOf, loadBounds } from './bound';
import { lines, loadLines } from './lines';
import { playList, readPage, startList } from './play-list';
import { loadRack } from './score-word';
import type { FoundPlays, PlaySearch } from './task';
import { walkAnchor } from './walk';

const { anchors } = lines;

/** Each is a bound times `ANCHOR_SPAN` plus its anchor, so that a numeric sort orders them. */
const ranked = new Float64Array(anchors.length);
const ANCHOR_SPAN = lines.letterAt.length;

export function searchPlays(search: PlaySearch, checkpoint?: () => void): FoundPlays {
  const total = generatePlays(search, checkpoint);
  return {
    total: search.exhaustive ? total : undefined,
    plays: readPage(search.offset, search.limit),
  };
}

/** Fills the play list, and returns how many plays it came upon. */
export function generatePlays(search: PlaySearch, checkpoint?: () => void): number {
  const { graph, held, count } = load(search);
  startList(search.offset + search.limit);
  if (search.exhaustive) {
    for (let index = 0; index < count; index++)
      walkAnchor(graph, anchors[index], held, search.blanks);
    return playList.total;
  }
  loadBounds(search);
  for (let index = 0; index < count; index++)
    ranked[index] = boundOf(anchors[index]) * ANCHOR_SPAN + anchors[index];
  ranked.subarray(0, count).sort();
  // An anchor whose bound equals the floor is still walked: one of its plays may win the tie.
  for (
    let index = count - 1;
    index >= 0 && ranked[index] >= playList.floor * ANCHOR_SPAN;
    index--
  ) {
    walkAnchor(graph, (ranked[index] % ANCHOR_SPAN) | 0, held, search.blanks);
  }
  return playList.total;
}

/** Stops at the first anchor that has a play. */
export function hasAnyPlay(search: PlaySearch, checkpoint?: () => void): boolean {
  const { graph, held, count } = load(search);
  startList(1);
  for (let index = 0; index < count && playList.total === 0; index++)
    walkAnchor(graph, anchors[index], held, search.blanks);
  return playList.total > 0;
}

function load(search: PlaySearch): { graph: Uint32Array; held: number; count: number } {
  const graph = amendGraph(search.source, 'both');
  const held = maskOf(search.rack);
  loadRack(search);
  return { graph, held, count: loadLines(graph, search, search.blanks > 0 ? -1 : held) };
}
