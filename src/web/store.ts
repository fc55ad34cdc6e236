// Holds the state, and keeps the address, the browser's history and the board's undo list in step with it.
import {
  BOARD_FIELDS,
  CHOICE_FIELDS,
  FIELDS,
  filled,
  pick,
  readAddress,
  TASK_FIELDS,
  writeAddress,
  type Change,
  type State,
} from './state';

const MOST_UNDONE = 200;
/** Safari allows a page only a few changes of its address in a second. */
const ADDRESS_RETRY_MS = 1000;

let state = readAddress(location.hash);
/** Marks the history entries that share one piece of work. A link from elsewhere starts another. */
let visit = visitOf(history.state) ?? Math.random();
let undone = readUndoList();
let onChange = (): void => undefined;
let retry: number | undefined;

export const current = (): State => state;
export const canUndo = (): boolean => undone.length > 0;

function visitOf(entry: unknown): number | undefined {
  return (entry as { visit?: number } | null)?.visit;
}

function readUndoList(): Change[] {
  try {
    return JSON.parse(sessionStorage.getItem('undo') ?? '[]') as Change[];
  } catch {
    return [];
  }
}

function setUndoList(list: Change[]): void {
  undone = list.slice(-MOST_UNDONE);
  try {
    sessionStorage.setItem('undo', JSON.stringify(undone));
  } catch {
    // Where storage is refused, Undo works until the page is reloaded.
  }
}

function show(next: State, method: 'replaceState' | 'pushState' = 'replaceState'): void {
  state = next;
  clearTimeout(retry);
  try {
    history[method]({ visit }, '', writeAddress(state));
  } catch {
    retry = window.setTimeout(() => show(state), ADDRESS_RETRY_MS);
  }
  onChange();
}

/** The board's fields that the last change was to, so that a run of typing is undone at once. */
let typedIn = '';

function noteForUndo(next: State, isTyping: boolean): void {
  const changed = BOARD_FIELDS.filter((name) => next[name] !== state[name]).join();
  if (changed === '') return;
  const erases = BOARD_FIELDS.some((name) => next[name].length < state[name].length - 1);
  if (!isTyping || erases || changed !== typedIn)
    setUndoList([...undone, pick(state, [...BOARD_FIELDS, 'cursor'])]);
  typedIn = isTyping ? changed : '';
}

export function change(fields: Change, isTyping = false): void {
  const next = { ...state, ...fields };
  noteForUndo(next, isTyping);
  show(next);
}

/** A change that Back returns from: of the task, or to a suggested word. */
export function go(fields: Pick<Change, 'task' | 'word'>): void {
  show({ ...state, ...fields }, 'pushState');
}

export function undo(): void {
  const last = undone.at(-1);
  setUndoList(undone.slice(0, -1));
  typedIn = '';
  show({ ...state, ...last });
}

function onNavigation({ state: entry }: PopStateEvent): void {
  const address = readAddress(location.hash);
  // Back retraces where the player has been. It takes back none of the work done since.
  if (visitOf(entry) === visit)
    return show({
      ...state,
      task: address.task,
      word: address.task === 'word' && state.task === 'word' ? address.word : state.word,
    });
  visit = visitOf(entry) ?? Math.random();
  const given = filled(pick(address, FIELDS));
  const isBare = Object.keys(given).length === 0;
  const replaced = isBare ? {} : pick(address, [...TASK_FIELDS[address.task], ...CHOICE_FIELDS]);
  change({ ...given, ...replaced, task: address.task });
}

export function watch(listener: () => void): void {
  onChange = listener;
  window.addEventListener('popstate', onNavigation);
  show(state);
}
