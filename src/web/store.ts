// Holds the page's state, and keeps the address, the saved games and the undo lists in step.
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
  type RecordFile,
  type State,
  type Work,
} from './state';
import { UndoList } from './undo-list';

/** The board and the score pad each have an Undo button, and so a list of earlier states. */
export const UNDO_LISTS = {
  board: new UndoList(
    'undo-board',
    [...POSITION_FIELDS, 'boardLexicon', 'boardVariant'],
    ['cursor'],
  ),
  tally: new UndoList('undo-game', [...GAME_FIELDS, 'tallyLexicon', 'tallyVariant'], ['draft']),
} as const;

/** What the undo bar offers to restore, until one of `fields` changes or the player switches tabs. */
export interface Erasure {
  readonly message: string;
  readonly fields: readonly Field[];
  readonly undo: () => void;
}

let state = readAddress(latestAddress());
let erasure: Erasure | undefined;
let offered: RecordFile | undefined;
let onChange = (): void => undefined;

export const current = (): State => state;
export const lastErasure = (): Erasure | undefined => erasure;
export const offeredRecord = (): RecordFile | undefined => offered;

/** Makes `next` the state. A changed game overwrites its saved copy, unless `keepsGame` is set. */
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

/**
 * Holds a chosen file until the service has accepted the file as a game record. Only then does the
 * file go into the state and the address, since a player may pick a private file by mistake.
 */
export function offerRecord(file?: RecordFile): void {
  offered = file;
  onChange();
}

function offerUndo(message: string, before: State, restore: (fields: Change) => void): void {
  const fields = WORKS.flatMap(fieldsOf).filter((name) => before[name] !== state[name]);
  setErasure({ message, fields, undo: () => restore(pick(before, fields)) });
}

/** Removes some of the player's input. The undo bar shows `message`, and offers to undo the change. */
export function erase(fields: Change, message: string): void {
  const before = state;
  change(fields);
  offerUndo(message, before, change);
}

/** May put another game on the score pad. The previous game stays among the saved games. */
export function replaceGame(fields: Change, message?: string): void {
  const before = state;
  show(noteForUndo({ ...state, ...fields }), true);
  if (isSameGame(before, state)) return;
  UNDO_LISTS.tally.clear();
  if (message && hasScores(before)) offerUndo(message, before, replaceGame);
}

/** Switches to another tab or to a suggested word, and adds a history entry so that Back returns. */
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

/** Clears every tab's input, the undo lists and the saved games. */
export function startAfresh(): void {
  const [before, games, file] = [state, savedGames(), offered];
  const next = readAddress(`#${state.task}`);
  addStep(addressOf(next), true);
  show(next);
  for (const list of Object.values(UNDO_LISTS)) list.clear();
  setSavedGames([]);
  offerRecord();
  const bringBack = (): void => {
    setSavedGames(games);
    offerRecord(file);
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
  // A link replaces only the sections for which the link has input. A link with only a word list or
  // a variant resets the first section of its tab.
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
  // The score pad starts with the latest saved game. A game in the address then replaces that game.
  state = { ...link, ...pick(saved ?? readAddress(''), fieldsOf('tally')) };
  if (!isBegun(link, 'tally')) show(isBegun(state, 'tally') ? state : link);
  else if (wasOpenedByLink && hasScores(state)) replaceGame(link, GAME_REPLACED);
  else show(link, true);
  if (wasOpenedByLink) showWorkOfLink(link);
}
