// Each pass filters a list of word ids in place: it moves the ids that it keeps to the front, and
// returns how many. A processor cannot predict which words are kept, so a pass avoids branching: it
// always writes the id, and then adds 1 or 0 to the count.
import type { Letter } from '../../rules/tile';
import * as graphNodes from '../graph/nodes';
import type { WordTable } from '../graph/word-table';
import type { Lexicon } from '../lexicon';
import { RARE } from '../marks';
import type { Pass } from './demands';
import { filledMemoOf } from './memo';

// Local constants let V8 inline these.
const { follow, FORWARD_ROOT_SLOT } = graphNodes;

const oneIfZero = (bits: number): number => Math.clz32(bits) >> 5;

export function byLength(
  { starts }: WordTable,
  ids: Int32Array,
  least: number,
  most: number,
): number {
  // Bit n says whether the length n is wanted.
  const lengths = (-1 << least) & ~(-2 << most);
  let count = 0;
  for (let at = 0; at < ids.length; at++) {
    const id = (ids[count] = ids[at]);
    count = (count + ((lengths >> (starts[id + 1] - starts[id])) & 1)) | 0;
  }
  return count;
}

/**
 * Keeps the words for which `column[id] & tested` equals `wanted`. A processor may delay each read
 * until it knows the address of the previous write, so the loop reads four words before it writes
 * any.
 */
export function byBits(
  column: Int32Array,
  ids: Int32Array,
  tested: number,
  wanted: number,
): number {
  let [at, count] = [0, 0];
  for (const end = ids.length - 3; at < end; at += 4) {
    const a = ids[at],
      b = ids[at + 1],
      c = ids[at + 2],
      d = ids[at + 3];
    const afterA = (count + oneIfZero((column[a] & tested) ^ wanted)) | 0;
    const afterB = (afterA + oneIfZero((column[b] & tested) ^ wanted)) | 0;
    const afterC = (afterB + oneIfZero((column[c] & tested) ^ wanted)) | 0;
    const afterD = (afterC + oneIfZero((column[d] & tested) ^ wanted)) | 0;
    ids[count] = a;
    ids[afterA] = b;
    ids[afterB] = c;
    ids[afterC] = d;
    count = afterD;
  }
  for (; at < ids.length; at++) if ((column[ids[at]] & tested) === wanted) ids[count++] = ids[at];
  return count;
}

export function byBeingCommon({ marks }: WordTable, ids: Int32Array): number {
  const rare = RARE;
  let count = 0;
  for (let at = 0; at < ids.length; at++) count += oneIfZero(marks[(ids[count] = ids[at])] & rare);
  return count;
}

/** The caller must already have dropped any word that is shorter than the ending. */
export function byEnding(
  { starts, letters }: WordTable,
  ids: Int32Array,
  ending: readonly Letter[],
): number {
  let count = 0;
  for (let at = 0; at < ids.length; at++) {
    const from = starts[(ids[count] = ids[at]) + 1] - ending.length;
    let differences = 0;
    for (let place = 0; place < ending.length; place++)
      differences |= letters[from + place] ^ ending[place];
    count += oneIfZero(differences);
  }
  return count;
}

const [DROPPED, KEPT] = [1, 2];

/**
 * Filters by a slow test, and caches each word's result. `subject` is what the result depends on.
 */
export function byRememberedTest(
  table: WordTable,
  ids: Int32Array,
  subject: object,
  keeps: (id: number) => boolean,
): number {
  const known = filledMemoOf(table, subject, ids, (id) => (keeps(id) ? KEPT : DROPPED));
  return byBits(known, ids, KEPT, KEPT);
}

/**
 * Keeps the words that the other lexicon lacks. `labels` maps the table's letter numbers to text.
 */
export const byOtherLexicon =
  (other: Lexicon, labels: readonly string[]): Pass =>
  (table, ids) => {
    const { starts, letters } = table;
    const graph = other.loaded();
    const inOther = labels.map((label) => other.alphabet.labels.indexOf(label));
    return byRememberedTest(table, ids, graph, (id) => {
      let node = graph.nodes[FORWARD_ROOT_SLOT];
      for (let at = starts[id]; at < starts[id + 1]; at++) {
        const letter = inOther[letters[at]];
        node = letter < 0 ? graphNodes.NOWHERE : follow(graph.nodes, node, letter);
      }
      return (graph.nodes[node + 1] & 1) === 0;
    });
  };
