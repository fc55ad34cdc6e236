// A word's meanings, and the words near it.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { listed } from '../../rules/wording';
import { plain } from '../tiles';

type Details = Schemas['WordDetails'];

const DEFINITIONS_SHOWN = 4;
const SUGGESTIONS_SHOWN = 12;

interface AboutProps {
  /** From each word list. */
  readonly all: readonly Details[];
  /** Hears of a suggested word that the player picks. */
  readonly onWord?: (word: string) => void;
}

export function About({ all, onWord }: AboutProps): JSX.Element {
  const defined = all.find(({ definitions }) => definitions.length > 0);
  const isGood = all.some(({ valid }) => valid);
  const nearby = isGood ? [] : [...new Set(all.flatMap(({ suggestions = [] }) => suggestions))];
  // What only some lists have is said of each one.
  const fact = (name: string, of: (details: Details) => readonly string[]): JSX.Element | false => {
    const texts = all.map((details) => plain(of(details).join(' ')) || 'none');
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
                  {[partOfSpeech, lemma !== defined.word && `(${plain(lemma)})`, ...labels]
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
          <b>Did you mean:</b>
        </p>
      )}
      {nearby.length > 0 && (
        <div class="actions" role="group" aria-label="Words that you may have meant">
          {nearby.slice(0, SUGGESTIONS_SHOWN).map((word) => (
            <button type="button" onClick={() => onWord?.(plain(word))}>
              {plain(word)}
            </button>
          ))}
        </div>
      )}
      {defined && <p class="hint">Definitions: {defined.definitionSource}</p>}
    </article>
  );
}
