// The small parts that every task is made of.
import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Asked, Problem } from './api';
import { asSentence, LOCKED_OUT } from './messages';
import { CHOICE_FIELDS, writeAddress, type Change, type Field } from './state';
import { change, current } from './store';

export const TILES = { autocapitalize: 'characters', spellcheck: false } as const;

interface InputProps extends Pick<
  HTMLAttributes<HTMLInputElement>,
  'autocapitalize' | 'spellcheck' | 'enterkeyhint' | 'onKeyDown'
> {
  readonly maxLength?: number;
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
  ...attributes
}: InputProps): JSX.Element => (
  <div class="field">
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

export const describeProblem = ({ code, errors, detail }: Problem): string =>
  LOCKED_OUT[code] ??
  [...new Set(errors.length > 0 ? errors.map((error) => error.summary ?? error.detail) : [detail])]
    .map(asSentence)
    .join(' ');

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
  readonly describe?: (problem: Problem) => string;
  readonly children: (answer: Answer) => ComponentChildren;
}

/** The one place where an answer, a refusal or a failure is shown. A refusal has the id `${id}-error`. */
export function AnswerTo<Answer>({
  id,
  asked,
  describe = describeProblem,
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
      {isBusy && !hasFailed && !problem && answer === undefined && <p class="hint">Asking…</p>}
    </div>
  );
}

/** A link with only these fields, so that it gives away nothing of the other tasks. */
export function ShareLink(props: {
  id: string;
  fields: readonly Field[];
  choice: Change;
  children: string;
}): JSX.Element {
  const link = new URL(
    writeAddress({ ...current(), ...props.choice }, [...props.fields, ...CHOICE_FIELDS]),
    location.href,
  ).href;
  const [outcome, setOutcome] = useState<{ link: string; isCopied: boolean }>();
  const share = async (): Promise<void> => {
    if ('share' in navigator && matchMedia('(pointer: coarse)').matches)
      return navigator.share({ url: link });
    await navigator.clipboard.writeText(link);
    setOutcome({ link, isCopied: true });
  };
  const onClick = (event: Event): void => {
    event.preventDefault();
    // Over plain HTTP a browser has neither way, and the player must copy it.
    share().catch(
      (error: unknown) =>
        (error instanceof DOMException && error.name === 'AbortError') ||
        setOutcome({ link, isCopied: false }),
    );
  };
  return (
    <>
      <a id={props.id} href={link} onClick={onClick}>
        {props.children}
      </a>{' '}
      <span role="status" class="hint">
        {outcome?.link === link &&
          (outcome.isCopied ? (
            'Copied.'
          ) : (
            <input
              class="link"
              readOnly
              value={link}
              aria-label="Copy this link"
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          ))}
      </span>
    </>
  );
}
