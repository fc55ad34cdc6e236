// The word graph of Woogles, Macondo and MAGPIE: nodes of 32 bits, whose letters are numbers of tiles.
import type { Alphabet } from '../../../rules/alphabet';
import { isInDefaultLanguage } from '../../../rules/language';
import type { Variant } from '../../../rules/variant';
import { FormatError, type Reading } from '../reading';
import type { Source } from '../source';
import { sampleWords, shareOf } from '../text/shapes';
import { askForTiles, isEnglish, variantOfName } from './tiles';
import { checkGraph, damaged, readGraph, sampleGraph, walkGraph, type Nodes } from './walk';

const NODE_BYTES = 4;
/** Tile 0, which only the second graph uses, between the two parts of a word. */
const SEPARATOR = -1;

export function readKwg(source: Source): Reading {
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
  const tiles = source.context.alphabet.forms.map(({ letter }) => letter);
  return readGraph(nodes, tiles);
}

/** The file has no checksum. But its second graph, if it has one, holds every word backwards. */
function checkAgainstSecondGraph(nodes: Nodes, sample: number[][], wordCount: number): void {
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
  const { alphabet, variants = [] } = context;
  const spell = (tiles: Alphabet): string[] => sample.map((word) => tiles.spell(word));
  const spellsAlike = (a: Alphabet, b: Alphabet): boolean => spell(a).join() === spell(b).join();
  const fitting = variants.filter((variant) => variant.alphabet.size >= tileCount);
  const classic = fitting.find(({ id }) => id === 'classic');
  const english = classic && isEnglish(spell(classic.alphabet), context) ? classic : undefined;
  const named = variantOfName(file.name, fitting);
  const shown = sampleWords(sample, sample.length, 5);
  const show = (variant: Variant): string =>
    `${shown.map((word) => variant.alphabet.spell(word)).join(', ')}…`;
  const foreign = fitting.filter((other) => !context.english || !isInDefaultLanguage(other));
  const ask = (why: string, among = english ? [english] : foreign): Error =>
    askForTiles(why, among, show);

  if (!context.areTilesChosen) throw ask('neither the file nor its name says whose tiles it means');
  if (alphabet.size < tileCount)
    throw ask(
      `it uses ${tileCount} tiles, and the set has ${alphabet.size}, so it is for another set or is damaged`,
    );
  if (context.force) return;
  const forceHint = '--force imports it as it is';
  if (english && sample.length > 50 && !spellsAlike(english.alphabet, alphabet))
    throw ask(`its words are English, which these tiles would garble; ${forceHint}`);
  if (named && !spellsAlike(named.alphabet, alphabet))
    throw ask(`its name is that of a list for other tiles; ${forceHint}`, [named]);
  if (classic && !english && context.english && isInDefaultLanguage(context))
    throw ask(`with English tiles its words are not English; ${forceHint}`);
}
