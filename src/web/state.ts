// All that the player has entered, as text. The screen and the address are both drawn from it.
// The address is `#task?field=value`. Being a fragment, it reaches no server's log.
import { MAX_PLAYERS } from '../rules/settings';

export const FILTERS = [
  'through',
  'pattern',
  'startsWith',
  'endsWith',
  'contains',
  'includes',
  'excludes',
  'minLength',
  'maxLength',
] as const;

export const SEATS = ([1, 2, 3, 4] as const).slice(0, MAX_PLAYERS);
export const PLAYER_FIELDS = ['name', 'score', 'left', 'time'] as const;

/** What Undo brings back. */
export const BOARD_FIELDS = ['board', 'tiles', 'move', 'rack'] as const;
export const RECORD_FIELDS = ['record', 'file', 'step'] as const;
export const TALLY_FIELDS = [
  'players',
  'rules',
  'tallied',
  ...SEATS.flatMap((seat) => PLAYER_FIELDS.map((field) => `${field}${seat}` as const)),
] as const;

/** Links made by earlier releases use these names, so none may change. */
export const TASK_FIELDS = {
  word: ['word'],
  finder: ['letters', 'match', 'common', 'pages', ...FILTERS],
  board: [...BOARD_FIELDS, 'cursor', 'edit', 'paste', 'plays'],
  game: [...TALLY_FIELDS, ...RECORD_FIELDS],
} as const;

/** Empty until the player chooses. */
export const CHOICE_FIELDS = ['lexicon', 'variant'] as const;

export type Task = keyof typeof TASK_FIELDS;
export type Field = (typeof TASK_FIELDS)[Task][number] | (typeof CHOICE_FIELDS)[number];
export type State = Readonly<Record<Field, string> & { task: Task }>;
export type Change = Partial<State>;

export const FIELDS: readonly Field[] = [...Object.values(TASK_FIELDS).flat(), ...CHOICE_FIELDS];

export const pick = <Name extends Field>(
  state: State,
  names: readonly Name[],
): Record<Name, string> =>
  Object.fromEntries(names.map((name) => [name, state[name]])) as Record<Name, string>;

export const filled = (fields: Readonly<Record<string, string>>): Record<string, string> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ''));

export const queryOf = (fields: Readonly<Record<string, string>>): string =>
  new URLSearchParams(filled(fields)).toString().replaceAll('%2F', '/');

export function writeAddress(state: State, fields = FIELDS): string {
  const query = queryOf(pick(state, fields));
  return `#${state.task}${query && `?${query}`}`;
}

export function readAddress(address: string): State {
  const [task, ...query] = address.slice(1).split('?');
  const params = new URLSearchParams(query.join('?'));
  const fields = Object.fromEntries(FIELDS.map((name) => [name, params.get(name) ?? ''])) as Record<
    Field,
    string
  >;
  return { ...fields, task: Object.hasOwn(TASK_FIELDS, task) ? (task as Task) : 'word' };
}
