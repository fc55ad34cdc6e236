// The ways to enter a turn without a board: typing the points, typing a word and tapping its
// premium squares, and recording an exchange or a pass.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MIN_WORD_LENGTH } from '../../rules/dictionary';
import { counted } from '../../rules/wording';
import { currentAnswer } from '../api';
import type { Variant } from '../choice';
import { TextBox, TILES } from '../parts';
import { NO_PREMIUMS } from '../state';
import { alphabetOf } from '../tiles';
import { useWordScore, WordScore } from '../word/score';
import { isScore, type Turn } from './turns';

export interface WayProps {
  readonly variant: Variant;
  /** The turn as far as it has been entered. */
  readonly draft: Turn;
  readonly onDraft: (parts: Partial<Turn>) => void;
  /** What the button that enters the turn says. */
  readonly verb: string;
  readonly onDone: (turn: Partial<Turn>) => void;
}

const POINTS = { inputMode: 'numeric', maxLength: 5, isInset: true } as const;

/** Parses a whole number of 0 or more. Returns undefined for any other text. */
function readPoints(text: string): number | undefined {
  const digits = text.normalize('NFKC').trim().replace(/^\+/, '');
  return isScore(digits) ? Number(digits) : undefined;
}

export function TypedScore({
  id,
  label,
  draft,
  onDraft,
  verb,
  onDone,
}: WayProps & { id: string; label: string }): JSX.Element {
  const [refused, setRefused] = useState<string>();
  const isRefused = refused === draft.move;
  const submit = (): void => {
    const points = readPoints(draft.move);
    setRefused(points === undefined ? draft.move : undefined);
    if (points !== undefined) onDone({ move: `${points}` });
  };
  return (
    <>
      <form class="adding typed-score" onSubmit={submit}>
        <TextBox
          id={id}
          label={label}
          value={draft.move}
          onText={(move) => onDraft({ move })}
          errorId={isRefused && `${id}-error`}
          enterkeyhint="done"
          {...POINTS}
        />
        <button type="submit" class="primary">
          {verb}
        </button>
      </form>
      {isRefused && (
        <p id={`${id}-error`} class="error" role="alert">
          Type the turn's points as a whole number, such as 24.
        </p>
      )}
    </>
  );
}

export function TappedWord({ variant, draft, onDraft, verb, onDone }: WayProps): JSX.Element {
  const alphabet = alphabetOf(variant);
  const letters = alphabet.split(draft.words.trim().normalize());
  const word = letters?.map((letter) => alphabet.label(letter)).join('') ?? '';
  const marked =
    letters && letters.length >= MIN_WORD_LENGTH ? { word, marks: draft, variant } : undefined;
  const asked = useWordScore(marked);
  const score = currentAnswer(asked)?.score;
  const extra = readPoints(draft.extra.trim() || '0');
  const total = score === undefined || extra === undefined ? undefined : score + extra;
  const submit = (): void => {
    const { premiums, blanks, bingo } = draft;
    onDone({ move: `${total}`, words: word, premiums, blanks, bingo, extra: draft.extra });
  };
  return (
    <form onSubmit={submit}>
      <TextBox
        id="turn-word"
        label="The word played"
        isInset
        autofocus
        maxLength={40}
        value={draft.words}
        onText={(words) => onDraft({ ...NO_PREMIUMS, words })}
        errorId={!letters && 'turn-word-error'}
        // Players press Enter to close a phone's keyboard, so Enter must not submit the word before
        // its premium squares are tapped.
        onKeyDown={(event) => event.key === 'Enter' && leaveField(event)}
        {...TILES}
      />
      {!letters && (
        <p id="turn-word-error" class="error" role="alert">
          The tiles cannot spell that. Type one word, with a blank as its letter.
        </p>
      )}
      {marked && <WordScore marked={marked} asked={asked} onMarks={onDraft} />}
      <div class="adding">
        <TextBox
          id="turn-extra"
          label="Points for other words formed"
          placeholder="0"
          value={draft.extra}
          onText={(text) => onDraft({ extra: text })}
          errorId={extra === undefined && 'turn-extra-error'}
          {...POINTS}
        />
        <button type="submit" class="primary" disabled={total === undefined}>
          {total === undefined ? verb : `${verb} ${total}`}
        </button>
      </div>
      {extra === undefined && (
        <p id="turn-extra-error" class="error" role="alert">
          Type those points as a whole number.
        </p>
      )}
    </form>
  );
}

function leaveField(event: KeyboardEvent): void {
  event.preventDefault();
  document.querySelector<HTMLElement>('dialog .word-tiles button')?.focus();
}

export const NoPlay = ({ variant, onDone }: WayProps): JSX.Element => (
  <>
    <p>How many tiles were exchanged?</p>
    <div class="tools">
      {Array.from({ length: variant.rackSize }, (_, at) => (
        <button
          type="button"
          aria-label={`Exchange ${counted(at + 1, 'tile')}`}
          onClick={() => onDone({ move: `-${at + 1}` })}
        >
          {at + 1}
        </button>
      ))}
    </div>
    <div class="actions">
      <button type="button" onClick={() => onDone({ move: '-' })}>
        None: a pass
      </button>
    </div>
  </>
);
