// What each search for words is expected to cost, in milliseconds.
import { countBlankSigns } from '../../notation/rack';
import { BACKGROUND_COST, houseWordsCost } from '../shared/cost';
import { readContext } from '../shared/readers/context';
import type { Services } from '../shared/services';
import { DEFAULT_LIMIT } from './read-search';
import type { WordDetailsQuery, WordSearchQuery } from './types';

/** Up to this many tiles without a blank, a search is quicker than sending it to a thread. */
const QUICK_TILES = 9;
/** With more tiles than this, or with none given, a search can fill a page for each of many lengths. */
const MOST_NARROW_TILES = 12;
const LENGTHS_WITH_FULL_PAGES = 12;
const DETAILS_ADDED_EACH_MS = 50;
/** Finding the words that end with a word reads the whole list. */
const WORDS_READ_EACH_MS = 250_000;

export function wordSearchCost(_: Services, query: WordSearchQuery): number {
  const { letters = '', through = '', include, limit = DEFAULT_LIMIT } = query;
  const isQuick =
    letters !== '' &&
    countBlankSigns(letters) === 0 &&
    letters.length + through.length <= QUICK_TILES;
  const isWide = letters === '' || letters.length > MOST_NARROW_TILES;
  const pages = query.groupBy && isWide ? LENGTHS_WITH_FULL_PAGES : 1;
  const details = include ? (pages * limit) / DETAILS_ADDED_EACH_MS : 0;
  return (isQuick ? 0 : BACKGROUND_COST) + details + houseWordsCost(query);
}

export function wordDetailsCost(services: Services, _: string, query: WordDetailsQuery): number {
  const wordCount = readContext(services, query).lexicon?.metadata.wordCount ?? 0;
  return Math.floor(wordCount / WORDS_READ_EACH_MS) + houseWordsCost(query);
}
