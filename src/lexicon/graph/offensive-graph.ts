// A graph of a lexicon's offensive words alone. It is so small that a search for plays can read each
// word that it finds in it, and so keep the lexicon's own graph and its indexes as they are.
import type { Lexicon } from '../lexicon';
import { WordSet } from '../word-set';
import { buildGraph } from './build';
import { wordAt } from './word-table';

const graphs = new WeakMap<Lexicon, Uint32Array>();

export function offensiveGraph(lexicon: Lexicon): Uint32Array {
  const graph = graphs.get(lexicon) ?? build(lexicon);
  graphs.set(lexicon, graph);
  return graph;
}

function build(lexicon: Lexicon): Uint32Array {
  const { words } = lexicon.loaded();
  const set = new WordSet();
  for (let id = words.offensive.indexOf(1); id >= 0; id = words.offensive.indexOf(1, id + 1))
    set.add(wordAt(words, id));
  return buildGraph(set);
}
