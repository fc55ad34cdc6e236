// What today's editions changed in the two old editions that are built in.
import { readFileSync } from 'node:fs';
import { inPackage } from '../paths';
import type { Edition } from './editions';

/** Every word that an edition dropped. Of those that it added, the everyday ones and all of up to four letters. */
export interface LaterWords {
  readonly edition: string;
  readonly added: ReadonlySet<string>;
  readonly dropped: ReadonlySet<string>;
}

type LaterWordsFile = Record<string, Record<keyof LaterWords, string>>;

const file = readFileSync(inPackage('data', 'later-words.json'), 'utf8');

/** By the id of the old edition. */
export const LATER_WORDS: ReadonlyMap<string, LaterWords> = new Map(
  Object.entries(JSON.parse(file) as LaterWordsFile).map(([id, { edition, added, dropped }]) => [
    id,
    { edition, added: new Set(added.split(' ')), dropped: new Set(dropped.split(' ')) },
  ]),
);

/** The name of a later edition that adds the word to this one. */
export function laterEditionOf(edition: Edition | undefined, word: string): string | undefined {
  const later = edition && LATER_WORDS.get(edition.recordNames[0]);
  return later?.added.has(word) ? later.edition : undefined;
}
