import { buildGraph } from '../../src/lexicon/graph/build';
import { countBits, HEADER_SIZE } from '../../src/lexicon/graph/nodes';
import { WordSet } from '../../src/lexicon/word-set';
import { classic, openLexicon } from '../support/fixtures';

function nodesOf(graph) {
  const nodes = [];
  for (let node = HEADER_SIZE; node < graph.length; node += 2 + countBits(graph[node])) {
    nodes.push(graph.subarray(node, node + 2 + countBits(graph[node])).join());
  }
  return nodes;
}

test('words that end alike share their nodes', () => {
  // Forwards: the root, then AT, T and the end. Backwards: the root; before T, A and AT; and
  // one each for C or B and for CA or BA. CAT and BAT reach the same end node as forwards.
  expect(nodesOf(buildGraph(WordSet.of(classic.alphabet, ['CAT', 'BAT'])))).toHaveLength(4 + 4 + 2);
});

test('the stored graph is minimal, and lies in memory that threads can share', () => {
  const graph = openLexicon('twl06').graph();
  const nodes = nodesOf(graph);
  expect(new Set(nodes).size).toBe(nodes.length);
  expect(Object.prototype.toString.call(graph.buffer)).toBe('[object SharedArrayBuffer]');
});
