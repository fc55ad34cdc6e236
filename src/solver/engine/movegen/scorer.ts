// Turns each word that a search finds into plays, scores them, and offers them to the move list.
//
// A search finds each word once, and the scorer tries every way to place the blanks, which keeps
// the searches simple. For example, with the rack `DEE?` (where `?` is a blank) the word DEED is
// two plays, since the blank can be either D, and the two may score differently. With the rack
// `DEED?` the word is five plays: one without the blank, and one for each tile that the blank can
// replace.
import * as graphNodes from '../../../lexicon/graph/nodes';
import { MAX_SIDE } from '../../../rules/square';
import { BLANK, MAX_LETTERS } from '../../../rules/tile';
import type { EngineBoard } from '../board/board';
import * as squareIndexes from '../board/squares';
import * as packed from '../packed-move';
import * as branchless from './branchless';
import { NO_CUTOFF, type MoveList } from './move-list';
import type { Rack, Search } from './search';

// Local constants let V8 inline these.
const { follow, FORWARD_ROOT_SLOT, NOWHERE } = graphNodes;
const { higherOf } = branchless;
const { HEAD_LETTERS, SUBSET_BITS } = packed;
const { DOWN, SQUARES } = squareIndexes;

/** In `strides`, the blank comes after the letters. */
const BLANK_INDEX = MAX_LETTERS;
/** With many blanks, one anchor can have millions of plays, so the checkpoint also runs once in 4,096 plays. */
const CHECKPOINT_MASK = 0xfff;

export interface Scorer {
  /** By square: the letter that the search has put there. */
  readonly newLetters: Int8Array;
  /**
   * By letter: how many tiles the rack still has while the search puts tiles down. A count of -1
   * means that one blank is standing for the letter.
   */
  readonly tilesLeft: Int32Array;
  /** By rack subset: the value of the leave after the subset is played. */
  readonly leaveValues: Int32Array;
  /** Starts a search, or gives the current search another rack. */
  readonly setRack: (search: Search, rack: Rack) => void;
  /**
   * Limits the current rack to some of its tiles. Bit n of `chosen` is set if `letters[n]` stays on
   * the rack.
   */
  readonly narrowRack: (letters: readonly number[], chosen: number, blanks: number) => void;
  /** Scores the word on the squares from `start` to just before `end`. `spareBlanks` is how many blanks the word did not need. */
  readonly scoreWord: (start: number, end: number, spareBlanks: number) => void;
}

