// Shows a word's definitions, hooks and anagrams, and suggestions if the word is not valid.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { listed } from '../../rules/wording';
import { shortName } from '../messages';
import { Notes } from '../parts';
import { plain } from '../tiles';

type Details = Schemas['WordDetails'];

const DEFINITIONS_SHOWN = 4;
const SUGGESTIONS_SHOWN = 12;

interface AboutProps {
  /** The word's details from each word list. */
  readonly all: readonly Details[];
  readonly hidesOffensive: boolean;
  /** Called when the player picks a suggested word. */
  readonly onWord?: (word: string) => void;
}

/**
 * A definition's usage labels, without the labels that its text already states, as `(informal) very
 * large` does.
 */
function labelsOf({ labels, text }: Schemas['Definition']): string[] {
  const stated = /^\(.*?\)/.exec(text)?.[0].replace('informal', 'colloquial') ?? '';
  return labels.filter((label) => !text.includes(label) && !stated.includes(label.slice(0, 6)));
}

function drawDefinition(word: string, definition: Schemas['Definition']): JSX.Element {
  const { lemma, partOfSpeech, text } = definition;
  const kind = [partOfSpeech, lemma !== word && `(${plain(lemma)})`].filter(Boolean).join(' ');
  return (
    <li>
      <i>{[kind, ...labelsOf(definition)].filter(Boolean).join(', ')}</i> {text}
    </li>
  );
}

export function About({ all, hidesOffensive, onWord }: AboutProps): JSX.Element {
  const defined = all.find(({ definitions }) => definitions.length > 0);
  const isGood = all.some(({ valid }) => valid);
  const nearby = isGood ? [] : [...new Set(all.flatMap(({ suggestions = [] }) => suggestions))];
  // Renders one fact, such as the front hooks. If the word lists disagree, each version is shown
  // with the names of its lists.
  const fact = (name: string, of: (details: Details) => readonly string[]): JSX.Element | false => {
    const texts = all.map((details) => plain(of(details).join(' ')) || 'none');
    const lists = (text: string): string =>
      listed(
        all.filter((_, at) => texts[at] === text).map(({ lexiconName }) => shortName(lexiconName)),
      );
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
            .map((definition) => drawDefinition(defined.word, definition))}
        </ul>
      ) : (
        isGood &&
        (hidesOffensive && all.some(({ offensive }) => offensive) ? (
          <p>It is an offensive word.</p>
        ) : (
          <p class="hint">There is no definition for it here.</p>
        ))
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
      <Notes
        notes={[
          ...(isGood && hidesOffensive
            ? ['Any offensive meanings, hooks and anagrams are left out.']
            : []),
          ...(defined ? [`Definitions: ${defined.definitionSource}`] : []),
        ]}
      />
    </article>
  );
}
