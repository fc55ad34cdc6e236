// Each pass runs down a list of word ids, moves those that it keeps to the front, and returns how many.
// Whether a word is kept is hard to predict, so each id is written first and then counted or not, with no branch.
import type { Letter } from '../../rules/tile';
import * as graphNodes from '../graph/nodes';
import type { WordTable } from '../graph/word-table';
import type { Lexicon } from '../lexicon';
import { RARE } from '../marks';
import type { Pass } from './demands';
import { memoOf } from './memo';

// Local constants let V8 inline these.
const { follow, FORWARD_ROOT_SLOT } = graphNodes;

const oneIfZero = (bits: number): number => ((bits | -bits) >>> 31) ^ 1;

export function byBeingCommon({ marks }: WordTable, ids: Int32Array): number {
  const rare = RARE;
  let count = 0;
  for (let at = 0; at < ids.length; at++) count += oneIfZero(marks[(ids[count] = ids[at])] & rare);
  return count;
}

/** Every word is at least as long as the ending. */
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

const [DROPPED, KEPT] = [2, 3];

/** For a slow test, which is then made only once for each word. `subject` is what its result depends on. */
export function byRememberedTest(
  table: WordTable,
  ids: Int32Array,
  subject: object,
  keeps: (id: number) => boolean,
): number {
  const known = memoOf(table, subject, Uint8Array);
  let count = 0;
  for (let at = 0; at < ids.length; at++) {
    const id = (ids[count] = ids[at]);
    count += (known[id] ||= keeps(id) ? KEPT : DROPPED) & 1;
  }
  return count;
}

/** Keeps the words that the other lexicon lacks. `labels` has the letters that the table's numbers stand for. */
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
