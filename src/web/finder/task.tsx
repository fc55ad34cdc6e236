import type { JSX } from 'preact';
import { choiceOf, hasWordList, variantCalled, type TaskProps } from '../choice';
import { describeProblem, LABELS } from '../messages';
import {
  AnswerTo,
  blames,
  Checkbox,
  Input,
  OffensiveWords,
  offensiveWords,
  Switch,
  TILES,
} from '../parts';
import { NoList, Selectors } from '../selectors';
import { chosenFor } from '../state';
import { change } from '../store';
import { alphabetOf } from '../tiles';
import { Filters } from './filters';
import { FIRST_PAGE, useFoundWords } from './pages';
import { filtersIn, hiveIn, queryIn, SEARCHES, searchIn } from './query';
import { Results } from './results';
import { Wordle } from './wordle';

export function FinderTask({ state, installed }: TaskProps): JSX.Element {
  const choice = choiceOf(installed, chosenFor(state, 'finder'));
  const variant = variantCalled(installed, choice.variant);
  const alphabet = alphabetOf(variant);
  const hasList = hasWordList(installed, choice);
  const search = searchIn(state);
  // A Wordle's answer is a common word, so a Wordle search lists common words first if the word
  // list has frequencies.
  const knowsCommon = installed.lexicons.some(
    ({ id, hasFrequencies }) => id === choice.lexicon && hasFrequencies,
  );
  const sort = state.sort || (search === 'wordle' && knowsCommon ? 'frequency' : 'length');
  const lookup = { ...choice, ...offensiveWords(state.finderOffensive) };
  const query = queryIn(state);
  const pages = Math.max(1, Number.parseInt(state.pages) || 1);
  const { asked, more } = useFoundWords(
    query && hasList ? { ...query, ...lookup, sort } : undefined,
    pages,
  );
  const errorId = (field: string): string | false => blames(asked, field) && 'finder-answer-error';
  const blamed = filtersIn(state).find((name) => blames(asked, name));
  const hive = search === 'bee' ? hiveIn(state)?.split(/[\s,]+/) : undefined;
  const figures = {
    showsPoints: search === 'letters' || sort === 'points',
    hiveSize: new Set(hive?.flatMap((text) => alphabet.split(text.normalize()) ?? [])).size,
  };
  const typed = { isInset: true, also: FIRST_PAGE, ...TILES };

  return (
    <>
      <Selectors installed={installed} work="finder" choice={choice} />
      <h2 class="wide-only">Find words</h2>
      <Switch
        label="Kind of search"
        value={search}
        options={SEARCHES}
        onChoose={(id) => change({ search: id, ...FIRST_PAGE })}
      />
      {search === 'letters' && (
        <form id="finder-form">
          <Input
            id="finder-letters"
            field="letters"
            label="Your letters, with ? for a blank"
            errorId={errorId('letters')}
            {...typed}
          />
        </form>
      )}
      {search === 'wordle' && <Wordle state={state} alphabet={alphabet} />}
      {search === 'bee' && (
        <div id="finder-bee">
          <Input id="finder-centre" field="centre" label="Centre letter" maxLength={3} {...typed} />
          <Input
            id="finder-around"
            field="around"
            label="The other letters"
            errorId={errorId('onlyLetters')}
            {...typed}
          />
        </div>
      )}
      <Filters state={state} sort={sort} errorId={errorId} />
      <div class="choices">
        {search === 'letters' && (
          <Checkbox field="match" value="all" also={FIRST_PAGE}>
            Use all the letters
          </Checkbox>
        )}
        <OffensiveWords field="finderOffensive" also={FIRST_PAGE} />
      </div>
      {!hasList && <NoList variant={variant} />}
      {search === 'bee' && !hive && (
        <p class="hint">
          Fill in both boxes for the words of four letters or more that have the centre letter.
        </p>
      )}
      <AnswerTo
        id="finder-answer"
        asked={asked}
        describe={(problem) => (blamed ? `${LABELS[blamed]}: ` : '') + describeProblem(problem)}
      >
        {(found) => (
          <Results
            found={found}
            pages={pages}
            more={more}
            askAgain={asked.retry}
            figures={figures}
            lookup={lookup}
          />
        )}
      </AnswerTo>
    </>
  );
}
