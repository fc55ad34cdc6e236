// The small parts that every task is made of.
import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Asked, Problem } from './api';
import { describeProblem } from './messages';
import type { Change, Field } from './state';
import { change, current } from './store';

export const TILES = { autocapitalize: 'characters', spellcheck: false } as const;

interface InputProps extends Pick<
  HTMLAttributes<HTMLInputElement>,
  'autocapitalize' | 'spellcheck' | 'enterkeyhint' | 'onKeyDown'
> {
  readonly maxLength?: number;
  readonly placeholder?: string;
  /** Puts the label inside the box, to save a line. */
  readonly isInset?: boolean;
  readonly id: string;
  readonly field: Field;
  readonly label: string;
  /** The id of the message that says what is wrong with it. */
  readonly errorId?: string | false;
  /** What typing in it also changes. */
  readonly also?: Change;
}

export const Input = ({
  id,
  field,
  label,
  errorId,
  also,
  isInset,
  ...attributes
}: InputProps): JSX.Element => (
  <div class={isInset ? 'field inset' : 'field'}>
    <label for={id}>{label}</label>
    <input
      id={id}
      value={current()[field]}
      autocomplete="off"
      aria-invalid={errorId ? true : undefined}
      aria-describedby={errorId || undefined}
      onInput={({ currentTarget }) => change({ ...also, [field]: currentTarget.value }, true)}
      {...attributes}
    />
  </div>
);

export const Checkbox = (props: {
  id?: string;
  field: Field;
  value: string;
  also?: Change;
  children: string;
}): JSX.Element => (
  <label class="choice">
    <input
      id={props.id}
      type="checkbox"
      checked={current()[props.field] !== ''}
      onChange={({ currentTarget }) =>
        change({ ...props.also, [props.field]: currentTarget.checked ? props.value : '' })
      }
    />
    {props.children}
  </label>
);

const MARKS = { good: '✓ ', bad: '✗ ', doubt: '! ' };

/** A mark goes with the colour, which never speaks alone. */
export const Verdict = ({
  kind,
  children,
}: {
  kind: keyof typeof MARKS;
  children: ComponentChildren;
}): JSX.Element => (
  <span class={kind}>
    <span aria-hidden="true">{MARKS[kind]}</span>
    {children}
  </span>
);

export const Notes = ({ notes }: { notes: readonly string[] }): JSX.Element => (
  <>
    {[...new Set(notes)].map((note) => (
      <p class="hint">{note}</p>
    ))}
  </>
);

/** Whether the question as it stands was refused for that field. */
export const blames = ({ problem, isBusy }: Asked<unknown>, field: string): boolean =>
  !isBusy && problem?.errors.some((error) => error.field === field) === true;

export const Failure = ({ retry }: Pick<Asked<unknown>, 'retry'>): JSX.Element => (
  <p class="error failure" role="alert">
    <span>The service did not answer. Trying again…</span>
    <button type="button" onClick={retry}>
      Try now
    </button>
  </p>
);

interface AnswerProps<Answer> {
  readonly id: string;
  readonly asked: Asked<Answer>;
  readonly class?: string;
  /** What to show until the first answer comes. */
  readonly waiting?: JSX.Element;
  readonly describe?: (problem: Problem) => string;
  readonly children: (answer: Answer) => ComponentChildren;
}

/** The one place where an answer, a refusal or a failure is shown. A refusal has the id `${id}-error`. */
export function AnswerTo<Answer>({
  id,
  asked,
  describe = describeProblem,
  waiting = <p class="hint">Asking…</p>,
  children,
  ...rest
}: AnswerProps<Answer>): JSX.Element {
  const { answer, problem, isBusy, hasFailed } = asked;
  return (
    <div id={id} class={`answer ${rest.class ?? ''}`} aria-live="polite" aria-busy={isBusy}>
      {hasFailed && <Failure retry={asked.retry} />}
      {problem && (
        <p id={`${id}-error`} class="error" role="alert">
          {describe(problem)}
        </p>
      )}
      {answer !== undefined && children(answer)}
      {isBusy && !hasFailed && !problem && answer === undefined && waiting}
    </div>
  );
}

export const OffensiveWords = ({ field, also }: { field: Field; also?: Change }): JSX.Element => (
  <Checkbox field={field} value="show" also={also}>
    Show offensive words
  </Checkbox>
);

/** What to ask the service for. They are left out until the player asks. */
export const offensiveWords = (shown: string): { offensiveWords: 'show' | 'hide' } => ({
  offensiveWords: shown ? 'show' : 'hide',
});

/** Lies over the page, so that it is in view wherever it was asked for. */
export function Sheet(props: {
  id: string;
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      id={props.id}
      aria-labelledby={`${props.id}-title`}
      onClose={props.onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <div class="sheet">
        <div class="heading">
          <h2 id={`${props.id}-title`}>{props.title}</h2>
          <button type="button" onClick={close}>
            Close
          </button>
        </div>
        {props.children}
      </div>
    </dialog>
  );
}

/** Steps through `count` turns, counted from 0. */
export function Stepper(props: {
  id: string;
  index: number;
  count: number;
  goTo: (index: number) => void;
}): JSX.Element {
  const { id, index, count } = props;
  const goTo = (wanted: number): void => props.goTo(Math.max(0, Math.min(count - 1, wanted)));
  return (
    <div class="stepper">
      <button
        id={`${id}-back`}
        type="button"
        aria-disabled={index === 0}
        onClick={() => goTo(index - 1)}
      >
        Previous
      </button>
      <input
        id={`${id}-step`}
        type="range"
        min={0}
        max={Math.max(0, count - 1)}
        value={index}
        aria-label="Turn"
        onInput={({ currentTarget }) => goTo(Number(currentTarget.value))}
      />
      <button
        id={`${id}-next`}
        type="button"
        aria-disabled={index >= count - 1}
        onClick={() => goTo(index + 1)}
      >
        Next
      </button>
    </div>
  );
}

const TICK_MS = 100;

/** Progress through a search that takes a known time at most. */
export function Thinking({
  milliseconds,
  children,
}: {
  milliseconds: number;
  children: string;
}): JSX.Element {
  const [spent, setSpent] = useState(0);
  useEffect(() => {
    const started = Date.now();
    const timer = setInterval(() => setSpent(Date.now() - started), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  // Once it is overdue, the bar no longer claims to know.
  return (
    <label class="thinking hint">
      {children}
      {spent < milliseconds ? (
        <progress max={milliseconds} value={spent} />
      ) : (
        <progress key="overdue" />
      )}
    </label>
  );
}
