import { readList, Refusal } from '../../src/lexicon/import/read-list';
import { classic, variants } from './fixtures';

/** Reads a file's content as an import would. `options` holds the reading options and the context alike. */
export function read(
  content,
  { name = 'list.txt', variant = 'classic', ...options } = {} as never,
) {
  const { alphabet, language } = variants.get(variant) ?? classic;
  const context = { alphabet, language, variants: [...variants.values()], ...options };
  const list = readList({ name, bytes: Buffer.from(content) }, options, context);
  return {
    words: [...list.words].map((word) => context.alphabet.spell([...word])).sort(),
    definitions: [...list.definitions].map(([word, found]) => [
      word,
      found.map(({ definition }) => definition),
    ]),
    skipped: Object.fromEntries([...list.skipped].map(([why, { count }]) => [why, count])),
  };
}

/** The message of a refusal, and the words that each of the commands that it offers would import. */
export function refusal(content, options = {}) {
  try {
    read(content, options);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { message, firstLines, offers } = error;
    const follow = ({ options: added }) =>
      read(content, { ...options, ...added, areTilesChosen: true }).words;
    return { message, firstLines, offers, outcomes: offers.map(follow) };
  }
  throw new Error('The file was imported.');
}
