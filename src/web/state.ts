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
  'vowels',
  'distinctLetters',
] as const;
/** The filters that are ticked, not typed. */
export const TICKED_FILTERS = ['doubled', 'baseForms'] as const;

export const SEATS = ([1, 2, 3, 4] as const).slice(0, MAX_PLAYERS);
/** `score` is what a player had before the pad's first turn. `left` and `time` are for the end. */
export const PLAYER_FIELDS = ['name', 'score', 'left', 'time'] as const;

/** The position that a link shares. `lead` is that of the player to move. */
export const POSITION_FIELDS = ['board', 'tiles', 'move', 'rack', 'lead'] as const;
/** How the word that is looked up is scored. They go when the word changes. */
export const NO_PREMIUMS = { premiums: '', blanks: '', bingo: '' } as const;
/** The game on the score pad, as a link shares it. */
export const GAME_FIELDS = [
  'players',
  'rules',
  'challenge',
  'minutes',
  'turns',
  'tallied',
  ...SEATS.flatMap((seat) => PLAYER_FIELDS.map((field) => `${field}${seat}` as const)),
] as const;

/**
 * The five pieces of work, each with its own word list and tiles, so that none changes another's
 * result. `tally` is the score pad. Links made by earlier releases use these names, so none may change.
 */
export const WORK_FIELDS = {
  word: ['word', 'premiums', 'blanks', 'bingo', 'wordOffensive'],
  finder: [
    'search',
    'letters',
    'match',
    'guesses',
    'guess',
    'centre',
    'around',
    'sort',
    'pages',
    ...FILTERS,
    ...TICKED_FILTERS,
    'finderOffensive',
  ],
  board: [...POSITION_FIELDS, 'cursor', 'edit', 'paste', 'plays', 'boardOffensive'],
  tally: [...GAME_FIELDS, 'draft'],
  record: ['record', 'file', 'step', 'better', 'recordOffensive'],
} as const;

export type Work = keyof typeof WORK_FIELDS;
export const WORKS = Object.keys(WORK_FIELDS) as Work[];

/** What each tab shows. */
export const TASK_WORKS = {
  word: ['word'],
  finder: ['finder'],
  board: ['board'],
  game: ['tally', 'record'],
} as const;

export type Task = keyof typeof TASK_WORKS;
/** `earlier` has the word lists and boards that were chosen in other languages, for a return to one. */
export type Field =
  (typeof WORK_FIELDS)[Work][number] | `${Work}${'Lexicon' | 'Variant'}` | 'earlier';
export type State = Readonly<Record<Field, string> & { task: Task }>;
export type Change = Partial<State>;

/** Each is empty until the player chooses. */
export interface Choice {
  readonly lexicon: string;
  readonly variant: string;
}

export const fieldsOf = (work: Work): Field[] => [
  ...WORK_FIELDS[work],
  `${work}Lexicon`,
  `${work}Variant`,
];
const FIELDS: readonly Field[] = [...WORKS.flatMap(fieldsOf), 'earlier'];

export const chosenFor = (state: State, work: Work): Choice => ({
  lexicon: state[`${work}Lexicon`],
  variant: state[`${work}Variant`],
});

export const choosing = (work: Work, { lexicon, variant }: Choice): Change => ({
  [`${work}Lexicon`]: lexicon,
  [`${work}Variant`]: variant,
});

export const isBegun = (state: State, work: Work): boolean =>
  WORK_FIELDS[work].some((field) => state[field] !== '');

/** Whether the score pad holds more than names and rules. */
export const hasScores = (state: State): boolean =>
  state.turns !== '' || SEATS.some((seat) => state[`score${seat}`] !== '');

export const emptied = (fields: readonly Field[]): Change =>
  Object.fromEntries(fields.map((field) => [field, '']));

export const pick = <Name extends Field>(
  state: State,
  names: readonly Name[],
): Record<Name, string> =>
  Object.fromEntries(names.map((name) => [name, state[name]])) as Record<Name, string>;

export const filled = (fields: Readonly<Record<string, string>>): Record<string, string> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== ''));

export const queryOf = (fields: Readonly<Record<string, string>>): string =>
  new URLSearchParams(filled(fields)).toString().replace(/%2F|%2C|%7E/g, decodeURIComponent);

export function writeAddress(task: Task, fields: Readonly<Record<string, string>>): string {
  const query = queryOf(fields);
  return `#${task}${query && `?${query}`}`;
}

export const addressOf = (state: State): string => writeAddress(state.task, pick(state, FIELDS));

/** A link's `lexicon` and `variant` are for all that it holds. A record that is loaded later brings its own. */
export function readAddress(address: string): State {
  const [task, ...query] = address.slice(1).split('?');
  const params = new URLSearchParams(query.join('?'));
  upgradeLink(params);
  const read = (name: string): string => params.get(name) ?? '';
  const fields = Object.fromEntries(FIELDS.map((name) => [name, read(name)])) as Record<
    Field,
    string
  >;
  for (const work of WORKS.filter((one) => one !== 'record' || fields.record !== '')) {
    fields[`${work}Lexicon`] ||= read('lexicon');
    fields[`${work}Variant`] ||= read('variant');
  }
  return { ...fields, task: Object.hasOwn(TASK_WORKS, task) ? (task as Task) : 'word' };
}

/** Earlier releases had a pair of scores on the board, one search in the finder, and one other order for it. */
function upgradeLink(params: URLSearchParams): void {
  if (params.has('common')) params.set('sort', 'frequency');
  if (!params.has('search') && (params.has('guesses') || params.has('guess')))
    params.set('search', 'wordle');
  const scores = ['mine', 'theirs'].map((name) => params.get(name) ?? '');
  const [mine, theirs] = scores.map(readScore);
  if (mine !== undefined && theirs !== undefined) params.set('lead', `${mine - theirs}`);
  if (scores.join('') === '' || GAME_FIELDS.some((name) => params.has(name))) return;
  scores.forEach((score, at) => params.set(`score${at + 1}`, score));
  for (const choice of ['Lexicon', 'Variant'])
    params.set(`tally${choice}`, params.get(`board${choice}`) ?? '');
}

/** Undefined unless it is a whole number. */
export const readScore = (text: string): number | undefined =>
  /^[-−]?\d+$/.test(text.trim()) ? Number(text.replace('−', '-')) : undefined;
