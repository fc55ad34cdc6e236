// The word graph of Woogles, Macondo and MAGPIE: nodes of 32 bits, whose letters are numbers of tiles.
import type { Alphabet } from '../../../rules/alphabet';
import { isInDefaultLanguage } from '../../../rules/language';
import { FormatError, type Reading } from '../reading';
import type { Source } from '../source';
import { shareOf } from '../text/shapes';
import { askForTiles, isEnglish, labelsOf, variantOfName } from './tiles';
import { checkGraph, damaged, entriesOf, sampleGraph, walkGraph, type Nodes } from './walk';

const NODE_BYTES = 4;
const SEPARATOR = -1;

export function readKwg(source: Source): Reading[] {
  const { bytes } = source.file;
  if (bytes.length % NODE_BYTES !== 0)
    throw damaged('it ends inside a node, so it may be cut short');
  const nodes: Nodes = {
    count: bytes.length / NODE_BYTES,
    childOf: (node) => bytes.readUInt32LE(node * NODE_BYTES) & 0x3fffff,
    letterOf: (node) => bytes[node * NODE_BYTES + 3] - 1,
    isLast: (node) => (bytes[node * NODE_BYTES + 2] & 0x40) !== 0,
    endsWord: (node) => (bytes[node * NODE_BYTES + 2] & 0x80) !== 0,
  };
  const { wordCount, letters } = checkGraph(nodes);
  if (letters.has(SEPARATOR)) throw damaged('a word has the tile 0');
  if (!nodes.isLast(nodes.count - 1)) throw damaged('its last nodes are missing');
  const sample = sampleGraph(nodes, wordCount);
  const isSorted = (word: number[]): boolean =>
    word.every((letter, at) => at === 0 || word[at - 1] <= letter);
  if (/\.kad\b/i.test(source.file.name) || (sample.length > 50 && sample.every(isSorted)))
    throw new FormatError(
      "it holds each word's sorted letters, as a .kad file does, and no words; use the .kwg file",
    );
  checkAgainstSecondGraph(nodes, sample, wordCount);
  requireTiles(source, sample, Math.max(...letters) + 1);
  const { forms } = source.context.alphabet;
  return [{ entries: () => entriesOf(nodes, labelsOf(forms.map(({ letter }) => letter))) }];
}

/** The file has no checksum. But its second graph, if it has one, holds every word backwards. */
function checkAgainstSecondGraph(
  nodes: Nodes,
  sample: readonly number[][],
  wordCount: number,
): void {
  const { count, childOf, letterOf, isLast, endsWord } = nodes;
  const hasBackwards = (word: readonly number[]): boolean => {
    let node = 1;
    for (let at = word.length - 1; at >= 0; at--) {
      node = childOf(node);
      if (node === 0) return false;
      for (const end = Math.min(count - 1, node + 64); letterOf(node) !== word[at]; node++)
        if (isLast(node) || node === end) return false;
    }
    return endsWord(node);
  };
  if (childOf(1) === childOf(0) || shareOf(sample, hasBackwards) < 0.5) return;
  const counts = new Map<number, number>();
  const countBackwards = (first: number, depth: number): number => {
    let words = counts.get(first);
    if (words !== undefined || first === 0 || depth > 64) return words ?? 0;
    words = 0;
    counts.set(first, NaN);
    for (let node = first, isDone = false; !isDone && node < first + 64; isDone = isLast(node++))
      if (letterOf(node) !== SEPARATOR)
        words += Number(endsWord(node)) + countBackwards(childOf(node), depth + 1);
    counts.set(first, words);
    return words;
  };
  let agree = countBackwards(childOf(1), 1) === wordCount;
  for (const word of walkGraph(nodes)) if (!(agree &&= hasBackwards(word))) break;
  if (!agree) throw damaged('its two graphs do not hold the same words');
}

/** The same numbers spell other words with other tiles, so a doubt about the tiles stops the import. */
function requireTiles(source: Source, sample: readonly number[][], tileCount: number): void {
  const { file, context } = source;
  const spell = (alphabet: Alphabet): string[] => sample.map((word) => alphabet.spell(word));
  const show = (alphabet: Alphabet): string | undefined =>
    alphabet.size < tileCount
      ? undefined
      : `${spell(alphabet)
          .filter((_, at) => at % 100 === 0 || sample.length < 100)
          .slice(0, 5)
          .join(', ')}…`;
  const ask = (why: string): Error => askForTiles(source, why, show);
  if (!context.areTilesChosen) throw ask('neither the file nor its name says whose tiles it means');
  if (context.alphabet.size < tileCount)
    throw ask(
      `it has ${tileCount} tiles, and these are ${context.alphabet.size}; it is for other tiles, or damaged`,
    );
  if (context.force) return;
  const spellsAlike = ({ labels }: Alphabet): boolean =>
    labels.join() === context.alphabet.labels.join();
  const named = variantOfName(file.name, context.variants ?? []);
  if (named && !spellsAlike(named.alphabet))
    throw askForTiles(
      source,
      `its name is that of a list for the tiles of ${named.id}`,
      show,
      true,
    );
  const latin = context.variants?.find(isInDefaultLanguage)?.alphabet;
  const readsAsEnglish =
    latin !== undefined && latin.size >= tileCount && isEnglish(spell(latin), context);
  if (latin && readsAsEnglish && sample.length > 50 && !spellsAlike(latin))
    throw askForTiles(source, 'its words are English, which these tiles would garble', show, true);
  if (
    context.english &&
    !readsAsEnglish &&
    isInDefaultLanguage(context) &&
    latin &&
    spellsAlike(latin)
  )
    throw askForTiles(source, 'with English tiles, its words are not English', show, true);
}
