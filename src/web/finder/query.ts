// Builds the API query from the finder's fields. Each kind of search has its own fields, and the
// filters apply to every kind.
import { filled, FILTERS, pick, TICKED_FILTERS, type State } from '../state';
import type { Query } from './pages';
import { guessesIn } from './wordle';

export const SEARCHES = [
  { id: 'letters', name: 'Letters' },
  { id: 'wordle', name: 'Wordle' },
  { id: 'bee', name: 'Spelling Bee' },
] as const;

export type Search = (typeof SEARCHES)[number]['id'];

export const ALL_FILTERS = [...FILTERS, ...TICKED_FILTERS] as const;
const SHORTEST_IN_BEE = '4';

export const searchIn = ({ search }: State): Search =>
  SEARCHES.find(({ id }) => id === search)?.id ?? 'letters';

export const filtersIn = (state: State): (typeof ALL_FILTERS)[number][] =>
  ALL_FILTERS.filter((name) => state[name].trim() !== '');

/** The letters of a Spelling Bee puzzle, or undefined until both of its fields are filled. */
export const hiveIn = ({ centre, around }: State): string | undefined =>
  centre.trim() && around.trim() ? `${centre.trim()} ${around.trim()}` : undefined;

/** Undefined while there is nothing to search by. */
export function queryIn(state: State): Query | undefined {
  const filters: Query = pick(state, filtersIn(state));
  const query = filled(queryOfSearch(state, filters));
  return Object.keys(query).length > 0 ? query : undefined;
}

function queryOfSearch(state: State, filters: Query): Query {
  const search = searchIn(state);
  if (search === 'wordle') return { ...filters, guesses: guessesIn(state) };
  if (search === 'letters')
    return state.letters.trim() ? { ...filters, ...pick(state, ['letters', 'match']) } : filters;
  const onlyLetters = hiveIn(state);
  if (!onlyLetters) return {};
  const [centre, wanted] = [state.centre, state.includes].map((text) => text.trim().toUpperCase());
  // A letter that is named twice in `includes` would have to be in the word twice.
  const includes = wanted.includes(centre) ? wanted : `${wanted} ${centre}`.trim();
  return { minLength: SHORTEST_IN_BEE, ...filters, onlyLetters, includes };
}
