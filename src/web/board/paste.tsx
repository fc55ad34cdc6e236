import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Schemas } from '../../client';
import { splitCgpLine, type CgpLine } from '../../notation/cgp';
import { variantIdOf } from '../../notation/peer-names';
import { NO_LEXICON } from '../../rules/dictionary';
import { api, currentAnswer, useAnswer, type Reply } from '../api';
import { AnswerTo } from '../parts';
import type { Choice } from '../selectors';
import type { State } from '../state';
import { change } from '../store';

type Pasted = Schemas['BoardCheck'] & { readonly missing?: string };

function tilesNamedIn({ names = {} }: CgpLine): string | undefined {
  try {
    return variantIdOf(names);
  } catch {
    // With no choice of ours sent, the service says what is wrong with the line.
    return '';
  }
}

/** The service reads it, so any form that it knows works. A CGP line's own word list and tiles win. */
async function readPaste(
  { board, choice }: { board: string; choice: Choice },
  signal: AbortSignal,
): Promise<Reply<Pasted>> {
  const named = splitCgpLine(board);
  const tiles = tilesNamedIn(named);
  const isNamed = (named.lexicon ?? tiles) !== undefined;
  const own = await api.POST('/v1/boards/check', {
    body: isNamed ? { board } : { board, ...choice },
    signal,
  });
  if (!own.error?.code.includes('lexicon')) return own;
  // The line's word list is not installed, which is no reason to refuse its board.
  const variant = tiles ?? choice.variant;
  const { data, error } = await api.POST('/v1/boards/check', {
    body: { board, variant, lexicon: variant === choice.variant ? choice.lexicon : NO_LEXICON },
    signal,
  });
  return { error, data: data && { ...data, missing: named.lexicon } };
}

export function Paste({
  state,
  choice,
  onPasted,
}: {
  state: State;
  choice: Choice;
  onPasted: (board: string, missingLexicon?: string) => void;
}): JSX.Element {
  const asked = useAnswer(
    state.paste.trim() ? { board: state.paste, choice } : undefined,
    readPaste,
    300,
  );
  const pasted = currentAnswer(asked);
  useEffect(() => {
    if (!pasted) return;
    const { board, rack = state.rack, lexicon, variant } = pasted;
    const isSame = lexicon === choice.lexicon && variant === choice.variant;
    onPasted(board, pasted.missing);
    change({ board, rack, tiles: '', move: '', paste: '', ...(!isSame && { lexicon, variant }) });
    document.querySelector('.frame')?.scrollIntoView({ block: 'nearest' });
  }, [pasted]);
  const isRefused = !asked.isBusy && asked.problem !== undefined;
  return (
    <details open={state.paste !== '' || undefined}>
      <summary>Paste a board</summary>
      <div class="field">
        <label for="board-board">Rows, a CGP line or a diagram</label>
        <textarea
          id="board-board"
          rows={4}
          spellcheck={false}
          autocapitalize="off"
          value={state.paste}
          aria-invalid={isRefused || undefined}
          aria-describedby={isRefused ? 'board-pasted-error' : undefined}
          onInput={({ currentTarget }) => change({ paste: currentTarget.value })}
        />
      </div>
      <AnswerTo id="board-pasted" asked={asked}>
        {() => undefined}
      </AnswerTo>
    </details>
  );
}
