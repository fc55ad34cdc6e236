// What each search for words is expected to cost, in milliseconds.
import { countBlankSigns } from '../../notation/rack';
import {
  BACKGROUND_COST,
  houseWordsCost,
  lexiconOf,
  loadingCost,
  sizeOf,
  sumOf,
  type Cost,
} from '../shared/cost';
import type { Services } from '../shared/services';
import { DEFAULT_LIMIT } from './read-search';
import type { WordDetailsQuery, WordSearchQuery } from './types';

/**
 * A search of at most this many tiles, with no blank, takes less time than handing it to a thread.
 */
const QUICK_TILES = 9;
/** With more tiles than this, or with none given, a search can fill a page for each of many lengths. */
const MOST_NARROW_TILES = 12;
const LENGTHS_WITH_FULL_PAGES = 12;
const DETAILS_ADDED_EACH_MS = 50;
/**
 * These three times are for an English list. Word details are slow because finding the words that
 * end with a given word reads the whole list.
 */
const SLOWEST_SEARCH_MS = 40;
const WORDLE_ROW_MS = 6;
const DETAILS_MS = 3;
/**
 * Each thread pays these costs once: reading every word's senses to find the base forms, and
 * loading the built-in word counts.
 */
const BASE_FORMS_MS = 3000;
const WORD_COUNTS_MS = 150;

export function wordSearchCost(services: Services, query: WordSearchQuery): Cost {
  const { letters = '', through = '', include, limit = DEFAULT_LIMIT, guesses = [] } = query;
  const lexicon = lexiconOf(services, query);
  const isQuick =
    letters !== '' &&
    guesses.length === 0 &&
    countBlankSigns(letters) === 0 &&
    letters.length + through.length <= QUICK_TILES;
  const isWide = letters === '' || letters.length > MOST_NARROW_TILES;
  const pages = query.groupBy && isWide ? LENGTHS_WITH_FULL_PAGES : 1;
  // One item of `guesses` may hold several Wordle rows, so rows are counted by their colon or
  // equals sign.
  const rows = guesses.join().split(/[:=]/).length - 1;
  const most = BACKGROUND_COST + (SLOWEST_SEARCH_MS + rows * WORDLE_ROW_MS) * sizeOf(lexicon);
  const other = query.notIn === undefined ? undefined : services.catalog.findByAnyName(query.notIn);
  return sumOf(
    isQuick ? 0 : { likely: BACKGROUND_COST, most },
    include ? (pages * limit) / DETAILS_ADDED_EACH_MS : 0,
    query.baseForms
      ? { likely: BACKGROUND_COST, most: BACKGROUND_COST + BASE_FORMS_MS * sizeOf(lexicon) }
      : 0,
    include?.includes('frequency') ? { likely: 0, most: WORD_COUNTS_MS } : 0,
    houseWordsCost(query, lexicon),
    loadingCost(lexicon, 'graph'),
    loadingCost(other, 'graph'),
  );
}

export function wordDetailsCost(services: Services, { query }: { query: WordDetailsQuery }): Cost {
  const lexicon = lexiconOf(services, query);
  return sumOf(
    DETAILS_MS * sizeOf(lexicon),
    houseWordsCost(query, lexicon),
    loadingCost(lexicon, 'graph'),
  );
}
