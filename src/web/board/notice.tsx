// Shows the most urgent message about the board above the ruling, with a button to act on it.
import type { JSX } from 'preact';
import { counted } from '../../rules/wording';
import type { State } from '../state';
import { change } from '../store';
import { faceOf } from '../tiles';
import type { Commands, Holdup } from './commands';
import type { Editor } from './editor';
import { focusBoard } from './keypad';

type Said = readonly [text: string, button?: string, onPress?: () => void];

const HOLDUPS: Readonly<Record<Holdup, string>> = {
  'no-play': 'There is no play to keep.',
  phony: 'Not kept: it is a phony.',
  illegal: 'Not kept: mend the play first.',
  'unread-move': 'Mend or empty the Play field first.',
  waiting: 'Your last step is waiting for the service.',
};

interface NoticeProps {
  readonly state: State;
  readonly editor: Editor;
  readonly commands: Commands;
  /** What was left out of a board that has just been pasted. */
  readonly aboutPaste?: string;
}

function choose({ state, editor, commands: { holdup, run }, aboutPaste }: NoticeProps): Said {
  const { outside, pickedTile, square } = editor;
  // Keeping a phony needs a separate button, so that a double click on "Keep play" cannot keep one.
  if (holdup === 'phony') return [HOLDUPS.phony, 'Let it stand', () => run('keep-phony')];
  if (holdup) return [HOLDUPS[holdup]];
  if (state.edit) return ['Editing tiles that are down.', 'Done', () => change({ edit: '' })];
  if (state.paste.trim())
    return ['The pasted board below has not been laid.', 'Discard it', () => change({ paste: '' })];
  if (outside.length > 0) {
    const faces = outside.map((name) =>
      faceOf(editor.fresh.get(name) ?? editor.tiles.get(name) ?? ''),
    );
    const text = `This board has no room for ${counted(outside.length, 'tile')}: ${faces.join(' ')}.`;
    return [text, 'Remove', () => run((one) => one.removeOutside())];
  }
  if (pickedTile && state.cursor && !aboutPaste)
    return [
      `${faceOf(pickedTile)} is already on ${square}.`,
      'Change it',
      () => change({ edit: 'on' }),
    ];
  return [aboutPaste ?? ''];
}

export function Notice(props: NoticeProps): JSX.Element {
  const [text, button, onPress] = choose(props);
  // Pressing the button removes the button, so the focus moves to the board for the next key.
  const press = (): void => {
    onPress?.();
    focusBoard();
  };
  return (
    <div id="board-notice" class="notice">
      <p role="status">{text}</p>
      {button && (
        <button key={button} type="button" onClick={press}>
          {button}
        </button>
      )}
    </div>
  );
}
