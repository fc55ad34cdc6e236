import { findContradiction } from '../../lexicon/search/contradictions';
import {
  applyFilters,
  FILTER_ROWS,
  FILTERS,
  type FilterName,
  type Filters,
  type GivenFilters,
} from '../../lexicon/search/filters';
import { MAX_SEARCH_TILES, type WordQuery } from '../../lexicon/search/word-query';
import { listed } from '../../rules/wording';
import { badRequest, inField, unprocessable } from '../shared/errors/problem';
import type { SearchContext } from '../shared/readers/context';
import { hiddenMarks, requireFrequencies } from '../shared/readers/hidden-words';
import { findLexicon } from '../shared/readers/lexicons';
import type { Services } from '../shared/services';
import type { WordSearchQuery } from './types';

export const DEFAULT_LIMIT = 100;

export function readWordQuery(
  services: Services,
  context: SearchContext,
  query: WordSearchQuery,
): WordQuery {
  const { sort = 'points', offset = 0, limit = DEFAULT_LIMIT, countBy } = query;
  const filters = readFilters(services, context, query);
  if (query.seed !== undefined && sort !== 'random')
    throw badRequest('seed', 'it is only for sort=random');
  checkRack(filters);
  requireData(context, filters);
  checkAgreement(context, filters);
  const selection = sort === 'random' ? 'offered' : filters.common ? 'picked' : 'asked';
  const hidden = hiddenMarks(services, query, selection);
  return { countBy, hidden, sort, byLength: query.groupBy === 'length', offset, limit, ...filters };
}

function readFilters(
  services: Services,
  { variant: { alphabet }, notes }: SearchContext,
  query: WordSearchQuery,
): Filters {
  const given: GivenFilters = { useAll: query.match === 'all', ...query };
  const filters: Partial<Record<FilterName, unknown>> = {};
  for (const [name, row] of FILTER_ROWS) {
    if (given[name] === undefined) continue;
    filters[name] = inField(name, () =>
      row.read(given[name], {
        alphabet,
        notes,
        findLexicon: (id) => findLexicon(services, id, name),
      }),
    );
  }
  return filters as Filters;
}

function checkRack({ letters, through = [], useAll }: Filters): void {
  if (useAll && !letters)
    throw badRequest('match', 'all needs letters, the tiles that a word must use up');
  if (letters && letters.length + through.length > MAX_SEARCH_TILES)
    throw badRequest(
      'through',
      `with letters it makes ${letters.length + through.length} tiles; at most ${MAX_SEARCH_TILES} are accepted`,
    );
}

/** Refuses a filter that needs a fact which the word list or the variant lacks. */
function requireData({ lexicon, variant }: SearchContext, filters: Filters): void {
  const refusal = (field: FilterName, summary: string, advice: string): Error =>
    unprocessable(field, `${summary}; leave ${field} out, or ${advice}`, undefined, summary);
  if (filters.common) requireFrequencies(lexicon);
  if (filters.baseForms && lexicon.metadata.definedCount === 0)
    throw refusal(
      'baseForms',
      `${lexicon.id} has no definitions, so its base forms are not known`,
      'import the list with --definitions',
    );
  if (filters.vowels !== undefined && variant.vowelLetters.length === 0)
    throw refusal(
      'vowels',
      `the variant ${variant.id} does not say which letters are vowels`,
      'name them under "vowels" in its file',
    );
}

function checkAgreement({ lexicon, variant }: SearchContext, filters: Filters): void {
  const { minLength = 0, maxLength = Infinity } = filters;
  // Other contradictions get a 400, but clients of the released service expect a 422 for this one.
  if (minLength > maxLength)
    throw unprocessable(
      'minLength',
      `it is ${minLength}, more than maxLength, which is ${maxLength}`,
      'invalid-request',
      `it is ${minLength}, more than ${FILTERS.maxLength.label}, which is ${maxLength}`,
    );
  const [blamed, ...others] = findContradiction(applyFilters(filters, lexicon, variant), variant);
  if (others.length === 0) return;
  const sentence = (name: 'field' | 'label'): string =>
    `it ${blamed.claim}, but ${listed(others.map((other) => `${other[name]} ${other.claim}`))}`;
  const advice =
    blamed.field === 'excludes'
      ? '. For a Wordle letter that is both grey and coloured, give the row in guesses'
      : '';
  throw badRequest(blamed.field, sentence('field') + advice, sentence('label'));
}
