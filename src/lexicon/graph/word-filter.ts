// A search for plays hides words by looking up each word that it finds in a second, small graph.
// That way, the lexicon's own graph and indexes serve every search unchanged.
import type { Lexicon } from '../lexicon';
import { RARE, type Marks } from '../marks';
import { WordSet } from '../word-set';
import { buildGraph } from './build';
import { wordAt } from './word-table';

export interface WordFilter {
  readonly graph: Uint32Array;
  /** True if the graph holds the allowed words, and false if it holds the forbidden words. */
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
  // The graph stores whichever group is smaller. Most words are rare, so a filter for rare words
  // lists the allowed ones. Few are offensive or sensitive, so any other filter lists the forbidden
  // ones.
  const isAllowList = (hidden & RARE) !== 0;
  const { words } = lexicon.loaded();
  const set = new WordSet();
  words.marks.forEach((marks, id) => {
    if (((marks & hidden) === 0) === isAllowList) set.add(wordAt(words, id));
  });
  return { graph: buildGraph(set), isAllowList };
}
