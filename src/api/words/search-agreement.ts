// Refuses a word search whose fields contradict each other, whatever the words are.
import { fixedLength, leadOf } from '../../lexicon/search/word-pattern';
import type { WordQuery } from '../../lexicon/search/word-query';
import type { Guess } from '../../notation/guesses';
import type { Alphabet } from '../../rules/alphabet';
import { counted } from '../../rules/wording';
import { badRequest, unprocessable } from '../shared/errors/problem';
import type { WordSearchQuery } from './types';

export function checkAgreement(
  alphabet: Alphabet,
  query: WordSearchQuery,
  wanted: WordQuery,
): void {
  checkLengths(query, wanted);
  checkNotAt(alphabet, query, wanted);
  checkExcludes(alphabet, wanted);
  for (const guess of wanted.guesses ?? []) checkGuess(alphabet, query, wanted, guess);
}

/** What a player calls each filter. */
const IN_WORDS = {
  length: 'the length',
  minLength: 'the shortest length',
  maxLength: 'the longest length',
  pattern: 'the pattern',
  startsWith: 'the start',
  endsWith: 'the end',
  contains: 'the part inside',
  includes: 'the list of letters to have',
  through: 'the list of board letters',
  guesses: 'a guess',
  'match=all': 'a word of all the letters',
};

/** Makes the error for a clash with another field, of which `fact` is said. */
type AtOdds = (other: keyof typeof IN_WORDS, fact: string) => Error;

const atOddsIn =
  (field: string, claim: string, advice = ''): AtOdds =>
  (other, fact) =>
    badRequest(
      field,
      `${claim}, but ${other} ${fact}${advice}`,
      `${claim}, but ${IN_WORDS[other]} ${fact}`,
    );

function checkBounds(
  length: number,
  { minLength = 0, maxLength = Infinity }: WordSearchQuery,
  atOdds: AtOdds,
): void {
  if (length < minLength) throw atOdds('minLength', `is ${minLength}`);
  if (length > maxLength) throw atOdds('maxLength', `is ${maxLength}`);
}

function checkPattern(length: number, { pattern = ['*'] }: WordQuery, atOdds: AtOdds): void {
  const places = fixedLength(pattern);
  if (pattern.includes('*') ? length < places : length !== places)
    throw atOdds('pattern', `has ${counted(places, 'place')}`);
}

function checkLengths(query: WordSearchQuery, wanted: WordQuery): void {
  const { length, minLength = 0, maxLength = Infinity, seed } = query;
  const { letters, through = [], useAll, sort } = wanted;
  if (useAll && !letters)
    throw badRequest('match', 'all needs letters, the tiles that a word must use up');
  if (seed !== undefined && sort !== 'random')
    throw badRequest('seed', 'it is only for sort=random');
  if (minLength > maxLength)
    throw unprocessable(
      'minLength',
      `it is ${minLength}, more than maxLength, which is ${maxLength}`,
      'invalid-request',
      `it is ${minLength}, more than ${IN_WORDS.maxLength}, which is ${maxLength}`,
    );
  if (length === undefined) return;

  const atOdds = atOddsIn('length', `it is ${length}`);
  const tiles = (letters?.length ?? 0) + through.length;
  checkBounds(length, query, atOdds);
  if (useAll && length !== tiles) throw atOdds('match=all', `uses ${counted(tiles, 'tile')}`);
  checkPattern(length, wanted, atOdds);
  for (const field of ['startsWith', 'endsWith', 'contains', 'includes', 'through'] as const) {
    const needed = wanted[field]?.length ?? 0;
    if (needed > length) throw atOdds(field, `has ${counted(needed, 'letter')}`);
  }
}

/** A place past the word's end, or a letter that another field puts there, is most likely miscounted. */
function checkNotAt(
  alphabet: Alphabet,
  { length }: WordSearchQuery,
  { notAt = [], maxLength = Infinity, pattern = ['*'], startsWith = [] }: WordQuery,
): void {
  const starts = { pattern: leadOf(pattern), startsWith };
  for (const { place, letters } of notAt) {
    const atOdds = atOddsIn('notAt', `it names place ${place + 1}`);
    if (place >= maxLength) throw atOdds(length ? 'length' : 'maxLength', `is ${maxLength}`);
    if (!pattern.includes('*') && place >= pattern.length)
      throw atOdds('pattern', `has ${counted(pattern.length, 'place')}`);
    for (const field of ['pattern', 'startsWith'] as const) {
      const both = letters.find((letter) => letter === starts[field][place]);
      if (both !== undefined) throw atOdds(field, `puts ${alphabet.label(both)} there`);
    }
  }
}

function checkExcludes(alphabet: Alphabet, wanted: WordQuery): void {
  const { pattern, startsWith, endsWith, contains, includes, through, excludes = [] } = wanted;
  const guesses = wanted.guesses?.flatMap(({ letters, colours }) =>
    letters.filter((_, at) => colours[at] !== 'grey'),
  );
  const needs = { pattern, startsWith, endsWith, contains, includes, through, guesses };
  for (const [field, needed] of Object.entries(needs)) {
    const both = excludes.find((letter) => needed?.includes(letter));
    const advice = '. For a Wordle letter that is both grey and coloured, give the row in guesses';
    if (both !== undefined)
      throw atOddsIn(
        'excludes',
        `it has ${alphabet.label(both)}`,
        advice,
      )(field as keyof typeof needs, 'needs that letter');
  }
}

function checkGuess(
  alphabet: Alphabet,
  query: WordSearchQuery,
  wanted: WordQuery,
  { letters }: Guess,
): void {
  const [word, size, { length }] = [alphabet.spell(letters), letters.length, query];
  const atOdds = atOddsIn('guesses', `${word} has ${counted(size, 'letter')}`);
  if (length !== undefined && length !== size) throw atOdds('length', `is ${length}`);
  checkBounds(size, query, atOdds);
  checkPattern(size, wanted, atOdds);
}
