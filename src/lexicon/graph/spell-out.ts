import type { Alphabet } from '../../rules/alphabet';
import { follow, FORWARD_ROOT_SLOT, NOWHERE } from './nodes';

/**
 * Calls `visit` with every word of a graph, in the alphabet's order or, with `byBytes`, in the
 * order in which SQLite sorts text.
 */
export function spellOut(
  graph: Uint32Array,
  { labels }: Alphabet,
  order: 'byAlphabet' | 'byBytes',
  visit: (word: string) => void,
): void {
  const letters = [...labels.keys()];
  if (order === 'byBytes')
    letters.sort((a, b) => Buffer.compare(Buffer.from(labels[a]), Buffer.from(labels[b])));
  const walk = (node: number, prefix: string): void => {
    if (graph[node + 1] & 1) visit(prefix);
    if (graph[node] === 0) return;
    for (const letter of letters) {
      const child = follow(graph, node, letter);
      if (child !== NOWHERE) walk(child, prefix + labels[letter]);
    }
  };
  walk(graph[FORWARD_ROOT_SLOT], '');
}
