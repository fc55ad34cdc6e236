// Caches the plays of each rack in each line of the board, by the line's hash. A move changes only
// a few lines, and the same changes recur all over the endgame search, so most lines need no walk
// of the word graph. For example, the plays of the rack QT in the top row are found once, and are
// then reused in every position in which that row has the same tiles and cross-checks.
import { withRoom } from '../../../lexicon/graph/nodes';
import { QUARTERS } from '../../margin';
import type { EngineBoard, LoadedTurn } from '../board/board';
import * as hashes from '../board/hashes';
import { searchFor, type MoveGenerator } from '../movegen/generator';
import type { Search } from '../movegen/search';
import * as packed from '../packed-move';
import type { Hand, TilePool } from './tile-pool';

// Local constants let V8 inline these.
const { firstSquareOf, subsetOf, tileCountOf, MOVE_SIZE, SUBSET_BITS } = packed;
const { mix } = hashes;

// A cached play is a packed move, followed by `USED` and `SQUARES_FILLED`. The move's value is its
// score in quarters of a point.
/** The number of the rack subset that the play uses. */
export const USED = MOVE_SIZE;
/** A bit for each square of the line that the play fills. */
export const SQUARES_FILLED = MOVE_SIZE + 1;
export const CACHED_PLAY_SIZE = MOVE_SIZE + 2;

// A line's list has the index of its end, then `BEST_OUT`, and then the plays. The play with the
// highest score comes first, and the rest are in no order.
/**
 * The index of the list's best play that goes out (uses the whole rack), or 0 if no play goes out.
 */
export const BEST_OUT = 1;
export const HEADER_SIZE = 2;
/** This one list serves every line without a play. */
const EMPTY_LIST = 1;

/** A slot has a line's hash, a tag for the line and the rack, and where the list starts. */
const SLOT_SIZE = 4;
const MOST_INTEGERS = 1 << 22;

export interface PlayCache {
  /** The array is replaced when it grows. */
  readonly store: { lists: Int32Array };
  readonly clear: (slotBits: number) => void;
  /** Sets the turn whose words and rules are used to find the plays that are not yet cached. */
  readonly setTurn: (loaded: LoadedTurn) => void;
  /** Empties the cache if it is nearly full, so it must not be called while a list is being read. */
  readonly makeRoom: () => void;
  /** Where the list of this rack's plays in this line starts. */
  readonly playsIn: (line: number, pool: TilePool, rack: number) => number;
  /**
   * Copies all the hand's plays, with the most promising first. A play is ranked by its score, less
   * what the kept tiles would cost if the opponent went out.
   */
  readonly likeliestFirst: (hand: Hand) => Int32Array[];
}

export function createPlayCache(board: EngineBoard, { list, walkLine }: MoveGenerator): PlayCache {
  const { letterAt, lines, lineHashes } = board;
  const store = { lists: new Int32Array(1 << 16) };
  let size = 0;
  let slots = new Int32Array(0);
  let slotMask = 0;
  let loaded: LoadedTurn;
  /** The inputs of the search for each pool's plays, indexed by the pool's id. */
  let searches: (Search | undefined)[] = [];

  function clear(slotBits: number): void {
    slots = withRoom(slots, SLOT_SIZE << slotBits);
    slotMask = (1 << slotBits) - 1;
    forget();
  }

  function setTurn(turn: LoadedTurn): void {
    loaded = turn;
    searches = [];
  }

  function forget(): void {
    slots.fill(0, 0, SLOT_SIZE * (slotMask + 1));
    store.lists[EMPTY_LIST] = size = EMPTY_LIST + HEADER_SIZE;
    store.lists[EMPTY_LIST + BEST_OUT] = 0;
  }

  function makeRoom(): void {
    if (size > MOST_INTEGERS - (MOST_INTEGERS >> 3)) forget();
  }

  function playsIn(line: number, pool: TilePool, rack: number): number {
    const tag = (((pool.id << SUBSET_BITS) | rack) << 6) | line;
    const low = lineHashes[2 * line];
    const high = lineHashes[2 * line + 1];
    const slot = SLOT_SIZE * (mix(tag, low) & slotMask);
    if (slots[slot] !== low || slots[slot + 1] !== high || slots[slot + 2] !== tag) {
      const start = findPlaysIn(line, pool, rack);
      slots[slot] = low;
      slots[slot + 1] = high;
      slots[slot + 2] = tag;
      slots[slot + 3] = start;
    }
    return slots[slot + 3];
  }

  function findPlaysIn(line: number, pool: TilePool, rack: number): number {
    const search = (searches[pool.id] ??= searchFor(loaded, pool.subsets, { exhaustive: true }));
    list.clear(Infinity);
    walkLine(search, pool.tilesOf(rack), line);
    return list.total > 0 ? storePlays(rack) : EMPTY_LIST;
  }

  /** Copies the generator's plays into a new list, and returns where that list starts. */
  function storePlays(rack: number): number {
    const { moves } = list;
    const start = size;
    const end = start + HEADER_SIZE + list.total * CACHED_PLAY_SIZE;
    const lists = (store.lists = withRoom(store.lists, end));
    let highest = 0;
    for (let move = 0; move < list.size; move += MOVE_SIZE)
      if (moves[move] > moves[highest]) highest = move;
    let bestOut = 0;
    for (let next = 0, to = start + HEADER_SIZE; to < end; to += CACHED_PLAY_SIZE) {
      // The highest play and the first play swap places.
      const move = next === 0 ? highest : next === highest ? 0 : next;
      next += MOVE_SIZE;
      const used = subsetOf(moves, move);
      let filled = 0;
      for (let at = firstSquareOf(moves, move), left = tileCountOf(moves, move); left > 0; at++) {
        if (letterAt[at] >= 0) continue;
        filled |= 1 << at;
        left--;
      }
      lists[to] = QUARTERS * moves[move];
      for (let field = 1; field < MOVE_SIZE; field++) lists[to + field] = moves[move + field];
      lists[to + USED] = used;
      lists[to + SQUARES_FILLED] = filled;
      if (used === rack && (bestOut === 0 || lists[to] > lists[bestOut])) bestOut = to;
    }
    lists[start] = size = end;
    lists[start + BEST_OUT] = bestOut;
    return start;
  }

  function likeliestFirst({ pool, rack }: Hand): Int32Array[] {
    makeRoom();
    const plays: Int32Array[] = [];
    for (const line of lines) {
      const start = playsIn(line, pool, rack);
      for (let play = start + HEADER_SIZE; play < store.lists[start]; play += CACHED_PLAY_SIZE)
        plays.push(store.lists.slice(play, play + CACHED_PLAY_SIZE));
    }
    const guessOf = (play: Int32Array): number => play[0] - pool.ifCaught[rack - play[USED]];
    return plays.sort((a, b) => guessOf(b) - guessOf(a));
  }

  return { store, clear, setTurn, makeRoom, playsIn, likeliestFirst };
}
