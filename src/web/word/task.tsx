import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { sameLanguage } from '../../rules/language';
import { counted } from '../../rules/wording';
import { api, currentAnswer, isRefusal, useAnswer, type Asked, type Reply } from '../api';
import { choiceOf, currentLexicons, variantCalled, type TaskProps } from '../choice';
import { describeProblem, WHY_NOT_A_WORD } from '../messages';
import { AnswerTo, blames, Input, OffensiveWords, offensiveWords, TILES, Verdict } from '../parts';
import { NoList, Selectors } from '../selectors';
import { ShareLink } from '../share-link';
import { chosenFor, NO_PREMIUMS, WORK_FIELDS, type State } from '../state';
import { change, go } from '../store';
import { plain } from '../tiles';
import { About } from './about';
import { Introduction } from './introduction';
import { useWordScore, WordScore } from './score';

type Details = Schemas['WordDetails'];
type Ruling = Reply<Details> & { readonly name: string };

interface Question {
  readonly word: string;
  readonly variant: string;
  readonly lexicons: readonly { id: string; name: string }[];
  readonly offensiveWords: 'show' | 'hide';
}

async function askEachList(
  { word, lexicons, ...query }: Question,
  signal: AbortSignal,
): Promise<Reply<Ruling[]>> {
  const rulings = await Promise.all(
    lexicons.map(async ({ id, name }): Promise<Ruling> => {
      const params = { path: { word }, query: { ...query, lexicon: id } };
      return { ...(await api.GET('/v1/words/{word}/details', { params, signal })), name };
    }),
  );
  // If the request for any word list failed, the whole lookup fails and is retried. Otherwise the
  // player could take one list's verdict for the verdict of every list.
  if (rulings.some(({ data, error }) => !data && !isRefusal(error))) return {};
  return rulings.some(({ data }) => data) ? { data: rulings } : { error: rulings[0].error };
}

export function WordTask({ state, installed }: TaskProps): JSX.Element {
  const choice = choiceOf(installed, chosenFor(state, 'word'));
  const variant = variantCalled(installed, choice.variant);
  const lexicons = currentLexicons(installed).filter((lexicon) => sameLanguage(lexicon, variant));
  const word = state.word.trim();
  // The word goes in the URL's path, where `.` and `..` would be read as folders, so a word of only
  // dots is not sent.
  const isAsked = !/^\.*$/.test(word) && lexicons.length > 0;
  const asked = useAnswer(
    isAsked
      ? { word, variant: choice.variant, lexicons, ...offensiveWords(state.wordOffensive) }
      : undefined,
    askEachList,
    40,
  );
  const spelled = currentAnswer(asked)?.find(({ data }) => data)?.data;
  const marked =
    spelled && (spelled.valid || spelled.reason === 'not-in-lexicon')
      ? { word: spelled.word, marks: state, variant }
      : undefined;
  const scored = useWordScore(marked);
  return (
    <>
      <Selectors installed={installed} work="word" choice={choice} hasLexicon={false} />
      <h2 class="wide-only">Is it a word?</h2>
      <form id="word-form">
        <Input
          id="word-word"
          field="word"
          label="Word"
          placeholder="Type a word to check"
          also={NO_PREMIUMS}
          maxLength={40}
          enterkeyhint="done"
          errorId={blames(asked, 'word') && 'word-result-error'}
          {...TILES}
        />
      </form>
      {lexicons.length === 0 && <NoList variant={variant} />}
      {word === '' && <Introduction />}
      <AnswerTo id="word-result" asked={asked}>
        {(rulings) => (
          <>
            <div class="cards">
              {rulings.map((ruling) => drawVerdict(ruling, scored.answer?.score))}
            </div>
            {rulings.some(({ data }) => data?.valid) && (
              <p class="hint">{explainPoints(state, scored)}</p>
            )}
            {mayBeNewer(rulings) && (
              <p class="hint">
                These lists lack some of the rarer words that were added in recent years, so today's
                edition may have it.
              </p>
            )}
            <About
              all={rulings.flatMap(({ data }) => data ?? [])}
              hidesOffensive={!state.wordOffensive}
              onWord={(other) => go({ word: other })}
            />
          </>
        )}
      </AnswerTo>
      {marked && (
        <section id="word-score" class="card">
          <h3>What does it score?</h3>
          <WordScore marked={marked} asked={scored} onMarks={change} />
        </section>
      )}
      {asked.answer && (
        <div class="choices">
          <OffensiveWords field="wordOffensive" />
          <p>
            <ShareLink
              id="word-link"
              fields={WORK_FIELDS.word}
              choice={{ variant: choice.variant }}
            >
              Link to this word
            </ShareLink>
          </p>
        </div>
      )}
    </>
  );
}

const mayBeNewer = (rulings: readonly Ruling[]): boolean =>
  rulings.some(({ data }) => data?.listYear);

function explainPoints({ premiums, blanks, bingo }: State, { problem }: Asked<unknown>): string {
  if (problem?.errors.some(({ field }) => field === 'blanks'))
    return 'For its points, mark its blanks below.';
  return premiums || blanks || bingo
    ? 'That counts the squares and blanks below.'
    : 'That is with no premium square.';
}

const drawVerdict = ({ name, data, error }: Ruling, score?: number): JSX.Element => (
  <article class="card ruled">
    <h3>{name}</h3>
    {error && <p class="hint">{describeProblem(error)}</p>}
    {data && (
      <p>
        <b class="verdict">
          <Verdict kind={data.valid ? 'good' : 'bad'}>
            {data.valid
              ? `${plain(data.word)} is good${score === undefined ? '' : `: ${counted(score, 'point')}`}`
              : `${plain(data.word)} is not good.`}
          </Verdict>
        </b>{' '}
        {data.laterEdition
          ? `A later edition has it: ${data.laterEdition}.`
          : WHY_NOT_A_WORD[data.reason ?? '']}
      </p>
    )}
  </article>
);
