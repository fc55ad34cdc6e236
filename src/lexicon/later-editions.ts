// The built-in lists are old. These are the words of two and three letters that later editions add.
import { readFileSync } from 'node:fs';
import { inPackage } from '../paths';

type LaterWordsFile = Record<string, { edition: string; words: string }>;

const file = readFileSync(inPackage('data', 'later-words.json'), 'utf8');

const BY_LEXICON = new Map(
  Object.entries(JSON.parse(file) as LaterWordsFile).map(([id, { edition, words }]) => [
    id,
    { edition, words: new Set(words.split(' ')) },
  ]),
);

/** The name of a later edition of this lexicon that adds the word. */
export function laterEditionOf(lexiconId: string, word: string): string | undefined {
  const later = BY_LEXICON.get(lexiconId);
  return later?.words.has(word) ? later.edition : undefined;
}
