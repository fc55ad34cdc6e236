// The page's state: everything that the player has entered, as strings. Both the screen and the URL
// are derived from the state. The "address" is the URL fragment `#task?field=value`. Browsers do
// not send a fragment to the server, so the player's input is not logged as part of the page's URL.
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
/**
 * The fields of each player. `score` is the starting score. `left` is the tiles left on the rack at
 * the end of the game, and `time` is the clock time used.
 */
export const PLAYER_FIELDS = ['name', 'score', 'left', 'time'] as const;

/** The fields in a link to a board position. `lead` is how far ahead the player to move is. */
export const POSITION_FIELDS = ['board', 'tiles', 'move', 'rack', 'lead'] as const;
/** Clears the premium squares, blanks and bingo marked on a word, for when the word changes. */
export const NO_PREMIUMS = { premiums: '', blanks: '', bingo: '' } as const;
/** The fields in a link to the score pad's game. */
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
 * The fields of each "work", which is an independent section of the page. Each section has its own
 * word list and variant, so that a choice in one section cannot change another section's result.
 * `tally` is the score pad. Shared links contain these names, so the names must not change.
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

/** The sections that each tab shows. A tab is called a "task". */
export const TASK_WORKS = {
  word: ['word'],
  finder: ['finder'],
  board: ['board'],
  game: ['tally', 'record'],
} as const;

export type Task = keyof typeof TASK_WORKS;
/**
 * The name of a state field. `earlier` lists the ids of word lists and variants used before, so
 * that switching back to a language can restore them.
 */
export type Field =
  (typeof WORK_FIELDS)[Work][number] | `${Work}${'Lexicon' | 'Variant'}` | 'earlier';
export type State = Readonly<Record<Field, string> & { task: Task }>;
export type Change = Partial<State>;
export type RecordFile = Pick<State, 'record' | 'file'>;

/** A word list id and a variant id. In the state, each id is empty until the player chooses one. */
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

/**
 * Parses a URL fragment. A plain `lexicon` or `variant` parameter is the default for every section.
 * The record section is skipped if the link has no record, because a record that is loaded later
 * names its own word list and variant.
 */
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

/**
 * Translates older link parameters, so that saved links keep working. `common` becomes a sort
 * order, and guesses without `search` select the Wordle search. The scores `mine` and `theirs`
 * become the board's lead and, if the link has no game, the score pad's starting scores.
 */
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

/** Parses a whole number, which may be negative. Returns undefined for any other text. */
export const readScore = (text: string): number | undefined =>
  /^[-−]?\d+$/.test(text.trim()) ? Number(text.replace('−', '-')) : undefined;
