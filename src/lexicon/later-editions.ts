// The words that today's editions have added to, or dropped from, the two old built-in editions.
import { readFileSync } from 'node:fs';
import { inPackage } from '../paths';
import type { Edition } from './editions';

/**
 * `dropped` has every word that the later edition dropped. `added` has only some of its new words:
 * the everyday ones, and all those of up to four letters.
 */
export interface LaterWords {
  readonly edition: string;
  readonly added: ReadonlySet<string>;
  readonly dropped: ReadonlySet<string>;
}

type LaterWordsFile = Record<string, Record<keyof LaterWords, string>>;

const file = readFileSync(inPackage('data', 'later-words.json'), 'utf8');

/** The key is the id of the old edition. */
export const LATER_WORDS: ReadonlyMap<string, LaterWords> = new Map(
  Object.entries(JSON.parse(file) as LaterWordsFile).map(([id, { edition, added, dropped }]) => [
    id,
    { edition, added: new Set(added.split(' ')), dropped: new Set(dropped.split(' ')) },
  ]),
);

/**
 * The name of the later edition that is known to have added this word to `edition`, if there is
 * one.
 */
export function laterEditionOf(edition: Edition | undefined, word: string): string | undefined {
  const later = edition && LATER_WORDS.get(edition.recordNames[0]);
  return later?.added.has(word) ? later.edition : undefined;
}
