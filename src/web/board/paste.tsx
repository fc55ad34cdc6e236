import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Schemas } from '../../client';
import { splitCgpLine, type CgpLine } from '../../notation/cgp';
import { variantIdOf } from '../../notation/peer-names';
import { NO_LEXICON } from '../../rules/dictionary';
import { api, currentAnswer, useAnswer, type Reply } from '../api';
import { choiceOf, type Installed } from '../choice';
import { bringIntoView } from '../in-view';
import { AnswerTo } from '../parts';
import { choosing, type Choice, type State } from '../state';
import { change } from '../store';

/** `leftOut` is a message that says which part of the pasted text was not used. */
type Pasted = Schemas['BoardCheck'] & { readonly leftOut?: string };

/**
 * Whether the text after the board is a remark rather than a rack. A CGP line has a slash between
 * its racks. If there is no slash, only text in capitals counts as a rack.
 */
const isRemark = ({ rack = '', racks = [] }: CgpLine): boolean =>
  racks.length < 2 && rack !== rack.toUpperCase();

function tilesNamedIn({ names = {} }: CgpLine): string | undefined {
  try {
    return variantIdOf(names);
  } catch {
    // An empty id makes `readPaste` send the line without the page's word list and variant, so that
    // the service reports what is wrong with the line.
    return '';
  }
}

/**
 * Has the service parse the pasted text, so that every board format of the API works. A word list
 * or variant named in a CGP line overrides the page's choice.
 */
async function readPaste(
  installed: Installed,
  { text, choice }: { text: string; choice: Choice },
  signal: AbortSignal,
): Promise<Reply<Pasted>> {
  const line = splitCgpLine(text);
  const [board, named]: [string, CgpLine] = isRemark(line)
    ? [line.board, { board: line.board }]
    : [text, line];
  const tiles = tilesNamedIn(named);
  const isNamed = (named.lexicon ?? tiles) !== undefined;
  const own = await api.POST('/v1/boards/check', {
    body: isNamed ? { board } : { board, ...choice },
    signal,
  });
  const leftOut = isRemark(line)
    ? 'The words after the board were left out. A rack goes in capitals.'
    : undefined;
  if (!own.error?.code.includes('lexicon'))
    return { error: own.error, data: own.data && { ...own.data, leftOut } };
  // The line names a word list that cannot be used here, but the board is still usable. Asking
  // again with no word list shows which variant the service infers from the list's name.
  const unjudged = await api.POST('/v1/boards/check', {
    body: { board, lexicon: NO_LEXICON },
    signal,
  });
  const told = unjudged.data?.variant;
  const variant = tiles ?? (told && told !== installed.defaultVariant ? told : choice.variant);
  const { lexicon } =
    variant === choice.variant ? choice : choiceOf(installed, { lexicon: '', variant });
  const { data, error } = await api.POST('/v1/boards/check', {
    body: { board, variant, lexicon },
    signal,
  });
  return {
    error,
    data: data && { ...data, leftOut: named.lexicon && `${named.lexicon} is not installed here.` },
  };
}

export function Paste({
  state,
  installed,
  choice,
  onPasted,
}: {
  state: State;
  installed: Installed;
  choice: Choice;
  onPasted: (board: string, leftOut?: string) => void;
}): JSX.Element {
  const asked = useAnswer(
    state.paste.trim() ? { text: state.paste, choice } : undefined,
    (question, signal) => readPaste(installed, question, signal),
    300,
  );
  const pasted = currentAnswer(asked);
  // The text stays in the box after its tiles are put on the board, since the player may not have
  // finished typing.
  const [laid, setLaid] = useState<{ text: string; board: string }>();
  const [isOpen, setOpen] = useState(false);
  const [wasTyped, setTyped] = useState(false);
  useLayoutEffect(() => {
    if (!pasted) return;
    const { board, rack = '', lexicon, variant } = pasted;
    const isSame = lexicon === choice.lexicon && variant === choice.variant;
    const [mine, ...others] = splitCgpLine(state.paste).scores ?? [];
    const lead = others.length > 0 ? `${mine - Math.max(...others)}` : '';
    onPasted(board, pasted.leftOut);
    setLaid({ text: state.paste, board });
    const position = { board, rack, lead, tiles: '', move: '', cursor: '', paste: '' };
    change({ ...position, ...(!isSame && choosing('board', { lexicon, variant })) });
    if (!wasTyped) bringIntoView('.frame');
  }, [pasted]);
  const laidText = laid?.board === state.board ? laid.text : '';
  const isRefused = !asked.isBusy && asked.problem !== undefined;
  return (
    <details
      open={isOpen || state.paste !== ''}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>Paste a board</summary>
      <div class="field">
        <label for="board-board">Rows, a CGP line or a diagram</label>
        <textarea
          id="board-board"
          rows={4}
          spellcheck={false}
          autocapitalize="off"
          value={state.paste || laidText}
          aria-invalid={isRefused || undefined}
          aria-describedby={isRefused ? 'board-pasted-error' : undefined}
          onInput={({ currentTarget, inputType }) => {
            setLaid(undefined);
            setTyped(inputType !== 'insertFromPaste');
            change({ paste: currentTarget.value });
          }}
        />
      </div>
      {laidText && !state.paste && (
        <p class="hint" role="status">
          It is on the board.
        </p>
      )}
      <AnswerTo id="board-pasted" asked={asked}>
        {() => undefined}
      </AnswerTo>
    </details>
  );
}
