// The transposition table: what is known of positions that the search has met. A value is what the
// rest of the game adds to the mover's lead, so it does not depend on the score.
import { withRoom } from '../../lexicon/graph/nodes';

/** A slot has the position's hash, then these. */
export const VALUE = 2;
export const DEPTH = 3;
export const KIND = 4;
export const MOVE = 5;
const SLOT_SIZE = 6;

/** A `KIND` has both bits if the value is exact. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
/** The `DEPTH` of a value that rests on no estimate. */
export const PROVED = 1000;

export const table = { slots: new Int32Array(0) };
let pairMask = 0;

export function clearTable(slotBits: number): void {
  table.slots = withRoom(table.slots, SLOT_SIZE << slotBits).fill(0, 0, SLOT_SIZE << slotBits);
  pairMask = (1 << slotBits) - 2;
}

/** -1 if the position is not there. */
export function findSlot(low: number, high: number): number {
  const { slots } = table;
  const first = SLOT_SIZE * (low & pairMask);
  if (slots[first] === low && slots[first + 1] === high) return first;
  const second = first + SLOT_SIZE;
  return slots[second] === low && slots[second + 1] === high ? second : -1;
}

/** Of two slots, the first keeps whichever position took more `work`, and the second the latest. */
export function save(
  low: number,
  high: number,
  value: number,
  depth: number,
  kind: number,
  move: number,
  work: number,
): void {
  const { slots } = table;
  const first = SLOT_SIZE * (low & pairMask);
  const weight = 32 - Math.clz32(work);
  let slot = findSlot(low, high);
  if (slot < 0) slot = weight >= slots[first + KIND] >> 2 ? first : first + SLOT_SIZE;
  else if (slots[slot + DEPTH] === PROVED && depth !== PROVED) return;
  slots[slot] = low;
  slots[slot + 1] = high;
  slots[slot + VALUE] = value;
  slots[slot + DEPTH] = depth;
  slots[slot + KIND] = (weight << 2) | kind;
  slots[slot + MOVE] = move;
}
