// Loads a search's words page by page, requesting only the pages that are not yet loaded.
import { useRef } from 'preact/hooks';
import type { Schemas } from '../../client';
import { api, useAnswer, type Asked, type Reply } from '../api';

export type Query = Readonly<Record<string, string>>;
export type Found = Schemas['WordMatches'] & { readonly isGrouped: boolean };

export const PAGE = 300;
/** The state change that goes back to the first page, for when a search field changes. */
export const FIRST_PAGE = { pages: '' };
/** The most words that the service returns in one response. */
const MOST_IN_ANSWER = 1000;
/** The most words that are loaded in one go, however many pages a link asks for. */
const MOST_AT_ONCE = 6000;

async function askForMore(
  query: Query,
  wanted: number,
  known: Found | undefined,
  signal: AbortSignal,
): Promise<Reply<Found>> {
  let found = known;
  const last = Math.min(wanted, (known?.words.length ?? 0) + MOST_AT_ONCE);
  while (!found || found.words.length < Math.min(last, found.total)) {
    const earlier = found?.words ?? [];
    const page = { offset: earlier.length, limit: Math.min(MOST_IN_ANSWER, last - earlier.length) };
    const { data, error } = await api.GET('/v1/words', {
      params: { query: { ...query, ...page } },
      signal,
    });
    if (!data) return { error };
    found = { ...data, words: [...earlier, ...data.words], isGrouped: query.sort === 'length' };
  }
  return { data: found };
}

/**
 * `more` is the request for further pages. While that request is pending or has failed, `asked`
 * keeps the words that are already loaded.
 */
export function useFoundWords(
  query: Query | undefined,
  pages: number,
): { asked: Asked<Found>; more?: Asked<Found> } {
  const kept = useRef<{ key: string; found: Found }>(undefined);
  const key = JSON.stringify(query);
  const known = kept.current?.key === key && pages > 1 ? kept.current?.found : undefined;
  const latest = useAnswer(query && { query, pages }, (question, signal) =>
    askForMore(question.query, question.pages * PAGE, known, signal),
  );
  if (latest.answer && !latest.isBusy) kept.current = { key, found: latest.answer };
  return known && (latest.isBusy || latest.hasFailed)
    ? { asked: { ...latest, answer: known, isBusy: false, hasFailed: false }, more: latest }
    : { asked: latest };
}
