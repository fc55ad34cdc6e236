// Runs the player's board commands in order. The "Keep play" command needs the service's ruling on
// the play, so that command and all later commands wait in a queue until the ruling arrives.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { currentAnswer, type Asked } from '../api';
import type { Variant } from '../choice';
import { pick, readScore, type State } from '../state';
import { change, current, undo, UNDO_LISTS } from '../store';
import { tilesOf, type Tiles } from '../tiles';
import { Editor } from './editor';
import { isOnPlay, typedMove, type Ruling } from './ruling';

/**
 * An edit, or a request to add the play to the board. `keep-phony` also accepts a phony, which is a
 * play whose only fault is an invalid word.
 */
export type Command = ((editor: Editor) => void) | 'keep' | 'keep-phony';

/** Why a command did nothing, or has done nothing yet. */
export type Holdup = 'no-play' | 'phony' | 'illegal' | 'unread-move' | 'waiting';

export interface Commands {
  readonly run: (command: Command) => void;
  /** Undoes the last command, whether the command has run or is still in the queue. */
  readonly undo: () => void;
  readonly canUndo: boolean;
  readonly holdup?: Holdup;
}

/** The board's position and choices as one string, so that two states can be compared. */
const workIn = (state: State): string => JSON.stringify(pick(state, UNDO_LISTS.board.fields));

/**
 * The tiles of a move that was typed as text, such as `8H CAT`. Only the ruling says where the
 * tiles go. Undefined if no move was typed.
 */
export function typedTiles(state: State, ruling?: Ruling): Tiles | undefined {
  return typedMove(state) ? tilesOf(ruling && isOnPlay(ruling) ? ruling.tiles : []) : undefined;
}

/** `shown` is the state being rendered, and `asked` is the request for the ruling on that state. */
export function useCommands(shown: State, variant: Variant, asked: Asked<Ruling>): Commands {
  const queue = useRef<Command[]>([]);
  /** The position, as `workIn` writes it, whose ruling the first queued command is waiting for. */
  const awaited = useRef<string>(undefined);
  const [held, setHeld] = useState<{ work: string; holdup: Holdup }>();
  const work = workIn(shown);
  const hold = (holdup?: Holdup): void =>
    setHeld((old) =>
      old?.work === work && old.holdup === holdup ? old : holdup && { work, holdup },
    );

  const keep = (editor: Editor, mayBePhony: boolean, ruling?: Ruling): Holdup | undefined => {
    if (!ruling) return 'illegal';
    if (!isOnPlay(ruling)) return 'no-play';
    if (ruling.violations.some(({ code }) => code !== 'invalid-word')) return 'illegal';
    // A phony stays on the board if nobody challenges it, so the player may choose to keep one.
    if (!ruling.legal && !mayBePhony) return 'phony';
    // The next move is the opponent's, from another rack, so the lead changes sides.
    const lead = readScore(shown.lead);
    const nextLead = lead === undefined ? shown.lead : `${-lead - (ruling.score ?? 0)}`;
    return void change({ ...editor.keepPlay(), move: '', rack: '', plays: '', lead: nextLead });
  };
  const edit = (editor: Editor, command: (editor: Editor) => void): Holdup | undefined => {
    command(editor);
    const dropsMove = typedMove(shown) && asked.problem && 'move' in editor.change;
    return dropsMove ? 'unread-move' : void change(editor.change);
  };
  const drain = (): void => {
    // After a state change, the queue waits for the next render, which asks for a ruling on the new
    // state.
    if (current() !== shown) return;
    // The commands were meant for a play that has since been replaced.
    if (awaited.current !== undefined && awaited.current !== work) queue.current = [];
    awaited.current = undefined;
    const command = queue.current.at(0);
    if (!command) return;
    const needsRuling = typeof command === 'string' || typedMove(shown);
    if (needsRuling && (asked.isBusy || asked.hasFailed)) {
      awaited.current = work;
      return hold('waiting');
    }
    queue.current.shift();
    const ruling = currentAnswer(asked);
    const editor = new Editor(shown, variant, typedTiles(shown, ruling));
    hold(
      typeof command === 'string'
        ? keep(editor, command === 'keep-phony', ruling)
        : edit(editor, command),
    );
    queueMicrotask(drain);
  };
  useLayoutEffect(() => void (queue.current.length > 0 && queueMicrotask(drain)));

  const holdup = held?.work === work ? held.holdup : undefined;
  return {
    run: (command) => {
      queue.current.push(command);
      drain();
    },
    undo: () => {
      if (!queue.current.pop()) undo(UNDO_LISTS.board);
      if (queue.current.length > 0) return;
      awaited.current = undefined;
      hold();
    },
    canUndo: !UNDO_LISTS.board.isEmpty || holdup === 'waiting',
    // A normal wait for the ruling is brief, so the wait is reported only if the request has
    // failed.
    holdup: holdup === 'waiting' && !asked.hasFailed ? undefined : holdup,
  };
}
