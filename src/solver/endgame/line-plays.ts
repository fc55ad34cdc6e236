// The plays of each rack in each line, remembered by the line's hash. A play changes only a few
// lines, and the same changes recur all over the search, so most lines are looked up and not walked.
import { withRoom } from '../../lexicon/graph/nodes';
import { QUARTERS } from '../margin';
import { loadWorths } from '../movegen/generate';
import * as packed from '../movegen/packed-play';
import { PlayList } from '../movegen/play-list';
import { holdTiles, startScoring } from '../movegen/score-word';
import { walkLine } from '../movegen/walk';
import { lines } from '../position/lines';
import type { Position } from '../position/position';
import type { Checkpoint } from '../turn';
import * as hashes from './hashes';
import type { Side } from './side';

// Local constants let V8 inline these.
const { letterAt, liveLines } = lines;
const { countOf, firstOf, usedOf, PLAY_SIZE, USED_BITS } = packed;
const { lineHashes, mix } = hashes;

/** After a play's four integers: the number of the tiles that it uses, and a bit for each place that it fills. */
export const USED = PLAY_SIZE;
export const PLACES = PLAY_SIZE + 1;
export const ENTRY_SIZE = PLAY_SIZE + 2;
/** A line's list starts with where it ends and where its best play that goes out is, or 0. Then come the plays, of which the first scores highest. */
export const BEST_OUT = 1;
export const HEADER_SIZE = 2;

const SLOT_SIZE = 4;
const MOST_INTEGERS = 1 << 22;

/** `lists` is replaced when it grows. */
export const store = { lists: new Int32Array(1 << 16) };
let size = 0;
let slots = new Int32Array(0);
let slotMask = 0;
const list = new PlayList();
let position: Position;
/** The side by whose numbers the scorer now names the parts of a rack. */
let numberedSide: Side | undefined;

export function clearLinePlays(slotBits: number): void {
  slots = withRoom(slots, SLOT_SIZE << slotBits);
  slotMask = (1 << slotBits) - 1;
  forget();
}

export function startLinePlays(loaded: Position, checkpoint: Checkpoint): void {
  position = loaded;
  numberedSide = undefined;
  startScoring(position, list, { scale: 1, exhaustive: true, checkpoint });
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
export function playsIn(line: number, side: Side, rack: number): number {
  const tag = (((side.id << USED_BITS) | rack) << 6) | line;
  const low = lineHashes[2 * line];
  const high = lineHashes[2 * line + 1];
  const slot = SLOT_SIZE * (mix(tag, low) & slotMask);
  if (slots[slot] !== low || slots[slot + 1] !== high || slots[slot + 2] !== tag) {
    const start = findPlaysIn(line, side, rack);
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + 2] = tag;
    slots[slot + 3] = start;
  }
  return slots[slot + 3];
}

/** A copy of each of the rack's plays. */
export function listPlays(side: Side, rack: number): Int32Array[] {
  makeRoom();
  return liveLines.flatMap((line) => {
    const start = playsIn(line, side, rack);
    const first = start + HEADER_SIZE;
    return Array.from({ length: (store.lists[start] - first) / ENTRY_SIZE }, (_, at) =>
      store.lists.slice(first + at * ENTRY_SIZE, first + (at + 1) * ENTRY_SIZE),
    );
  });
}

function findPlaysIn(line: number, side: Side, rack: number): number {
  const { letters, blanks, held } = side.tilesOf(rack);
  if (side !== numberedSide) loadWorths(position, (numberedSide = side).subsets);
  list.clear(Infinity);
  holdTiles(letters, blanks);
  walkLine(position.graph, line, held, blanks);
  return list.total > 0 ? keepPlays(rack) : 1;
}

function keepPlays(rack: number): number {
  const { plays } = list;
  const start = size;
  const end = start + HEADER_SIZE + list.total * ENTRY_SIZE;
  const lists = (store.lists = withRoom(store.lists, end));
  let highest = 0;
  for (let play = 0; play < list.size; play += PLAY_SIZE)
    if (plays[play] > plays[highest]) highest = play;
  let bestOut = 0;
  for (let index = 0, to = start + HEADER_SIZE; to < end; index += PLAY_SIZE, to += ENTRY_SIZE) {
    const play = index === 0 ? highest : index === highest ? 0 : index;
    const used = usedOf(plays[play + 3]);
    let places = 0;
    for (let at = firstOf(plays[play + 1]), tile = 0; tile < countOf(plays[play + 1]); at++) {
      if (letterAt[at] >= 0) continue;
      tile++;
      places |= 1 << (at & 31);
    }
    for (let part = 0; part < PLAY_SIZE; part++) lists[to + part] = plays[play + part];
    // The search counts quarters of a point, for the tie-break.
    lists[to] *= QUARTERS;
    lists[to + USED] = used;
    lists[to + PLACES] = places;
    if (used === rack && (bestOut === 0 || lists[to] > lists[bestOut])) bestOut = to;
  }
  lists[start] = size = end;
  lists[start + BEST_OUT] = bestOut;
  return start;
}
