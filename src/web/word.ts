import type { Schemas } from '../client';
import { counted } from '../rules/wording';
import { writeAddress } from './address';
import { api, LatestRequest, type Reply } from './api';
import { button, byId, el, fill, list, verdict, type Child } from './dom';
import type { Selectors, Task } from './selectors';

type Details = Schemas['WordDetails'];

const DEFINITIONS_SHOWN = 4;
const SUGGESTIONS_SHOWN = 12;

export function setUpWord(selectors: Selectors): Task {
  const form = byId('word-form', HTMLFormElement);
  const input = byId('word-word', HTMLInputElement);
  const result = byId('word-result', HTMLElement);
  const latest = new LatestRequest(form);

  const askEachLexicon = async (word: string): Promise<Reply<Reply<Details>[]>> => {
    const { variant } = selectors.choice;
    const replies = await Promise.all(
      selectors.lexicons.map(({ id }) =>
        api.GET('/v1/words/{word}/details', {
          params: { path: { word }, query: { lexicon: id, variant } },
        }),
      ),
    );
    return replies.some(({ data }) => data) ? { data: replies } : { error: replies[0].error };
  };

  const lookUp = (word: string): void => {
    input.value = word;
    refresh();
  };

  function refresh(): void {
    const word = input.value.trim();
    writeAddress('word', { word });
    // In a path, dots alone would name a folder.
    if (/^\.*$/.test(word)) {
      latest.cancel();
      fill(result);
      return;
    }
    const card = ({ data, error }: Reply<Details>, at: number): HTMLElement =>
      el(
        'article',
        { class: 'card' },
        el('h3', {}, selectors.lexicons[at].name),
        ...(data ? describe(data, lookUp) : [el('p', { class: 'hint' }, error?.detail)]),
      );
    latest.ask(
      () => askEachLexicon(word),
      (replies = []) => fill(result, ...replies.map(card)),
      40,
    );
  }

  input.addEventListener('input', refresh);
  return { refresh, open: (params) => lookUp(params.get('word') ?? '') };
}

function describe(details: Details, lookUp: (word: string) => void): Child[] {
  const {
    word,
    valid,
    points,
    definitions,
    definitionSource,
    anagrams,
    frontHooks,
    backHooks,
    suggestions = [],
  } = details;
  const fact = (name: string, items: readonly string[]): HTMLElement =>
    el('p', {}, el('b', {}, `${name}: `), items.join(' ') || 'none');
  const meanings = definitions
    .slice(0, DEFINITIONS_SHOWN)
    .map(({ lemma, partOfSpeech, labels, text }) =>
      el(
        'span',
        {},
        el(
          'i',
          {},
          [partOfSpeech, lemma !== word && `(${lemma})`, ...labels].filter(Boolean).join(' '),
        ),
        ` ${text}`,
      ),
    );
  const nearby = suggestions
    .slice(0, SUGGESTIONS_SHOWN)
    .map((other) => button(other, () => lookUp(other)));
  return [
    el(
      'p',
      { class: 'verdict' },
      verdict(
        valid,
        valid ? `${word} is good: ${counted(points, 'point')}` : `${word} is not good`,
      ),
    ),
    list(meanings) || (valid && el('p', { class: 'hint' }, 'There is no definition for it here.')),
    fact('Front hooks', frontHooks),
    fact('Back hooks', backHooks),
    fact('Anagrams', anagrams),
    nearby.length > 0 && el('p', {}, el('b', {}, 'One edit away:')),
    nearby.length > 0 &&
      el(
        'div',
        { class: 'actions', role: 'group', 'aria-label': 'Words one edit away' },
        ...nearby,
      ),
    definitionSource !== undefined &&
      el('p', { class: 'hint' }, `Definitions: ${definitionSource}`),
  ];
}
