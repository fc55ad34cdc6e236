// Runs the player's edits in order. Keep play waits for the ruling, and so does whatever comes after it.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { currentAnswer, type Asked } from '../api';
import type { Variant } from '../selectors';
import { BOARD_FIELDS, pick, type State } from '../state';
import { change, current } from '../store';
import { tilesOf, type Tiles } from '../tiles';
import { Editor } from './editor';
import { isOnPlay, typedMove, type Ruling } from './ruling';

export type Command = ((editor: Editor) => void) | 'keep';

const workIn = (state: State): string => JSON.stringify(pick(state, BOARD_FIELDS));

/** The tiles of a typed move are known only from its ruling. */
export function typedTiles(state: State, ruling?: Ruling): Tiles | undefined {
  return typedMove(state) ? tilesOf(ruling && isOnPlay(ruling) ? ruling.tiles : []) : undefined;
}

/** `asked` is the ruling on `shown`. The notice says why Keep play did nothing. */
export function useCommands(
  shown: State,
  variant: Variant,
  asked: Asked<Ruling>,
): { run: (command: Command) => void; notice?: string } {
  const queue = useRef<Command[]>([]);
  const [refusal, setRefusal] = useState<{ work: string; notice: string; mayInsist: boolean }>();
  const standing = refusal?.work === workIn(shown) ? refusal : undefined;

  const keep = (editor: Editor, ruling?: Ruling): void => {
    const refuse = (notice: string, mayInsist = false): void =>
      setRefusal({ work: workIn(shown), notice, mayInsist });
    if (editor.fresh.size === 0) return refuse('There is no play to keep.');
    if (!ruling) return refuse('Not kept: there is no ruling on it yet.');
    if (ruling.legal || standing?.mayInsist) return change(editor.keepPlay());
    // A phony that nobody challenges does stand.
    if (ruling.violations.every(({ code }) => code === 'invalid-word'))
      return refuse('Press Keep play again to let it stand.', true);
    refuse('Not kept: mend the play first.');
  };
  const drain = (): void => {
    // After a change, the rest waits for the next drawing, whose ruling is about the new state.
    if (queue.current.length === 0 || current() !== shown) return;
    const [command] = queue.current;
    if (asked.isBusy && (command === 'keep' || typedMove(shown))) return;
    queue.current.shift();
    const ruling = currentAnswer(asked);
    const editor = new Editor(shown, variant, typedTiles(shown, ruling));
    if (command === 'keep') return keep(editor, ruling);
    command(editor);
    change(editor.change);
  };
  useLayoutEffect(() => void (queue.current.length > 0 && queueMicrotask(drain)));
  const run = (command: Command): void => {
    queue.current.push(command);
    drain();
  };
  return { run, notice: standing?.notice };
}
