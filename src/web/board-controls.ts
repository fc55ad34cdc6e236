import type { Direction } from '../rules/square';
import { button, byId, fill } from './dom';
import type { Editor } from './editor';

export interface BoardHooks {
  readonly editor: () => Editor;
  /** The cursor has moved. */
  readonly moved: () => void;
  /** The tiles may have changed. */
  readonly edited: () => void;
  readonly keep: () => void;
}

const ARROWS = new Map<string, readonly [Direction, number]>([
  ['ArrowLeft', ['across', -1]],
  ['ArrowRight', ['across', 1]],
  ['ArrowUp', ['down', -1]],
  ['ArrowDown', ['down', 1]],
]);

const lettersOf = ({ variant }: Editor): string[] =>
  variant.tiles.map(({ letter }) => letter).filter((letter) => letter !== '?');

/** Wires the keyboard, taps and buttons to the editor. Returns what lays out the variant's letter keys. */
export function wireBoard({ editor, moved, edited, keep }: BoardHooks): () => void {
  const grid = byId('board-grid', HTMLElement);
  const then = (action: () => unknown, after: () => void) => (): void => {
    action();
    after();
  };
  const turn = then(() => editor().turn(), moved);
  const erase = then(() => editor().erase(), edited);
  const blank = then(() => editor().toggleBlank(), edited);
  const type = (letter: string): (() => void) => then(() => editor().type(letter), edited);
  const commands = new Map([
    [' ', turn],
    ['Backspace', erase],
    ['Delete', erase],
    ['?', blank],
    ['Enter', keep],
  ]);
  for (const [key, [direction, distance]] of ARROWS)
    commands.set(
      key,
      then(() => editor().move(direction, distance), moved),
    );

  grid.addEventListener('keydown', (event) => {
    const letter = event.key.toUpperCase();
    const command =
      commands.get(event.key) ?? (lettersOf(editor()).includes(letter) ? type(letter) : undefined);
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command();
  });
  // The first tap picks a square even if the cursor starts there.
  let picked = false;
  grid.addEventListener('click', ({ target }) => {
    const square =
      target instanceof Element
        ? target.closest<HTMLElement>('[data-square]')?.dataset.square
        : undefined;
    if (square === undefined) return;
    if (picked && square === editor().square) editor().turn();
    editor().select(square);
    picked = true;
    moved();
  });
  for (const [name, action] of Object.entries({ turn, erase, blank, keep })) {
    byId(`board-${name}`, HTMLButtonElement).addEventListener('click', action);
  }
  return () =>
    fill(
      byId('board-keys', HTMLElement),
      ...lettersOf(editor()).map((letter) => button(letter.replace(/[[\]]/g, ''), type(letter))),
    );
}
