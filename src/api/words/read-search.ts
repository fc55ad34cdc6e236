import { MAX_SEARCH_TILES, type WordQuery } from '../../lexicon/search/word-query';
import { parseGuesses } from '../../notation/guesses';
import { parseFragment, parseLetters, parseNotAt, parsePattern } from '../../notation/pattern';
import { parseTypedRack } from '../../notation/typed-rack';
import type { Alphabet } from '../../rules/alphabet';
import { BLANK } from '../../rules/tile';
import { quoted } from '../../rules/wording';
import type { RulingContext } from '../shared/readers/context';
import { findLexicon } from '../shared/readers/lexicons';
import { hiddenMarks } from '../shared/readers/hidden-words';
import { inField, badRequest } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import { checkAgreement } from './search-agreement';
import type { WordSearchQuery } from './types';

const MAX_LETTERS = 21;
const MAX_BLANKS = 4;
export const DEFAULT_LIMIT = 100;

type TextField =
  | 'letters'
  | 'through'
  | 'pattern'
  | 'startsWith'
  | 'endsWith'
  | 'contains'
  | 'includes'
  | 'excludes';

/** In these, `ing,ed` may be meant as a choice of two. */
const IN_ORDER: readonly TextField[] = ['pattern', 'startsWith', 'endsWith', 'contains'];

export function readWordQuery(
  services: Services,
  { variant, notes }: RulingContext,
  query: WordSearchQuery,
): WordQuery {
  const read = <T>(
    field: TextField,
    parse: (alphabet: Alphabet, text: string) => T,
  ): T | undefined => {
    const text = query[field];
    if (text === undefined) return undefined;
    if (IN_ORDER.includes(field) && /[^\s,]\s*,\s*[^\s,]|\p{L}{2} +\p{L}{2}/u.test(text))
      throw badRequest(
        field,
        `it takes one value, and ${quoted(text)} looks like several; search for each by itself, or leave out the commas and spaces`,
      );
    return inField(field, () => parse(variant.alphabet, text));
  };
  const { length, sort = 'points', offset = 0, limit = DEFAULT_LIMIT } = query;
  const letters = read('letters', (alphabet, text) =>
    parseTypedRack(alphabet, text, notes, 'letters'),
  );
  const through = read('through', parseLetters);
  if (letters) checkLimits(letters, through ?? []);
  const wanted: WordQuery = {
    letters,
    through,
    useAll: query.match === 'all',
    pattern: read('pattern', parsePattern),
    startsWith: read('startsWith', parseFragment),
    endsWith: read('endsWith', parseFragment),
    contains: read('contains', parseFragment),
    includes: read('includes', parseLetters),
    excludes: read('excludes', parseLetters),
    notAt: query.notAt?.length
      ? inField('notAt', () => parseNotAt(variant.alphabet, String(query.notAt)))
      : undefined,
    guesses:
      query.guesses &&
      inField('guesses', () => parseGuesses(variant.alphabet, String(query.guesses))),
    hidden: hiddenMarks(
      services,
      query,
      sort === 'random' ? 'offered' : query.common ? 'picked' : 'asked',
    ),
    minLength: length ?? query.minLength,
    maxLength: length ?? query.maxLength,
    common: query.common,
    notIn: query.notIn === undefined ? undefined : findLexicon(services, query.notIn, 'notIn'),
    sort,
    byLength: query.groupBy === 'length',
    offset,
    limit,
  };
  checkAgreement(variant.alphabet, query, wanted);
  return wanted;
}

function checkLimits(letters: readonly number[], through: readonly number[]): void {
  const blanks = letters.filter((tile) => tile === BLANK).length;
  const together = letters.length + through.length;
  if (letters.length > MAX_LETTERS)
    throw badRequest('letters', `there are ${letters.length}; at most ${MAX_LETTERS} are accepted`);
  if (blanks > MAX_BLANKS)
    throw badRequest('letters', `${blanks} are blanks; at most ${MAX_BLANKS} are accepted`);
  if (together > MAX_SEARCH_TILES)
    throw badRequest(
      'through',
      `with letters it makes ${together} tiles; at most ${MAX_SEARCH_TILES} are accepted`,
    );
}
