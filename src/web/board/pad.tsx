// The board that takes taps and keys, and the keys and buttons under it.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Grid } from '../grid';
import { canUndo, undo } from '../store';
import { faceOf } from '../tiles';
import type { Command } from './commands';
import type { Editor } from './editor';

interface PadProps {
  readonly editor: Editor;
  readonly faults: readonly string[];
  readonly isEditing: boolean;
  readonly run: (command: Command) => void;
  /** The ruling, which a phone shows between the board and the keys. */
  readonly children: ComponentChildren;
}

const turn: Command = (editor) => editor.turn();
const erase: Command = (editor) => editor.erase();
const blank: Command = (editor) => editor.toggleBlank();

const ANYWHERE = new Map<string, Command>([
  ['Backspace', erase],
  ['Delete', erase],
  ['?', blank],
]);
/** On a button, these keys are the button's. */
const ON_THE_BOARD = new Map<string, Command>([
  [' ', turn],
  ['Enter', 'keep'],
  ['ArrowLeft', (editor) => editor.move('across', -1)],
  ['ArrowRight', (editor) => editor.move('across', 1)],
  ['ArrowUp', (editor) => editor.move('down', -1)],
  ['ArrowDown', (editor) => editor.move('down', 1)],
]);

/** More keys than this would be too narrow to tap in two rows. */
const TWO_ROWS = 28;

const grid = (): HTMLElement | null => document.getElementById('board-grid');

export function Pad({ editor, faults, isEditing, run, children }: PadProps): JSX.Element {
  const { variant, tiles, fresh, square, direction } = editor;
  useEffect(() => showCursor(square, true), [variant]);
  useEffect(() => showCursor(square, false), [square]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target } = event;
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    const letter: Command | undefined = /^\p{L}$/u.test(key)
      ? (one) => one.typeKey(key.toUpperCase())
      : undefined;
    const command =
      ANYWHERE.get(key) ?? (target === grid() ? ON_THE_BOARD.get(key) : undefined) ?? letter;
    // With Alt, an arrow is the browser's Back, but a letter may be an accented one.
    if (isShortcut ? key !== 'z' : !command || (event.altKey && /^[ -~]+$/.test(key))) return;
    event.preventDefault();
    if (isShortcut) undo();
    else if (command) run(command);
  };
  const onClick = ({ target, detail }: MouseEvent): void => {
    const tapped =
      target instanceof Element
        ? target.closest<HTMLElement>('[data-square]')?.dataset.square
        : undefined;
    if (tapped) run((one) => one.tap(tapped));
    // After a click on a button, the keyboard is still the board's.
    if (detail > 0 && target instanceof HTMLButtonElement) grid()?.focus({ preventScroll: true });
  };
  return (
    <div class="pad" onKeyDown={onKeyDown} onClick={onClick}>
      <div class={`frame ${isEditing ? 'editing' : ''}`}>
        <Grid
          scene={{ id: 'board-grid', variant, tiles, fresh, faults, cursor: { square, direction } }}
          tabIndex={0}
          aria-label="Board"
          aria-describedby="board-help"
        />
      </div>
      {children}
      <Keys
        letters={variant.tiles.map(({ letter }) => letter).filter((letter) => letter !== '?')}
        run={run}
      />
      <div class="tools">
        <button id="board-turn" type="button" onClick={() => run(turn)}>
          {direction === 'across' ? 'Across →' : 'Down ↓'}
        </button>
        <button
          id="board-blank"
          type="button"
          aria-pressed={editor.nextIsBlank}
          onClick={() => run(blank)}
        >
          Blank
        </button>
        <button id="board-erase" type="button" onClick={() => run(erase)}>
          Delete
        </button>
        <button id="board-undo" type="button" aria-disabled={!canUndo()} onClick={undo}>
          Undo
        </button>
        <button id="board-keep" type="button" class="primary" onClick={() => run('keep')}>
          Keep play
        </button>
      </div>
    </div>
  );
}

/** On a phone, a large board scrolls inside its frame. The page itself must stay still. */
function showCursor(square: string, inTheMiddle: boolean): void {
  const [frame, cell] = [grid()?.parentElement, document.getElementById(`board-grid-${square}`)];
  if (!frame || !cell) return;
  const [outer, inner] = [frame, cell].map((element) => element.getBoundingClientRect());
  if (inTheMiddle || inner.left < outer.left || inner.right > outer.right)
    frame.scrollLeft += inner.left - outer.left - outer.width / 2;
  if (inTheMiddle || inner.top < outer.top || inner.bottom > outer.bottom)
    frame.scrollTop += inner.top - outer.top - outer.height / 2;
}

/** One stop for Tab. The arrow keys move along it. */
function Keys({ letters, run }: { letters: readonly string[]; run: PadProps['run'] }): JSX.Element {
  const [focused, setFocused] = useState(0);
  const onKeyDown = ({ key, target }: KeyboardEvent): void => {
    const next =
      target instanceof Element &&
      { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
    if (next instanceof HTMLElement) next.focus();
  };
  return (
    <div
      id="board-keys"
      class="keys"
      style={{ '--keys': Math.ceil(letters.length / (letters.length > TWO_ROWS ? 3 : 2)) }}
      role="toolbar"
      aria-label="Tiles"
      onKeyDown={onKeyDown}
    >
      {letters.map((letter, at) => (
        <button
          type="button"
          class={letter.length > 1 ? 'long' : undefined}
          tabIndex={at === focused % letters.length ? 0 : -1}
          onFocus={() => setFocused(at)}
          onClick={() => run((editor) => editor.type(letter))}
        >
          {faceOf(letter)}
        </button>
      ))}
    </div>
  );
}
