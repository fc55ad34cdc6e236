import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../rules/wording';
import { choiceOf, hasWordList, variantCalled, type TaskProps } from '../choice';
import { describeProblem, LABELS, notesOf } from '../messages';
import {
  AnswerTo,
  blames,
  Checkbox,
  Failure,
  Input,
  Notes,
  OffensiveWords,
  offensiveWords,
  TILES,
} from '../parts';
import { NoList, Selectors } from '../selectors';
import { ShareLink } from '../share-link';
import { chosenFor, emptied, filled, FILTERS, pick, WORK_FIELDS } from '../state';
import { change } from '../store';
import { alphabetOf } from '../tiles';
import { PAGE, useFoundWords, type Found } from './pages';
import { guessesIn, Wordle } from './wordle';
import { Words } from './words';

const FIRST_PAGE = { pages: '' };

type Panel = 'filters' | 'wordle';

export function FinderTask({ state, installed }: TaskProps): JSX.Element {
  const choice = choiceOf(installed, chosenFor(state, 'finder'));
  const variant = variantCalled(installed, choice.variant);
  const hasList = hasWordList(installed, choice);
  const filters = FILTERS.filter((name) => state[name].trim() !== '');
  const names = state.letters.trim() === '' ? filters : ([...filters, 'letters', 'match'] as const);
  const given = filled({ ...pick(state, names), guesses: guessesIn(state) });
  const lookup = { ...choice, ...offensiveWords(state.finderOffensive) };
  const query = { ...given, ...lookup, sort: state.common ? 'frequency' : 'length' };
  const pages = Math.max(1, Number.parseInt(state.pages) || 1);
  const { asked, more } = useFoundWords(
    Object.keys(given).length > 0 && hasList ? query : undefined,
    pages,
  );
  const errorId = (field: string): string | false => blames(asked, field) && 'finder-answer-error';
  const blamed = FILTERS.find((name) => blames(asked, name));

  // One panel at a time leaves room for the results on a phone. What a closed one holds is summed up.
  const [panel, setPanel] = useState<Panel | undefined>(
    state.guesses || state.guess ? 'wordle' : undefined,
  );
  const opener = (name: Panel, label: string): JSX.Element => (
    <button
      type="button"
      aria-expanded={panel === name}
      onClick={() => setPanel(panel === name ? undefined : name)}
    >
      {label}
    </button>
  );
  const rows = state.guesses.split(',').filter(Boolean).length;
  const outOfSight = [
    ...(panel === 'filters'
      ? []
      : filters.map((name) => `${LABELS[name].toLowerCase()} ${state[name].toUpperCase()}`)),
    ...(panel === 'wordle' || rows === 0 ? [] : [counted(rows, 'Wordle row')]),
  ];

  return (
    <>
      <Selectors installed={installed} work="finder" choice={choice} />
      <h2 class="wide-only">Find words</h2>
      <form id="finder-form">
        <Input
          id="finder-letters"
          field="letters"
          label="Your letters, with ? for a blank"
          isInset
          also={FIRST_PAGE}
          errorId={errorId('letters')}
          {...TILES}
        />
      </form>
      <div class="actions compact">
        {opener('filters', 'Filters')}
        {opener('wordle', 'Wordle')}
        {filters.length + rows > 0 && (
          <button
            type="button"
            class="quiet"
            onClick={() => change(emptied([...FILTERS, 'guesses', 'guess', 'pages']))}
          >
            Clear filters
          </button>
        )}
      </div>
      {outOfSight.length > 0 && (
        <p id="finder-applied" class="hint">
          Only with: <b>{outOfSight.join(', ')}</b>
        </p>
      )}
      {panel === 'filters' && (
        <div class="filters">
          {FILTERS.map((name) => (
            <Input
              id={`finder-${name}`}
              field={name}
              label={LABELS[name]}
              placeholder={name === 'pattern' ? '? one, * any' : undefined}
              isInset
              also={FIRST_PAGE}
              errorId={errorId(name)}
              {...(name.endsWith('Length') ? { inputMode: 'numeric' } : TILES)}
            />
          ))}
        </div>
      )}
      {panel === 'wordle' && (
        <Wordle
          state={state}
          alphabet={alphabetOf(variant)}
          knowsCommon={installed.lexicons.some(
            ({ id, hasFrequencies }) => id === choice.lexicon && hasFrequencies,
          )}
        />
      )}
      <div class="choices">
        <Checkbox field="match" value="all" also={FIRST_PAGE}>
          Use all the letters
        </Checkbox>
        <Checkbox field="common" value="first" also={FIRST_PAGE}>
          Common words first
        </Checkbox>
        <OffensiveWords field="finderOffensive" also={FIRST_PAGE} />
      </div>
      {!hasList && <NoList variant={variant} />}
      <AnswerTo
        id="finder-answer"
        asked={asked}
        describe={(problem) => (blamed ? `${LABELS[blamed]}: ` : '') + describeProblem(problem)}
      >
        {(found) => (
          <>
            <p>
              <span id="finder-count">{describeCount(found)}</span>{' '}
              <ShareLink id="finder-link" fields={WORK_FIELDS.finder} choice={choice}>
                Link to this search
              </ShareLink>
            </p>
            <Notes notes={notesOf(found)} />
            <Words found={found} lookup={lookup} />
            {found.words.length < found.total && (
              <div class="actions">
                {more?.hasFailed ? (
                  <Failure retry={more.retry} />
                ) : (
                  <button
                    id="finder-more"
                    type="button"
                    aria-busy={!!more}
                    onClick={() =>
                      more ?? change({ pages: `${Math.floor(found.words.length / PAGE) + 1}` })
                    }
                  >
                    Show more
                  </button>
                )}
                <p id="finder-shown" class="hint">
                  {`${withCommas(found.words.length)} of ${withCommas(found.total)} are shown.`}
                </p>
              </div>
            )}
          </>
        )}
      </AnswerTo>
    </>
  );
}

const withCommas = (count: number): string => count.toLocaleString('en');

function describeCount({ total, words }: Found): string {
  if (total === 0) return 'No word fits.';
  const count =
    total === 1 ? '1 word, with its points.' : `${withCommas(total)} words, each with its points.`;
  const blanks = words.some((word) => word.blanks.length > 0) ? ' Blanks are underlined.' : '';
  return `${count}${blanks} Tap one for its meaning.`;
}
