// The editable board, which takes taps and typing, with the letter keys and buttons below.
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Grid } from '../grid';
import { faceOf } from '../tiles';
import type { Command, Commands } from './commands';
import type { Editor } from './editor';

interface KeypadProps {
  readonly editor: Editor;
  readonly faults: readonly string[];
  readonly isEditing: boolean;
  readonly commands: Commands;
  readonly keepLabel: string;
  /** The ruling, which a phone shows between the board and the keys. */
  readonly children: ComponentChildren;
}

const turn: Command = (editor) => editor.turn();
const erase: Command = (editor) => editor.erase();
const blank: Command = (editor) => editor.toggleBlank();

const ANYWHERE = new Map<string, Command>([
  ['Backspace', erase],
  ['Delete', erase],
]);
/** These keys act only while the board has the focus. A focused button handles the keys itself. */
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
const MOST_TYPED = 60;

/**
 * A hidden text field receives the board's typing, because only a text field gets dead keys, text
 * from input methods and pasted text.
 */
const keyboard = (): HTMLElement | null => document.getElementById('board-keyboard');
export const focusBoard = (): void => keyboard()?.focus({ preventScroll: true });

export function Keypad({
  editor,
  faults,
  isEditing,
  commands,
  keepLabel,
  children,
}: KeypadProps): JSX.Element {
  const { variant, tiles, fresh, square, direction } = editor;
  const { run, undo, canUndo } = commands;
  useEffect(() => reveal([square], true), [variant]);
  useEffect(() => reveal([square]), [square]);
  useEffect(() => reveal([...fresh.keys()]), [[...fresh.keys()].join(), variant]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, target, isComposing } = event;
    const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
    // Alt with an arrow key is left to the browser, for Back and Forward. Alt with a letter key may
    // make an accented letter, which is typed.
    const withAlt: Command | undefined = /^[^\P{L}a-zA-Z]$/u.test(key)
      ? (one) => one.typeText(key)
      : undefined;
    const command = event.altKey
      ? withAlt
      : (ANYWHERE.get(key) ?? (target === keyboard() ? ON_THE_BOARD.get(key) : undefined));
    // Moving the focus now sends this key's character to the board, even if a button had the focus.
    if (!isShortcut && /^(?:\p{L}|\?|Dead)$/u.test(key)) focusBoard();
    if (isComposing || (isShortcut ? key !== 'z' : !command)) return;
    event.preventDefault();
    if (isShortcut) undo();
    else if (command) run(command);
  };
  const takeText = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const text = field.value;
    field.value = '';
    if (text) run((one) => one.typeText(text));
  };
  const onClick = ({ target, detail }: MouseEvent): void => {
    const tapped =
      target instanceof Element
        ? target.closest<HTMLElement>('[data-square]')?.dataset.square
        : undefined;
    if (tapped) run((one) => one.tap(tapped));
    // After a click on a square or a button, the focus returns to the board so that typing can go
    // on. `detail` is 0 if the button was pressed by keyboard, and the button then keeps the focus.
    if (tapped || (detail > 0 && target instanceof HTMLButtonElement)) focusBoard();
  };
  return (
    <div class="keypad" onKeyDown={onKeyDown} onClick={onClick}>
      <div class={`frame ${isEditing ? 'editing' : ''}`}>
        <input
          id="board-keyboard"
          aria-label="Type on the board"
          aria-describedby="board-help"
          aria-controls="board-grid"
          aria-activedescendant={`board-grid-${square}`}
          inputMode="none"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          maxLength={MOST_TYPED}
          onInput={(event) => event.isComposing || takeText(event)}
          onCompositionEnd={takeText}
        />
        <Grid
          scene={{ id: 'board-grid', variant, tiles, fresh, faults, cursor: { square, direction } }}
          tabIndex={-1}
          aria-label="Board"
          onFocus={focusBoard}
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
        <button id="board-undo" type="button" aria-disabled={!canUndo} onClick={undo}>
          Undo
        </button>
        <button
          id="board-keep"
          type="button"
          class="primary"
          onClick={({ detail }) => detail > 1 || run('keep')}
        >
          {keepLabel}
        </button>
      </div>
    </div>
  );
}

/**
 * Scrolls `squares` into view inside the board's frame, since a large board does not fit a phone.
 * `scrollIntoView` is not used, because the page itself must not move.
 */
function reveal(squares: readonly string[], inTheMiddle = false): void {
  const frame = keyboard()?.parentElement;
  const boxes = squares.flatMap(
    (name) => document.getElementById(`board-grid-${name}`)?.getBoundingClientRect() ?? [],
  );
  if (!frame || boxes.length === 0) return;
  const outer = frame.getBoundingClientRect();
  // The row and column labels stick to the frame's edges, and hide the squares beneath.
  const corner = frame.querySelector('.corner')?.getBoundingClientRect() ?? outer;
  const shift = (near: 'left' | 'top', far: 'right' | 'bottom'): number => {
    const from = Math.min(...boxes.map((box) => box[near]));
    const to = Math.max(...boxes.map((box) => box[far]));
    const isShown = !inTheMiddle && from >= corner[far] && to <= outer[far];
    return isShown ? 0 : (from + to - corner[far] - outer[far]) / 2;
  };
  frame.scrollBy(shift('left', 'right'), shift('top', 'bottom'));
}

/** The letter buttons. The whole group is one Tab stop, and the arrow keys move between buttons. */
function Keys({ letters, run }: { letters: readonly string[]; run: Commands['run'] }): JSX.Element {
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
