// Holds the state, and keeps the address, the browser's history and the board's undo list in step with it.
import {
  addressOf,
  fieldsOf,
  isBegun,
  NO_PREMIUMS,
  pick,
  POSITION_FIELDS,
  readAddress,
  TASK_WORKS,
  WORKS,
  type Change,
  type State,
  type Work,
} from './state';

/** What Undo brings back. */
export const UNDONE_FIELDS = [...POSITION_FIELDS, 'boardLexicon', 'boardVariant'] as const;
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
    history[method]({ visit }, '', addressOf(state));
  } catch {
    retry = window.setTimeout(() => show(state), ADDRESS_RETRY_MS);
  }
  onChange();
}

/** The board's fields that the last change was to, so that a run of typing is undone at once. */
let typedIn = '';

function noteForUndo(next: State, isTyping: boolean): void {
  const changed = UNDONE_FIELDS.filter((name) => next[name] !== state[name]).join();
  if (changed === '' || next.task !== 'board') return;
  const erases = UNDONE_FIELDS.some((name) => next[name].length < state[name].length - 1);
  if (!isTyping || erases || changed !== typedIn)
    setUndoList([...undone, pick(state, [...UNDONE_FIELDS, 'cursor'])]);
  typedIn = isTyping ? changed : '';
}

export function change(fields: Change, isTyping = false): void {
  const next = { ...state, ...fields };
  noteForUndo(next, isTyping);
  show(next);
}

/** A change that Back returns from: of the task, or to a suggested word. */
export function go({ task = state.task, word = state.word }: Pick<Change, 'task' | 'word'>): void {
  show(movedTo(task, word), 'pushState');
}

const movedTo = (task: State['task'], word: string): State => ({
  ...state,
  ...(word !== state.word && NO_PREMIUMS),
  task,
  word,
});

/** Empties every task, and the board's undo list. */
export function startAfresh(): void {
  setUndoList([]);
  // As a new visit, so that Back brings the work back.
  visit = Math.random();
  show(readAddress(`#${state.task}`), 'pushState');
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
    return show(
      movedTo(
        address.task,
        address.task === 'word' && state.task === 'word' ? address.word : state.word,
      ),
    );
  visit = visitOf(entry) ?? Math.random();
  // A link replaces the work that it holds, and no other. One with only a choice starts its task anew.
  const held = WORKS.filter((work) => isBegun(address, work));
  const isBare = !location.hash.includes('=');
  const replaced: Work[] = held.length > 0 || isBare ? held : [TASK_WORKS[address.task][0]];
  change({ ...pick(address, replaced.flatMap(fieldsOf)), task: address.task });
}

export function watch(listener: () => void): void {
  onChange = listener;
  window.addEventListener('popstate', onNavigation);
  show(state);
}
