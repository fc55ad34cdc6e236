import type { Schemas } from '../client';
import { splitSymbols } from '../notation/text';
import { counted } from '../rules/wording';
import { writeAddress } from './address';
import { api, LatestRequest, TYPING_PAUSE } from './api';
import { byId, el, fill, list, valuesOf } from './dom';
import type { Selectors, Task } from './selectors';

type Match = Schemas['WordMatch'];

const PAGE = 300;

export function setUpFinder(selectors: Selectors): Task {
  const form = byId('finder-form', HTMLFormElement);
  const more = byId('finder-more', HTMLButtonElement);
  const latest = new LatestRequest(form);
  let words: readonly Match[] = [];

  function show(total: number | undefined, found: readonly Match[]): void {
    words = found;
    more.hidden = found.length >= (total ?? 0);
    const blanks = found.some((match) => match.blanks.length > 0)
      ? ' Underlined letters are blanks.'
      : '';
    fill(
      byId('finder-count', HTMLElement),
      total !== undefined && `${counted(total, 'word')}, each with its points.${blanks}`,
    );
    const lengthOf = ({ word }: Match): number => splitSymbols(word).length;
    const groups = [...new Set(found.map(lengthOf))].flatMap((length) => [
      el('h3', {}, counted(length, 'letter')),
      list(found.filter((match) => lengthOf(match) === length).map(drawMatch), { class: 'words' }),
    ]);
    fill(byId('finder-result', HTMLElement), ...groups);
  }

  function search(kept: readonly Match[]): void {
    const filters = valuesOf(form);
    const isEmpty = Object.keys(filters).every((name) => name === 'match');
    writeAddress('finder', isEmpty ? filters : { ...filters, ...selectors.choice });
    more.hidden = kept.length === 0;
    if (isEmpty) {
      latest.cancel();
      show(undefined, []);
      return;
    }
    const query = {
      ...filters,
      ...selectors.choice,
      sort: 'length',
      limit: PAGE,
      offset: kept.length,
    } as const;
    latest.ask(
      () => api.GET('/v1/words', { params: { query } }),
      (page) => show(page?.total, page ? [...kept, ...page.words] : []),
      TYPING_PAUSE,
    );
  }

  form.addEventListener('input', () => search([]));
  more.addEventListener('click', () => search(words));
  return {
    refresh: () => search([]),
    open(params) {
      for (const input of form.querySelectorAll('input')) {
        if (input.type === 'checkbox') input.checked = params.has(input.name);
        else input.value = params.get(input.name) ?? '';
        if (params.has(input.name)) input.closest('details')?.setAttribute('open', '');
      }
      search([]);
    },
  };
}

function drawMatch({ word, points, blanks }: Match): HTMLElement {
  const letters: (string | HTMLElement)[] = splitSymbols(word);
  for (const blank of blanks) letters[letters.lastIndexOf(blank)] = el('u', {}, blank);
  return el('span', {}, ...letters, ' ', el('small', {}, `${points}`));
}
