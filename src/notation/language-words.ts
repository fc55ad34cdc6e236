// A language's own words, from `data/language-words`. The README there says what each group is for.
import { readdirSync, readFileSync } from 'node:fs';
import { inPackage } from '../paths';

export type WordGroup =
  | 'abbreviations'
  | 'real-words'
  | 'pronouns'
  | 'list-titles'
  | 'heading-phrases'
  | `${'word' | 'definition' | 'status' | 'other'}-columns`
  | 'list-keys'
  | 'yes'
  | 'no'
  | 'no-value'
  | 'parts-of-speech'
  | 'articles'
  | 'small-words'
  | 'unfinished'
  | 'no-definition'
  | 'blank'
  | 'blanks'
  | 'one-blank'
  | 'two-blanks'
  | 'a-blank'
  | 'some-blanks'
  | 'and'
  | 'no-tiles'
  | 'all-tiles'
  | 'about-tiles';

const FOLDER = 'language-words';

const GROUPS = readdirSync(inPackage('data', FOLDER))
  .filter((file) => file.endsWith('.txt'))
  .flatMap((file) => {
    const text = readFileSync(inPackage('data', FOLDER, file), 'utf8');
    return [...text.matchAll(/\[(.+)\]([^[]*)/g)].map(([, group, entries]) => ({
      language: file.replace('.txt', ''),
      group,
      words: entries.trim().split(/\s*[,\n]\s*/),
    }));
  });

/** The words of a group, in lower case: those of one language or, if none is named, of all. */
export const languageWords = (group: WordGroup, language?: string): string[] =>
  GROUPS.filter((found) => found.group === group)
    .filter((found) => language === undefined || found.language === language.toLowerCase())
    .flatMap(({ words }) => words);

/** The source of a regular expression for any word of these groups. The longest word wins. */
export function anyWordOf(...groups: WordGroup[]): string {
  const words = new Set(groups.flatMap((group) => languageWords(group)));
  return `(?:${[...words].sort((a, b) => b.length - a.length).join('|')})`;
}

/** Matches a text that is just one word of these groups, in any letter case. */
export const wholeWordOf = (...groups: WordGroup[]): RegExp =>
  new RegExp(`^${anyWordOf(...groups)}$`, 'iu');
