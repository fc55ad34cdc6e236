import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Schemas } from '../client';
import { splitSymbols } from '../notation/text';
import { counted } from '../rules/wording';
import { api, useAnswer, type Reply } from './api';
import { LABELS, notesOf } from './messages';
import {
  AnswerTo,
  blames,
  Checkbox,
  describeProblem,
  Failure,
  Input,
  Notes,
  ShareLink,
  TILES,
} from './parts';
import {
  choiceOf,
  hasWordList,
  NoList,
  Selectors,
  variantCalled,
  type TaskProps,
} from './selectors';
import { filled, FILTERS, pick, TASK_FIELDS } from './state';
import { change } from './store';

type Match = Schemas['WordMatch'];
type Found = Schemas['WordMatches'] & { readonly isGrouped: boolean };

const PAGE = 300;
const MOST_PAGES = 20;
const FIRST_PAGE = { pages: '' };

async function askPages(
  { query, pages }: { query: Record<string, string>; pages: number },
  signal: AbortSignal,
): Promise<Reply<Found>> {
  const replies = await Promise.all(
    Array.from({ length: pages }, (_, page) =>
      api.GET('/v1/words', {
        params: { query: { ...query, limit: PAGE, offset: page * PAGE } },
        signal,
      }),
    ),
  );
  const { data, error } = replies.find((reply) => !reply.data) ?? replies[0];
  const words = replies.flatMap((reply) => reply.data?.words ?? []);
  return { data: data && { ...data, words, isGrouped: query.sort === 'length' }, error };
}

export function FinderTask({ state, installed }: TaskProps): JSX.Element {
  const choice = choiceOf(installed, state);
  const hasList = hasWordList(installed, choice);
  const filters = FILTERS.filter((name) => state[name].trim() !== '');
  const given = state.letters.trim() === '' ? filters : ([...filters, 'letters', 'match'] as const);
  const query = {
    ...filled(pick(state, given)),
    ...choice,
    sort: state.common ? 'frequency' : 'length',
  };
  const pages = Math.min(MOST_PAGES, Math.max(1, Number.parseInt(state.pages) || 1));
  const latest = useAnswer(given.length > 0 && hasList ? { query, pages } : undefined, askPages);

  // The words already found still answer the search while more of them are awaited.
  const kept = useRef<{ key: string; answer: Found }>(undefined);
  const key = JSON.stringify(query);
  if (latest.answer && !latest.isBusy) kept.current = { key, answer: latest.answer };
  const isExtending = kept.current?.key === key && pages > 1 && (latest.isBusy || latest.hasFailed);
  const asked = isExtending
    ? { ...latest, answer: kept.current?.answer, isBusy: false, hasFailed: false }
    : latest;
  const errorId = (field: string): string | false => blames(asked, field) && 'finder-answer-error';
  const blamed = FILTERS.find((name) => blames(asked, name));

  return (
    <>
      <Selectors installed={installed} choice={choice} />
      <h2 class="wide-only">Find words</h2>
      <form id="finder-form">
        <Input
          id="finder-letters"
          field="letters"
          label="Your letters, with ? for a blank"
          also={FIRST_PAGE}
          errorId={errorId('letters')}
          {...TILES}
        />
        <div class="choices">
          <Checkbox field="match" value="all" also={FIRST_PAGE}>
            Use all the letters
          </Checkbox>
          <Checkbox field="common" value="first" also={FIRST_PAGE}>
            Common words first
          </Checkbox>
        </div>
        <details>
          <summary>
            Filters
            {filters.length > 0 && (
              <b>
                :{' '}
                {filters
                  .map((name) => `${LABELS[name].toLowerCase()} ${state[name].toUpperCase()}`)
                  .join(', ')}
              </b>
            )}
          </summary>
          <div class="filters">
            {FILTERS.map((name) => (
              <Input
                id={`finder-${name}`}
                field={name}
                label={name === 'pattern' ? 'Pattern (? one, * any)' : LABELS[name]}
                also={FIRST_PAGE}
                errorId={errorId(name)}
                {...(name.endsWith('Length') ? { inputMode: 'numeric' } : TILES)}
              />
            ))}
          </div>
        </details>
      </form>
      {!hasList && <NoList variant={variantCalled(installed, choice.variant)} />}
      <AnswerTo
        id="finder-answer"
        asked={asked}
        describe={(problem) => (blamed ? `${LABELS[blamed]}: ` : '') + describeProblem(problem)}
      >
        {({ total, words, isGrouped, ...noted }) => (
          <>
            <p id="finder-count">
              {total === 0 ? 'No word fits.' : `${counted(total, 'word')}, each with its points.`}
              {words.some(({ blanks }) => blanks.length > 0) && ' Underlined letters are blanks.'}
            </p>
            <Notes notes={notesOf(noted)} />
            <div id="finder-result" aria-live="off">
              {isGrouped ? drawGroups(words) : drawWords(words)}
            </div>
            {isExtending && latest.hasFailed && <Failure retry={latest.retry} />}
            {words.length < total && pages < MOST_PAGES && !(isExtending && latest.hasFailed) && (
              <button
                id="finder-more"
                type="button"
                aria-busy={isExtending}
                onClick={() => isExtending || change({ pages: `${pages + 1}` })}
              >
                Show more
              </button>
            )}
            <p>
              <ShareLink id="finder-link" fields={TASK_FIELDS.finder} choice={choice}>
                Link to this search
              </ShareLink>
            </p>
          </>
        )}
      </AnswerTo>
    </>
  );
}

function drawGroups(words: readonly Match[]): JSX.Element[] {
  const lengths = words.map(({ word }) => splitSymbols(word).length);
  return [...new Set(lengths)].flatMap((length) => [
    <h3>{counted(length, 'letter')}</h3>,
    drawWords(words.filter((_, at) => lengths[at] === length)),
  ]);
}

const drawWords = (words: readonly Match[]): JSX.Element => (
  <ul class="words">{words.map(drawMatch)}</ul>
);

function drawMatch({ word, points, blanks }: Match): JSX.Element {
  const letters: (string | JSX.Element)[] = splitSymbols(word);
  for (const blank of blanks) letters[letters.lastIndexOf(blank)] = <u>{blank}</u>;
  return (
    <li key={word}>
      {letters} <small>{points}</small>
    </li>
  );
}
