import type { Schemas } from '../client';
import { queryOf, writeAddress } from './address';
import { api, LatestRequest, TYPING_PAUSE } from './api';
import { wireBoard } from './board-controls';
import { button, byId, el, fill } from './dom';
import { Editor } from './editor';
import { drawGrid, isBlank, readCgp, tilesOf, writeCgp } from './grid';
import { NO_RULING, rulingOnBoard, rulingOnPlay, type Ruling } from './ruling';
import type { Selectors, Task } from './selectors';

const PLAYS_SHOWN = 10;
/** A square with no word after it yet, which is not worth an error. */
const UNFINISHED_MOVE = /^\s*(?:\d{0,2}[a-z]?|[a-z]\d{1,2})\s*$/i;

export function setUpBoard(selectors: Selectors): Task {
  const form = byId('board-form', HTMLFormElement);
  const [moveInput, rackInput, editBox] = ['move', 'rack', 'edit'].map((name) =>
    byId(`board-${name}`, HTMLInputElement),
  );
  const pasted = byId('board-board', HTMLTextAreaElement);
  const plays = byId('board-plays', HTMLElement);
  const [rulings, searches, pastes] = [
    new LatestRequest(form),
    new LatestRequest(form),
    new LatestRequest(form),
  ];
  let editor = new Editor(selectors.variant);
  let ruling = NO_RULING;
  /** The play as the service wrote it, if it can lie there. */
  let playable = '';

  const board = (): string => writeCgp(editor.variant, editor.tiles);
  const position = (): Schemas['BoardCheckRequest'] => ({
    ...selectors.choice,
    board: board(),
    rack: rackInput.value.trim() || undefined,
  });

  function draw(): void {
    const { tiles, fresh, square, direction, nextIsBlank } = editor;
    drawGrid(byId('board-grid', HTMLElement), editor.variant, {
      tiles,
      fresh,
      faults: ruling.faults,
      cursor: { square, direction },
    });
    fill(byId('board-turn', HTMLElement), direction === 'across' ? 'Across →' : 'Down ↓');
    byId('board-blank', HTMLElement).setAttribute('aria-pressed', `${nextIsBlank}`);
    const picture = queryOf({
      variant: selectors.choice.variant,
      board: board(),
      move: playable,
      lowercase: 'blank',
    });
    byId('board-picture', HTMLAnchorElement).href = `v1/boards/image?${picture}`;
  }

  function show(next: Ruling, move = ''): void {
    ruling = next;
    playable = move;
    fill(byId('board-verdict', HTMLElement), ruling.headline);
    fill(byId('board-ruling', HTMLElement), ...ruling.details);
    draw();
  }

  /** The play is the typed move if there is one, and else the new tiles on the board. */
  function judge(pause = TYPING_PAUSE): void {
    const move = UNFINISHED_MOVE.test(moveInput.value) ? '' : moveInput.value;
    const laid = [...editor.fresh];
    const fields = {
      board: board(),
      move,
      tiles: move ? '' : laid.map((pair) => pair.join(':')).join(' '),
      rack: rackInput.value,
    };
    byId('board-link', HTMLAnchorElement).href = writeAddress('board', {
      ...fields,
      ...selectors.choice,
    });
    draw();
    if (move === '' && laid.length === 0) {
      const body = { ...position(), lowercase: 'blank' } as const;
      rulings.ask(
        () => api.POST('/v1/boards/check', { body }),
        (answer) => show(answer ? rulingOnBoard(answer) : NO_RULING),
        pause,
      );
      return;
    }
    const tiles = laid.map(([square, tile]) => ({
      square,
      letter: tile.toUpperCase(),
      blank: isBlank(tile),
    }));
    const body: Schemas['MoveCheckRequest'] = {
      ...position(),
      ...(move ? { move } : { tiles, lowercase: 'blank' }),
    };
    const showPlay = (answer?: Schemas['MoveCheck']): void => {
      if (move) editor.fresh = tilesOf(answer?.tiles ?? []);
      show(answer ? rulingOnPlay(answer) : NO_RULING, answer?.move);
    };
    rulings.ask(() => api.POST('/v1/moves/check', { body }), showPlay, pause);
  }

  function edited(): void {
    moveInput.value = '';
    if (editor.editsBoard) forgetPlays();
    judge();
  }

  function forgetPlays(): void {
    searches.cancel();
    fill(plays);
  }

  function keep(): void {
    if (editor.fresh.size === 0) return;
    editor.keepPlay();
    // The next play is another player's, from another rack.
    rackInput.value = '';
    forgetPlays();
    edited();
  }

  function reset(): void {
    editor = new Editor(selectors.variant);
    editBox.checked = false;
    ruling = NO_RULING;
    pastes.cancel();
    forgetPlays();
    layKeys();
  }

  /** The service reads the board, so any form that it knows works here. */
  function load(
    text: string,
    loaded: (answer?: Schemas['BoardCheck']) => void,
    lowercase?: 'blank',
  ): void {
    const body = { ...selectors.choice, board: text, lowercase };
    const take = (answer?: Schemas['BoardCheck']): void => {
      if (answer) editor.tiles = readCgp(answer.board);
      loaded(answer);
    };
    rulings.cancel();
    pastes.ask(() => api.POST('/v1/boards/check', { body }), take, lowercase ? 0 : TYPING_PAUSE);
  }

  function listBestPlays(): void {
    const preview = ({ move, score, tiles }: Schemas['RankedMove']): HTMLElement =>
      el(
        'li',
        {},
        button(`${move} · ${score}`, () => {
          editor.fresh = tilesOf(tiles);
          editor.editsBoard = editBox.checked = false;
          moveInput.value = '';
          judge(0);
          byId('board-grid', HTMLElement).scrollIntoView({ block: 'nearest' });
        }),
      );
    const body = { ...position(), lowercase: 'blank', limit: PLAYS_SHOWN } as const;
    searches.ask(
      () => api.POST('/v1/moves/best', { body }),
      (answer) =>
        fill(
          plays,
          ...(answer?.moves.map(preview) ?? []),
          answer?.moves.length === 0 && el('li', {}, 'This rack has no play.'),
        ),
    );
  }

  const layKeys = wireBoard({ editor: () => editor, moved: draw, edited, keep });
  byId('board-best', HTMLElement).addEventListener('click', listBestPlays);
  byId('board-clear', HTMLElement).addEventListener('click', () => {
    form.reset();
    reset();
    judge(0);
  });
  moveInput.addEventListener('input', () => {
    editor.fresh.clear();
    judge();
  });
  rackInput.addEventListener('input', () => {
    forgetPlays();
    judge();
  });
  rackInput.addEventListener('keydown', ({ key }) => key === 'Enter' && listBestPlays());
  editBox.addEventListener('change', () => {
    editor.editsBoard = editBox.checked;
    editor.keepPlay();
    edited();
  });
  pasted.addEventListener('input', () => {
    if (pasted.value.trim() === '') return pastes.cancel();
    load(pasted.value, (answer) => {
      if (!answer) return;
      editor.fresh.clear();
      rackInput.value = answer.rack ?? rackInput.value;
      forgetPlays();
      edited();
    });
  });

  return {
    refresh() {
      const { tiles, fresh, variant } = editor;
      reset();
      // The tiles stay where the new board is the same size.
      if (variant.width === editor.variant.width && variant.height === editor.variant.height)
        Object.assign(editor, { tiles, fresh });
      judge(0);
    },
    open(params) {
      reset();
      moveInput.value = params.get('move') ?? '';
      rackInput.value = params.get('rack') ?? '';
      const pairs = (params.get('tiles') ?? '').split(' ').map((pair) => pair.split(':'));
      editor.fresh = new Map(
        pairs.filter(({ length }) => length === 2).map(([square, tile]) => [square, tile]),
      );
      show(NO_RULING);
      load(params.get('board') ?? '', (answer) => answer && judge(0), 'blank');
    },
  };
}
