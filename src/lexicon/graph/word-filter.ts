// A search for plays leaves out marked words by reading each word that it finds in a second, small
// graph. The lexicon's own graph and its indexes then serve every search unchanged.
import type { Lexicon } from '../lexicon';
import { RARE, type Marks } from '../marks';
import { WordSet } from '../word-set';
import { buildGraph } from './build';
import { wordAt } from './word-table';

export interface WordFilter {
  readonly graph: Uint32Array;
  /** True if the graph has the words that a play may form, and false if it has those that it may not. */
  readonly isAllowList: boolean;
}

const known = new WeakMap<Lexicon, Map<Marks, WordFilter>>();

/** The filter that lets through only words with none of the `hidden` marks. */
export function wordFilter(lexicon: Lexicon, hidden: Marks): WordFilter {
  const byMarks = known.get(lexicon) ?? new Map<Marks, WordFilter>();
  const filter = byMarks.get(hidden) ?? build(lexicon, hidden);
  known.set(lexicon, byMarks.set(hidden, filter));
  return filter;
}

function build(lexicon: Lexicon, hidden: Marks): WordFilter {
  // Most words are rare and few are unfit, so this choice keeps the graph small.
  const isAllowList = (hidden & RARE) !== 0;
  const { words } = lexicon.loaded();
  const set = new WordSet();
  words.marks.forEach((marks, id) => {
    if (((marks & hidden) === 0) === isAllowList) set.add(wordAt(words, id));
  });
  return { graph: buildGraph(set), isAllowList };
}