export function createScorer(board: EngineBoard, list: MoveList): Scorer {
  const { letterAt, tilePoints, letterMultiplier, wordMultiplier } = board;
  const { crossLength, crossPoints, letterPoints } = board;
  const newLetters = new Int8Array(SQUARES);
  const tilesLeft = new Int32Array(MAX_LETTERS);
  /** By letter: how many the rack had before the search put any down. */
  const onRack = new Int32Array(MAX_LETTERS);
  /** By letter: what one such tile adds to the number of a rack subset. */
  const strides = new Int32Array(MAX_LETTERS + 1);
  const leaveValues = new Int32Array(1 << SUBSET_BITS);
  /** By the number of tiles played: the highest value that the leave can have. */
  const bestLeaveValues = new Int32Array(MAX_SIDE + 1);
  /** For each new tile of the word: its letter, and the points that are lost if it is a blank. */
  const tileLetters = new Int32Array(MAX_SIDE);
  const tileScores = new Int32Array(MAX_SIDE);
  /** The fields of the packed move that stay the same wherever the word's blanks are placed. */
  const word = { first: 0, count: 0, head: 0, tail: 0 };
  let search: Search;
  let rackBlanks = 0;

  function setRack(current: Search, { letters, blanks }: Rack): void {
    if (current !== search) loadSubsets((search = current));
    for (let letter = 0; letter < MAX_LETTERS; letter++) tilesLeft[letter] = onRack[letter] = 0;
    for (const letter of letters) onRack[letter] = ++tilesLeft[letter];
    rackBlanks = blanks;
  }

  function narrowRack(letters: readonly number[], chosen: number, blanks: number): void {
    for (let at = 0; at < letters.length; at++) tilesLeft[letters[at]] = 0;
    for (let at = 0; at < letters.length; at++)
      onRack[letters[at]] = tilesLeft[letters[at]] += (chosen >> at) & 1;
    rackBlanks = blanks;
  }

  function loadSubsets({ subsets, equity, toGraph }: Search): void {
    const { kinds, whole } = subsets;
    for (let letter = 0; letter <= BLANK_INDEX; letter++) strides[letter] = 0;
    for (let kind = 0; kind < kinds.length; kind++)
      strides[kinds[kind] === BLANK ? BLANK_INDEX : toGraph[kinds[kind]]] = subsets.strides[kind];
    if (!equity) {
      leaveValues.fill(0, 0, whole + 1);
      bestLeaveValues.fill(0);
      return;
    }
    const { afterPlay, sizes } = equity;
    for (let size = 0; size <= sizes[whole]; size++) bestLeaveValues[size] = NO_CUTOFF;
    for (let used = 0; used <= whole; used++) {
      leaveValues[used] = afterPlay[whole - used];
      bestLeaveValues[sizes[used]] = higherOf(bestLeaveValues[sizes[used]], leaveValues[used]);
    }
  }

  function scoreWord(start: number, end: number, spareBlanks: number): void {
    const { firstCovered, lastCovered, filter } = search;
    const down = start < DOWN ? 0 : 1;
    if (start > firstCovered[down] || end <= lastCovered[down]) return;
    if (filter !== undefined && isWordOf(filter.graph, start, end) !== filter.isAllowList) return;

    let mainWord = 0;
    let multiplier = 1;
    let crossWords = 0;
    let count = 0;
    let head = 0;
    let tail = 0;
    let first = 0;
    let used = 0;
    for (let at = start; at < end; at++) {
      if (letterAt[at] >= 0) {
        mainWord += tilePoints[at];
        continue;
      }
      const letter = newLetters[at];
      const points = letterPoints[letter] * letterMultiplier[at];
      mainWord += points;
      used += strides[letter];
      multiplier *= wordMultiplier[at];
      if (crossLength[at] !== 0) crossWords += (crossPoints[at] + points) * wordMultiplier[at];
      if (count === 0) first = at;
      if (count++ < HEAD_LETTERS) head = (head << 5) | letter;
      else tail = (tail << 5) | letter;
    }
    // A single tile that forms two words is found in both directions, but must be listed once. The
    // play is kept in the direction of the longer word, or across if the lengths are equal.
    if (count === 1 && crossLength[first] + down > end - start) return;

    const bonus = count === search.rackSize ? search.bingoBonus : 0;
    const score = mainWord * multiplier + crossWords + bonus;
    tail <<= SUBSET_BITS;
    if (rackBlanks === 0) {
      list.add(score * search.scale + leaveValues[used], 0, first, count, head, tail | used);
    } else if (isWanted(score, count)) {
      word.first = first;
      word.count = count;
      word.head = head;
      word.tail = tail;
      placeBlanks(end, multiplier, score, used, spareBlanks);
    }
  }

  /**
   * Whether a play of `count` tiles with this score could reach the cutoff, given the best leave.
   */
  function isWanted(score: number, count: number): boolean {
    return search.isExhaustive || score * search.scale + bestLeaveValues[count] >= list.cutoff;
  }

  function isWordOf(graph: Uint32Array, start: number, end: number): boolean {
    let node = graph[FORWARD_ROOT_SLOT] | 0;
    for (let at = start; at < end && node !== NOWHERE; at++)
      node = follow(graph, node, letterAt[at] >= 0 ? letterAt[at] : newLetters[at]);
    return (graph[node + 1] & 1) === 1;
  }

  /** `fullScore` and `allReal` are the score and the rack subset that the word would have without blanks. */
  function placeBlanks(
    end: number,
    multiplier: number,
    fullScore: number,
    allReal: number,
    spareBlanks: number,
  ): void {
    let score = fullScore;
    let used = allReal;
    let blanks = 0;
    let neededBlanks = rackBlanks - spareBlanks;
    for (let at = word.first, tile = 0; at < end; at++) {
      if (letterAt[at] >= 0) continue;
      const letter = newLetters[at];
      const tileScore =
        letterPoints[letter] *
        letterMultiplier[at] *
        (multiplier + (crossLength[at] === 0 ? 0 : wordMultiplier[at]));
      // A letter that the rack does not have at all must be a blank.
      if (onRack[letter] === 0) {
        score -= tileScore;
        used += strides[BLANK_INDEX] - strides[letter];
        blanks |= 1 << tile;
        neededBlanks--;
      }
      tileLetters[tile] = letter;
      tileScores[tile++] = tileScore;
    }
    if (neededBlanks + spareBlanks === 0) addWithBlanks(score, used, blanks);
    else chooseBlanks(0, score, used, blanks, neededBlanks, spareBlanks);
  }

  /**
   * Tries each way to turn the word's new tiles into blanks, starting at tile number `from`. The
   * `neededBlanks` must stand for letters of which the rack has too few. The `spareBlanks` may
   * stand for any letter, or stay on the rack.
   */
  function chooseBlanks(
    from: number,
    score: number,
    used: number,
    blanks: number,
    neededBlanks: number,
    spareBlanks: number,
  ): void {
    if (!isWanted(score, word.count)) return;
    if (neededBlanks === 0) addWithBlanks(score, used, blanks);
    if (neededBlanks + spareBlanks === 0) return;
    for (let tile = from; tile < word.count; tile++) {
      const letter = tileLetters[tile];
      const isShort = tilesLeft[letter] < 0 ? 1 : 0;
      if (onRack[letter] === 0 || isShort + spareBlanks === 0) continue;
      tilesLeft[letter]++;
      chooseBlanks(
        tile + 1,
        score - tileScores[tile],
        used - strides[letter] + strides[BLANK_INDEX],
        blanks | (1 << tile),
        neededBlanks - isShort,
        spareBlanks - 1 + isShort,
      );
      tilesLeft[letter]--;
    }
  }

  function addWithBlanks(score: number, used: number, blanks: number): void {
    const value = score * search.scale + leaveValues[used];
    list.add(value, blanks, word.first, word.count, word.head, word.tail | used);
    if ((list.total & CHECKPOINT_MASK) === 0) search.checkpoint();
  }

  return { newLetters, tilesLeft, leaveValues, setRack, narrowRack, scoreWord };
}
