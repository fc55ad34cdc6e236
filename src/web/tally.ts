import type { Schemas } from '../client';
import { MAX_PLAYERS, MIN_PLAYERS } from '../rules/settings';
import { listed, signed } from '../rules/wording';
import { api, LatestRequest } from './api';
import { byId, el, fill, list, notesOf, valuesOf, type Child } from './dom';
import type { Selectors } from './selectors';

const FIELDS = [
  ['name', 'Name', {}],
  ['score', 'Score', { type: 'number' }],
  ['rack', 'Tiles left', { autocapitalize: 'characters', spellcheck: 'false' }],
  ['secondsUsed', 'Time used (m:ss)', {}],
] as const;

const CLOCK = /^\s*(\d+)(?:[:.]([0-5]\d))?\s*$/;

function playerFields(seat: number): HTMLElement {
  const fields = FIELDS.map(([name, label, attributes]) => {
    const id = `tally-${seat}-${name}`;
    return el(
      'div',
      { class: 'field' },
      el('label', { for: id }, label),
      el('input', { id, name: `players[${seat}].${name}`, ...attributes }),
    );
  });
  return el(
    'fieldset',
    { class: 'card' },
    el('legend', {}, `Player ${seat + 1}`),
    el('div', { class: 'row' }, ...fields),
  );
}

/** Returns what tallies again, if there is a result to bring up to date. */
export function setUpTally(selectors: Selectors, presets: readonly string[]): () => void {
  const form = byId('tally-form', HTMLFormElement);
  const [seats, result] = ['players', 'result'].map((name) => byId(`tally-${name}`, HTMLElement));
  const [add, remove] = ['add', 'remove'].map((name) => byId(`tally-${name}`, HTMLButtonElement));
  const latest = new LatestRequest(form);

  function forget(): void {
    latest.cancel();
    fill(result);
  }

  function seat(count: number): void {
    while (seats.children.length < count) seats.append(playerFields(seats.children.length));
    while (seats.children.length > count) seats.lastElementChild?.remove();
    add.disabled = count === MAX_PLAYERS;
    remove.disabled = count === MIN_PLAYERS;
    forget();
  }

  function tally(): void {
    const values: Partial<Record<string, string>> = valuesOf(form);
    const badTime = Object.keys(values).find(
      (name) => name.endsWith('secondsUsed') && !CLOCK.test(values[name] ?? ''),
    );
    if (badTime)
      return latest.showProblem({
        detail: '',
        errors: [{ field: badTime, detail: 'give minutes and seconds, such as 26:05' }],
      });
    const players = [...seats.children].map((_, at) => {
      const [name, score, rack = '', time] = FIELDS.map(
        ([field]) => values[`players[${at}].${field}`],
      );
      const [, minutes, seconds = '0'] = CLOCK.exec(time ?? '') ?? [];
      // A missing score goes as null, and the service says what it needs.
      return {
        name,
        rack,
        score: Number(score),
        secondsUsed: time === undefined ? undefined : Number(minutes) * 60 + Number(seconds),
      };
    });
    const body = { players, rules: values.rules, variant: selectors.choice.variant };
    latest.ask(
      () => api.POST('/v1/endgame/tally', { body }),
      (answer) => fill(result, ...(answer ? describe(answer) : [])),
    );
  }

  fill(byId('tally-rules', HTMLElement), ...presets.map((id) => el('option', {}, id)));
  seat(MIN_PLAYERS);
  add.addEventListener('click', () => seat(seats.children.length + 1));
  remove.addEventListener('click', () => seat(seats.children.length - 1));
  form.addEventListener('input', forget);
  form.addEventListener('submit', tally);
  return () => result.hasChildNodes() && tally();
}

function describe({ winners, tieBroken, players, notes }: Schemas['Tally']): Child[] {
  const headline = winners.length === 1 ? `${winners[0]} wins` : `${listed(winners)} share the win`;
  const rows = [...players]
    .sort((a, b) => a.rank - b.rank)
    .map(({ rank, name, score, scoreBefore, rackAdjustment, timePenalty }) => {
      const time = timePenalty === 0 ? '' : `, ${signed(timePenalty)} for time`;
      return el(
        'span',
        {},
        el('b', {}, `${rank}. ${name}: ${score}`),
        ` (${scoreBefore}, ${signed(rackAdjustment)} for tiles left${time})`,
      );
    });
  return [
    el(
      'p',
      { class: 'verdict' },
      `${headline}${tieBroken ? ', having led before the racks were counted' : ''}`,
    ),
    list(rows, { class: 'plain' }),
    ...notesOf(notes),
  ];
}
