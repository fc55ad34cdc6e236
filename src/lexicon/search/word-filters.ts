// Each filter runs down a list of word ids, moves those that pass to its front, and returns how many.
// Whether a word passes is hard to predict, so each id is written first and then kept or not, with no branch.
import type { Letter } from '../../rules/tile';
import * as graphNodes from '../graph/nodes';
import type { WordTable } from '../graph/word-table';
import { RARE } from '../marks';
import { byGuess } from './guess-filter';
import { byEveryLetter } from './letter-scan';
import { memoOf } from './memo';
import { inBatches } from './word-pattern';
import type { WordSearch } from './word-query';

// Local constants let V8 inline these.
const { follow, FORWARD_ROOT_SLOT } = graphNodes;

const oneIfZero = (bits: number): number => ((bits | -bits) >>> 31) ^ 1;

/** Whether a list that already fits the rack, the lengths and the first places needs no more filtering. */
export const hasNoFilters = ({ needed, common, notIn, guesses }: WordSearch): boolean =>
  needed === 0 && !common && !notIn && guesses.length === 0;

/** The quickest come first. If the search sorts by points, they are left in `keys`. */
export function filterWords(
  search: WordSearch,
  table: WordTable,
  listed: Int32Array,
  keys: Int32Array,
): number {
  const { rack, allowedAt, endsWith, patterns, common, notIn } = search;
  let ids = listed;
  const keep = (count: number): void => {
    search.checkpoint?.();
    ids = ids.subarray(0, count);
  };
  keep(byLengthAndLetters(table, ids, search));
  if (common) keep(byBeingCommon(table, ids));
  for (const guess of search.guesses) keep(byGuess(table, ids, guess));
  if (notIn) keep(byOtherLexicon(table, ids, notIn));
  if (endsWith.length > 0) keep(byEnding(table, ids, endsWith));
  if (rack || patterns.length + allowedAt.length > 0 || search.sort === 'points')
    for (const batch of inBatches(patterns)) keep(byEveryLetter(table, ids, search, batch, keys));
  return ids.length;
}

function byLengthAndLetters(
  { starts, masks }: WordTable,
  ids: Int32Array,
  search: WordSearch,
): number {
  const { minLength, maxLength, needed } = search;
  const telling = needed | search.excluded;
  if ((needed & search.excluded) !== 0) return 0;
  let count = 0;
  for (let at = 0; at < ids.length; at++) {
    const id = (ids[count] = ids[at]);
    const length = (starts[id + 1] - starts[id]) | 0;
    count += oneIfZero(
      (((length - minLength) | (maxLength - length)) >> 31) | ((masks[id] & telling) ^ needed),
    );
  }
  return count;
}

function byBeingCommon({ marks }: WordTable, ids: Int32Array): number {
  const rare = RARE;
  let count = 0;
  for (let at = 0; at < ids.length; at++) count += oneIfZero(marks[(ids[count] = ids[at])] & rare);
  return count;
}

/** Every word is at least as long as the ending. */
function byEnding(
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

const [UNKNOWN, LISTED, NOT_LISTED] = [0, 2, 3];

function byOtherLexicon(
  table: WordTable,
  ids: Int32Array,
  other: NonNullable<WordSearch['notIn']>,
): number {
  const { starts, letters } = table;
  const { nodes } = other.lexicon;
  const known = memoOf(table, other.lexicon, Uint8Array);
  let count = 0;
  for (let at = 0; at < ids.length; at++) {
    const id = (ids[count] = ids[at]);
    if (known[id] === UNKNOWN) {
      let node = nodes[FORWARD_ROOT_SLOT];
      for (let place = starts[id]; place < starts[id + 1]; place++) {
        const letter = other.letters[letters[place]];
        node = letter < 0 ? graphNodes.NOWHERE : follow(nodes, node, letter);
      }
      known[id] = (nodes[node + 1] & 1) === 1 ? LISTED : NOT_LISTED;
    }
    count += known[id] & 1;
  }
  return count;
}
