// Holds the state, and keeps the address, the saved games and the ways to undo in step with it.
import { addStep, latestAddress, replaceAddress, wasOpenedByLink, watchHistory } from './history';
import { bringIntoView } from './in-view';
import { isSameGame, savedGames, saveGame, setSavedGames } from './saved-games';
import {
  addressOf,
  fieldsOf,
  GAME_FIELDS,
  hasScores,
  isBegun,
  NO_PREMIUMS,
  pick,
  POSITION_FIELDS,
  readAddress,
  TASK_WORKS,
  WORKS,
  type Change,
  type Field,
  type State,
  type Work,
} from './state';
import { UndoList } from './undo-list';

/** The work that has an Undo button of its own. */
export const UNDO_LISTS = {
  board: new UndoList(
    'undo-board',
    [...POSITION_FIELDS, 'boardLexicon', 'boardVariant'],
    ['cursor'],
  ),
  tally: new UndoList('undo-game', [...GAME_FIELDS, 'tallyLexicon', 'tallyVariant'], ['draft']),
} as const;

/** Something was erased, and can be brought back until one of those fields changes again. */
export interface Erasure {
  readonly message: string;
  readonly fields: readonly Field[];
  readonly undo: () => void;
}

let state = readAddress(latestAddress());
let erasure: Erasure | undefined;
let onChange = (): void => undefined;

export const current = (): State => state;
export const lastErasure = (): Erasure | undefined => erasure;

/** Unless `keepsGame`, a change to the score pad takes the place of the game as it was saved. */
function show(next: State, keepsGame = false): void {
  if (!isSameGame(state, next) && (isBegun(state, 'tally') || isBegun(next, 'tally')))
    saveGame(next, keepsGame ? next : state);
  if (next.task !== state.task || erasure?.fields.some((name) => next[name] !== state[name]))
    erasure = undefined;
  state = next;
  replaceAddress(addressOf(state));
  onChange();
}

function noteForUndo(next: State, isTyping = false): State {
  for (const work of ['board', 'tally'] as const)
    if (isBegun(state, work) || TASK_WORKS[next.task][0] === work)
      UNDO_LISTS[work].note(state, next, isTyping);
  return next;
}

export const change = (fields: Change, isTyping = false): void =>
  show(noteForUndo({ ...state, ...fields }, isTyping));

export const undo = (list: UndoList): void => show({ ...state, ...list.pop() });

export function setErasure(next?: Erasure): void {
  erasure = next;
  onChange();
}

function offerUndo(message: string, before: State, restore: (fields: Change) => void): void {
  const fields = WORKS.flatMap(fieldsOf).filter((name) => before[name] !== state[name]);
  setErasure({ message, fields, undo: () => restore(pick(before, fields)) });
}

/** A change that takes away something that the player entered. The page says `message`, and offers to undo it. */
export function erase(fields: Change, message: string): void {
  const before = state;
  change(fields);
  offerUndo(message, before, change);
}

/** A change that may put another game on the score pad. The game that was there stays among the saved ones. */
export function replaceGame(fields: Change, message?: string): void {
  const before = state;
  show(noteForUndo({ ...state, ...fields }), true);
  if (isSameGame(before, state)) return;
  UNDO_LISTS.tally.clear();
  if (message && hasScores(before)) offerUndo(message, before, replaceGame);
}

/** A change that Back returns from: of the task, or to a suggested word. */
export function go({ task = state.task, word = state.word }: Pick<Change, 'task' | 'word'>): void {
  const next = movedTo(task, word);
  addStep(addressOf(next));
  show(next);
}

const movedTo = (task: State['task'], word: string): State => ({
  ...state,
  ...(word !== state.word && NO_PREMIUMS),
  task,
  word,
});

/** Empties every task, the undo lists and the saved games. */
export function startAfresh(): void {
  const [before, games] = [state, savedGames()];
  const next = readAddress(`#${state.task}`);
  addStep(addressOf(next), true);
  show(next);
  for (const list of Object.values(UNDO_LISTS)) list.clear();
  setSavedGames([]);
  const bringBack = (): void => {
    setSavedGames(games);
    show(before);
    setErasure();
  };
  setErasure({
    message: 'Everything was cleared.',
    fields: WORKS.flatMap(fieldsOf),
    undo: bringBack,
  });
}

const GAME_REPLACED = "The link's game has taken the place of yours.";

function showWorkOfLink(link: State): void {
  if (link.task === 'game' && isBegun(link, 'record') && !isBegun(link, 'tally'))
    bringIntoView('#audit-view', 'start');
}

/** Back and Forward change only the tab and the word that is looked up, and undo no work. */
const retracedTo = ({ task, word }: State): State =>
  movedTo(task, task === 'word' && state.task === 'word' ? word : state.word);

function onNavigation(isSameVisit: boolean): void {
  const address = readAddress(location.hash);
  if (isSameVisit) return show(retracedTo(address));
  // A link replaces the work that it holds, and no other. One with only a choice starts its task anew.
  const held = WORKS.filter((work) => isBegun(address, work));
  const isBare = !location.hash.includes('=');
  const replaced: Work[] = held.length > 0 || isBare ? held : [TASK_WORKS[address.task][0]];
  replaceGame({ ...pick(address, replaced.flatMap(fieldsOf)), task: address.task }, GAME_REPLACED);
  showWorkOfLink(address);
}

export function start(listener: () => void): void {
  onChange = listener;
  watchHistory(onNavigation);
  const link = retracedTo(readAddress(location.hash));
  const saved = savedGames().at(0);
  // The page starts from the game that was last on the pad. A game in the address then takes its place.
  state = { ...link, ...pick(saved ?? readAddress(''), fieldsOf('tally')) };
  if (!isBegun(link, 'tally')) show(isBegun(state, 'tally') ? state : link);
  else if (wasOpenedByLink && hasScores(state)) replaceGame(link, GAME_REPLACED);
  else show(link, true);
  if (wasOpenedByLink) showWorkOfLink(link);
}
