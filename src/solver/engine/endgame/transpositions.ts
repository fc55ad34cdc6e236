// The transposition table remembers the positions that the endgame's search has valued, because different
// orders of moves often lead to one position. For example, if a player can play AT in one corner and GO
// in another, both orders end on the same board, which is then searched only once.
//
// A value is what the rest of the game adds to the mover's lead. It does not depend on the scores
// so far, so the two orders share a value even if they scored differently.
import { withRoom } from '../../../lexicon/graph/nodes';

/** The offsets of a slot's fields. The position's hash takes the first two integers. */
export const VALUE = 2;
export const DEPTH = 3;
/**
 * The two low bits are `AT_LEAST` and `AT_MOST`. The higher bits hold the logarithm of the number
 * of positions that were searched to find the value.
 */
export const KIND = 4;
export const BEST_MOVE = 5;
const SLOT_SIZE = 6;

/** An exact value is both kinds of bound. */
export const AT_LEAST = 1;
export const AT_MOST = 2;
/** The depth that is stored for a proved value. It is more than any search asks for. */
export const PROVED = 1000;

export interface Transpositions {
  /** The array is replaced when it grows. */
  readonly table: { slots: Int32Array };
  readonly clear: (slotBits: number) => void;
  /** Where the position with this hash starts in the table, or -1. */
  readonly findSlot: (low: number, high: number) => number;
  /** `nodes` is how many positions were searched to find the value. */
  readonly save: (
    low: number,
    high: number,
    value: number,
    depth: number,
    kind: number,
    bestMove: number,
    nodes: number,
  ) => void;
}

export function createTranspositions(): Transpositions {
  const table = { slots: new Int32Array(0) };
  let pairMask = 0;

  function clear(slotBits: number): void {
    table.slots = withRoom(table.slots, SLOT_SIZE << slotBits).fill(0, 0, SLOT_SIZE << slotBits);
    pairMask = (1 << slotBits) - 2;
  }

  function findSlot(low: number, high: number): number {
    const { slots } = table;
    const first = SLOT_SIZE * (low & pairMask);
    if (slots[first] === low && slots[first + 1] === high) return first;
    const second = first + SLOT_SIZE;
    return slots[second] === low && slots[second + 1] === high ? second : -1;
  }

  // A position can go in either of two slots. The first slot keeps whichever position took the most
  // work to search, and the second slot takes the latest of the other positions.
  const save: Transpositions['save'] = (low, high, value, depth, kind, bestMove, nodes) => {
    const { slots } = table;
    const first = SLOT_SIZE * (low & pairMask);
    const work = 32 - Math.clz32(nodes);
    let slot = findSlot(low, high);
    if (slot < 0) slot = work >= slots[first + KIND] >> 2 ? first : first + SLOT_SIZE;
    else if (slots[slot + DEPTH] === PROVED && depth !== PROVED) return;
    slots[slot] = low;
    slots[slot + 1] = high;
    slots[slot + VALUE] = value;
    slots[slot + DEPTH] = depth;
    slots[slot + KIND] = (work << 2) | kind;
    slots[slot + BEST_MOVE] = bestMove;
  };

  return { table, clear, findSlot, save };
}
