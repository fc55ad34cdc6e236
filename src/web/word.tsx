import type { JSX } from 'preact';
import type { Schemas } from '../client';
import { sameLanguage } from '../rules/language';
import { counted, listed } from '../rules/wording';
import { api, isRefusal, useAnswer, type Reply } from './api';
import { WHY_NOT_A_WORD } from './messages';
import { AnswerTo, blames, describeProblem, Input, ShareLink, TILES, Verdict } from './parts';
import {
  choiceOf,
  currentLexicons,
  NoList,
  Selectors,
  variantCalled,
  type TaskProps,
} from './selectors';
import { go } from './store';

type Details = Schemas['WordDetails'];
type Ruling = Reply<Details> & { readonly name: string };

const DEFINITIONS_SHOWN = 4;
const SUGGESTIONS_SHOWN = 12;

async function askEachList(
  {
    word,
    variant,
    lexicons,
  }: { word: string; variant: string; lexicons: readonly { id: string; name: string }[] },
  signal: AbortSignal,
): Promise<Reply<Ruling[]>> {
  const rulings = await Promise.all(
    lexicons.map(async ({ id, name }): Promise<Ruling> => {
      const params = { path: { word }, query: { lexicon: id, variant } };
      return { ...(await api.GET('/v1/words/{word}/details', { params, signal })), name };
    }),
  );
  // One list's verdict must not stand for all while another's is missing.
  if (rulings.some(({ data, error }) => !data && !isRefusal(error))) return {};
  return rulings.some(({ data }) => data) ? { data: rulings } : { error: rulings[0].error };
}

export function WordTask({ state, installed }: TaskProps): JSX.Element {
  const choice = choiceOf(installed, state);
  const variant = variantCalled(installed, choice.variant);
  const lexicons = currentLexicons(installed).filter((lexicon) => sameLanguage(lexicon, variant));
  const word = state.word.trim();
  // In a path, dots alone would name a folder.
  const isAsked = !/^\.*$/.test(word) && lexicons.length > 0;
  const asked = useAnswer(
    isAsked ? { word, variant: choice.variant, lexicons } : undefined,
    askEachList,
    40,
  );
  return (
    <>
      <Selectors installed={installed} choice={choice} hasLexicon={false} />
      <h2 class="wide-only">Is it a word?</h2>
      <form id="word-form">
        <Input
          id="word-word"
          field="word"
          label="Word"
          maxLength={40}
          enterkeyhint="done"
          errorId={blames(asked, 'word') && 'word-result-error'}
          {...TILES}
        />
      </form>
      {lexicons.length === 0 && <NoList variant={variant} />}
      <AnswerTo id="word-result" asked={asked}>
        {(rulings) => (
          <>
            <div class="cards">{rulings.map(drawVerdict)}</div>
            <About all={rulings.flatMap(({ data }) => data ?? [])} />
            <p>
              <ShareLink id="word-link" fields={['word']} choice={choice}>
                Link to this word
              </ShareLink>
            </p>
          </>
        )}
      </AnswerTo>
    </>
  );
}

const drawVerdict = ({ name, data, error }: Ruling): JSX.Element => (
  <article class="card ruled">
    <h3>{name}</h3>
    {error && <p class="hint">{describeProblem(error)}</p>}
    {data && (
      <p>
        <b class="verdict">
          <Verdict kind={data.valid ? 'good' : 'bad'}>
            {data.valid
              ? `${data.word} is good: ${counted(data.points, 'point')}`
              : `${data.word} is not good.`}
          </Verdict>
        </b>{' '}
        {data.laterEdition
          ? `A later edition has it: ${data.laterEdition}.`
          : WHY_NOT_A_WORD[data.reason ?? '']}
      </p>
    )}
    {data?.listYear && (
      <p class="hint">
        This list's longer words date from {data.listYear}, so today's edition may have it.
      </p>
    )}
  </article>
);

function About({ all }: { all: readonly Details[] }): JSX.Element {
  const defined = all.find(({ definitions }) => definitions.length > 0);
  const isGood = all.some(({ valid }) => valid);
  const nearby = isGood ? [] : [...new Set(all.flatMap(({ suggestions = [] }) => suggestions))];
  // What only some lists have is said of each one.
  const fact = (name: string, of: (details: Details) => readonly string[]): JSX.Element | false => {
    const texts = all.map((details) => of(details).join(' ') || 'none');
    const lists = (text: string): string =>
      listed(all.filter((_, at) => texts[at] === text).map(({ lexicon }) => lexicon.toUpperCase()));
    const distinct = [...new Set(texts)];
    return (
      (isGood || distinct.join() !== 'none') && (
        <p>
          <b>{name}: </b>
          {distinct.length === 1
            ? distinct[0]
            : distinct.map((text) => (
                <span class="per-list">
                  {text} <span class="hint">in {lists(text)}</span>
                </span>
              ))}
        </p>
      )
    );
  };
  return (
    <article class="card about">
      {defined ? (
        <ul>
          {defined.definitions
            .slice(0, DEFINITIONS_SHOWN)
            .map(({ lemma, partOfSpeech, labels, text }) => (
              <li>
                <i>
                  {[partOfSpeech, lemma !== defined.word && `(${lemma})`, ...labels]
                    .filter(Boolean)
                    .join(' ')}
                </i>{' '}
                {text}
              </li>
            ))}
        </ul>
      ) : (
        isGood && <p class="hint">There is no definition for it here.</p>
      )}
      {fact('Front hooks', ({ frontHooks }) => frontHooks)}
      {fact('Back hooks', ({ backHooks }) => backHooks)}
      {fact('Anagrams', ({ anagrams }) => anagrams)}
      {nearby.length > 0 && (
        <p>
          <b>One edit away:</b>
        </p>
      )}
      {nearby.length > 0 && (
        <div class="actions" role="group" aria-label="Words one edit away">
          {nearby.slice(0, SUGGESTIONS_SHOWN).map((word) => (
            <button type="button" onClick={() => go({ word })}>
              {word}
            </button>
          ))}
        </div>
      )}
      {defined && <p class="hint">Definitions: {defined.definitionSource}</p>}
    </article>
  );
}
