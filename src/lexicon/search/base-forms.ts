// Tells a word in its own right from one that is merely a plural, a verb's form or a comparative.
import { isInDefaultLanguage } from '../../rules/language';
import { wordAt } from '../graph/word-table';
import type { Lexicon } from '../lexicon';
import type { Pass } from './demands';
import { byRememberedTest } from './passes';

type IsListed = (word: string) => boolean;

/** The ways in which a definition says that its word is a form of another. */
const POINTS_TO_ANOTHER_WORD = [
  /\b(?:plural|past tense|participle|comparative|superlative) of\b/i,
  /^(?:the form of "be"|says ")/,
  // The definitions of the tournament lists: `CAT, a small mammal [n]` and `<cat=n> [n]`.
  /^(?:\(.*?\) )?\p{Lu}{2,}, .*\]$/u,
  /^<\p{L}+=\p{L}+>/u,
];

/**
 * The endings of inflected English words. `bases` has what the base form may end with instead. `$1`
 * undoes a doubled consonant.
 */
const ENDINGS: readonly {
  readonly ending: RegExp;
  readonly bases: readonly string[];
  /**
   * If given, the list must also have the word with one of these endings instead: HOPED needs
   * HOPING.
   */
  readonly siblings?: readonly string[];
}[] = [
  { ending: /(?<!S)S$/, bases: [''] },
  { ending: /(?<=[SXZO]|[CS]H)ES$/, bases: ['', 'IS'] },
  { ending: /IE[SD]$/, bases: ['Y'] },
  { ending: /VES$/, bases: ['F', 'FE'] },
  { ending: /ICES$/, bases: ['IX', 'EX'] },
  { ending: /MEN$/, bases: ['MAN'] },
  { ending: /AE$/, bases: ['A'] },
  { ending: /(?<=...)I$/, bases: ['US'] },
  { ending: /(?<=...)A$/, bases: ['UM'] },
  { ending: /ED$/, bases: ['', 'E'], siblings: ['ING', 'EING'] },
  { ending: /ING$/, bases: ['', 'E'], siblings: ['S', 'ES', 'ED'] },
  { ending: /(?<=[^AEIOU])YING$/, bases: ['Y', 'IE'] },
  { ending: /ER$/, bases: ['', 'E'], siblings: ['EST'] },
  { ending: /EST$/, bases: ['', 'E'], siblings: ['ER'] },
  { ending: /IE(?:R|ST)$/, bases: ['Y', 'EY'] },
  { ending: /(?:([^AEIOU])\1|(C)K)(?:ED|ING|EST)$/, bases: ['$1$2'] },
  { ending: /([^AEIOU])\1ER$/, bases: ['$1'], siblings: ['$1$1EST'] },
];

/** The listed words that an English word could be an inflection of, going by its spelling alone. */
const basesBySpelling = (word: string, isListed: IsListed): string[] =>
  ENDINGS.flatMap(({ ending, bases, siblings }) => {
    if (!ending.test(word)) return [];
    const listedWith = (endings: readonly string[]): string[] =>
      endings.map((other) => word.replace(ending, other)).filter(isListed);
    return siblings && listedWith(siblings).length === 0 ? [] : listedWith(bases);
  });

function isBaseForm(lexicon: Lexicon, word: string, isListed: IsListed): boolean {
  const senses = lexicon.senses(word);
  // MODEST only looks like a form of MOD, as MODESTLY shows.
  const isComparative =
    /E(?:R|ST)$/.test(word) &&
    senses.some(({ lemma, partOfSpeech }) => lemma !== word && partOfSpeech === 'adjective') &&
    !isListed(`${word}LY`);
  const own = senses.filter(
    ({ lemma, partOfSpeech, text }) =>
      lemma === word &&
      !POINTS_TO_ANOTHER_WORD.some((form) => form.test(text)) &&
      // A dictionary may define BIGGER as "large relative to something else", which is no sense of its own.
      !(isComparative && (partOfSpeech === 'adjective' || partOfSpeech === 'adverb')),
  );
  if (senses.length > 0 && own.length === 0) return false;
  // A sense with no part of speech comes from a plain word list, which may repeat the definition of
  // CAT under CATS. Only such senses, in English, need the checks below.
  if (!isInDefaultLanguage(lexicon) || own.some(({ partOfSpeech }) => partOfSpeech)) return true;
  const bases = basesBySpelling(word, isListed);
  // A word that has a plural, as BUILDING does, is a noun in its own right.
  if (senses.length === 0)
    return bases.length === 0 || (!word.endsWith('S') && isListed(`${word}S`));
  const repeated = bases.flatMap((base) => lexicon.senses(base).map(({ text }) => text));
  return own.some(({ text }) => !repeated.includes(text));
}

/** Keeps only base forms. `labels` maps the table's letter numbers to text. */
export const byBaseForm =
  (lexicon: Lexicon, labels: readonly string[], checkpoint?: () => void): Pass =>
  (table, ids) => {
    const spell = (id: number): string =>
      wordAt(table, id).reduce((word, letter) => word + labels[letter], '');
    // A word that house rules add may be a form of another such word.
    const house = table === lexicon.loaded().words ? [] : Array.from(table.masks.keys(), spell);
    const isListed: IsListed = (word) => lexicon.has(word) || house.includes(word);
    return byRememberedTest(table, ids, lexicon, (id) => {
      checkpoint?.();
      return isBaseForm(lexicon, spell(id), isListed);
    });
  };
