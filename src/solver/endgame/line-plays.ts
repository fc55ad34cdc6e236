// The plays of each rack in each line, remembered by the line's hash. A play changes only a few
// lines, and the same changes recur all over the search, so most lines are looked up and not walked.
import { maskOf, withRoom } from '../../lexicon/graph/nodes';
import { MAX_SIDE } from '../../rules/square';
import { BLANK, isBlank, MAX_LETTERS, type Tile } from '../../rules/tile';
import { clearBounds } from '../bound';
import * as boardLines from '../lines';
import * as list from '../play-list';
import { RackSubsets } from '../rack-subsets';
import { holdTiles } from '../score-word';
import { walkAnchor } from '../walk';
import * as board from './board';

// Local constants let V8 inline these.
const { LINE_BITS } = boardLines;
const { letterAt, allowed, crossLength, reach } = boardLines.lines;
const { countOf, firstOf, tileOf, PLAY_SIZE } = list;
const { lineHashes, mix } = board;

/** After a play's four integers: the number of the tiles that it uses, and a bit for each place that it fills. */
export const USED = PLAY_SIZE;
export const PLACES = PLAY_SIZE + 1;
export const ENTRY_SIZE = PLAY_SIZE + 2;
/** A line's list starts with where it ends and where its best play that goes out is, or 0. Then come the plays, of which the first scores highest. */
export const BEST_OUT = 1;
export const HEADER_SIZE = 2;

const SLOT_SIZE = 4;
const MOST_INTEGERS = 1 << 22;

/** One player's tiles, in the graph's numbers. A rack in the search is the number of a part of them. */
export interface Side {
  readonly subsets: RackSubsets;
  /** By rack. */
  readonly values: Int32Array;
  readonly racks: readonly { letters: number[]; blanks: number; held: number }[];
  /** By letter, and then for the blank. */
  readonly strides: Int32Array;
}

export function makeSide(tiles: readonly Tile[], points: readonly number[]): Side {
  const subsets = new RackSubsets(tiles);
  const strides = new Int32Array(MAX_LETTERS + 1);
  subsets.kinds.forEach(
    (tile, kind) => (strides[Math.min(tile, MAX_LETTERS)] = subsets.strides[kind]),
  );
  const racks = Array.from({ length: subsets.whole + 1 }, (_, subset) => {
    const all = subsets.tilesOf(subset);
    const letters = all.filter((tile) => tile !== BLANK);
    return { letters, blanks: all.length - letters.length, held: maskOf(letters) };
  });
  return {
    subsets,
    strides,
    racks,
    values: subsets.sums((tile) => (tile === BLANK ? 0 : points[tile])),
  };
}

/** `lists` is replaced when it grows. */
export const store = { lists: new Int32Array(1 << 16) };
let size = 0;
let slots = new Int32Array(0);
let slotMask = 0;
let graph: Uint32Array = new Uint32Array(0);
let sides: readonly Side[] = [];
let centre: readonly number[] = [];
let checkpoint: () => void;

/** `centreSquares` are anchors while they are empty. */
export function startLinePlays(
  wordGraph: Uint32Array,
  players: readonly Side[],
  centreSquares: readonly number[],
  slotBits: number,
  onProgress: () => void,
): void {
  [graph, sides, centre, checkpoint] = [wordGraph, players, centreSquares, onProgress];
  slots = withRoom(slots, SLOT_SIZE << slotBits);
  slotMask = (1 << slotBits) - 1;
  clearBounds();
  forget();
}

function forget(): void {
  slots.fill(0, 0, SLOT_SIZE * (slotMask + 1));
  // The first list is empty, and serves every line without a play.
  store.lists[1] = size = 1 + HEADER_SIZE;
  store.lists[1 + BEST_OUT] = 0;
}

/** Call only while no list is in use. */
export function makeRoom(): void {
  if (size > MOST_INTEGERS - (MOST_INTEGERS >> 3)) forget();
}

/** Where the list of this rack's plays in this line starts. */
export function playsIn(line: number, side: number, rack: number): number {
  const tag = (((rack << 1) | side) << 6) | line;
  const low = lineHashes[2 * line];
  const high = lineHashes[2 * line + 1];
  const slot = SLOT_SIZE * (mix(tag, low) & slotMask);
  if (slots[slot] !== low || slots[slot + 1] !== high || slots[slot + 2] !== tag) {
    const start = walkLine(line, sides[side], rack);
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = tag;
    slots[slot + 3] = start;
  }
  return slots[slot + 3];
}

/** A copy of each of the rack's plays. */
export function listPlays(side: number, rack: number): Int32Array[] {
  return board.liveLines.flatMap((line) => {
    const start = playsIn(line, side, rack);
    const first = start + HEADER_SIZE;
    return Array.from({ length: (store.lists[start] - first) / ENTRY_SIZE }, (_, at) =>
      store.lists.slice(first + at * ENTRY_SIZE, first + (at + 1) * ENTRY_SIZE),
    );
  });
}

function walkLine(line: number, side: Side, rack: number): number {
  const { letters, blanks, held } = side.racks[rack];
  const playable = blanks > 0 ? -1 : held;
  let isLoaded = false;
  const first = (line << LINE_BITS) + 1;
  for (let at = first, free = first; at < first + MAX_SIDE; at++) {
    const isAnchor =
      allowed[at] !== 0 &&
      (crossLength[at] !== 0 ||
        letterAt[at - 1] >= 0 ||
        letterAt[at + 1] >= 0 ||
        at === centre[0] ||
        at === centre[1]);
    if (isAnchor && (allowed[at] & playable) !== 0) {
      if (!isLoaded) {
        list.startList(Infinity, checkpoint);
        holdTiles(letters, blanks);
        isLoaded = true;
      }
      reach[at] = free;
      walkAnchor(graph, at, held, blanks);
    }
    if (isAnchor || allowed[at] === 0) free = at + 1;
  }
  return isLoaded && list.playList.total > 0 ? keepPlays(side, rack) : 1;
}

function keepPlays({ strides }: Side, rack: number): number {
  const plays = list.rawPlays();
  const start = size;
  const end = start + HEADER_SIZE + list.playList.total * ENTRY_SIZE;
  const lists = (store.lists = withRoom(store.lists, end));
  let highest = 0;
  for (let play = 0; play < list.playList.total * PLAY_SIZE; play += PLAY_SIZE)
    if (plays[play] > plays[highest]) highest = play;
  let bestOut = 0;
  for (let index = 0, to = start + HEADER_SIZE; to < end; index += PLAY_SIZE, to += ENTRY_SIZE) {
    const play = index === 0 ? highest : index === highest ? 0 : index;
    let used = 0;
    let places = 0;
    for (let at = firstOf(plays[play + 1]), tile = 0; tile < countOf(plays[play + 1]); at++) {
      if (letterAt[at] >= 0) continue;
      const placed = tileOf(plays, play, tile++);
      used += strides[isBlank(placed) ? MAX_LETTERS : placed];
      places |= 1 << (at & 31);
    }
    for (let part = 0; part < PLAY_SIZE; part++) lists[to + part] = plays[play + part];
    lists[to + USED] = used;
    lists[to + PLACES] = places;
    if (used === rack && (bestOut === 0 || lists[to] > lists[bestOut])) bestOut = to;
  }
  lists[start] = size = end;
  lists[start + BEST_OUT] = bestOut;
  return start;
}
