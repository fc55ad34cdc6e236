// Small components that all the tabs share.
import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Asked, Problem } from './api';
import { describeProblem } from './messages';
import type { Change, Field } from './state';
import { change, current } from './store';

/** The attributes of a text box in which the player types tiles. */
export const TILES = { autocapitalize: 'characters', spellcheck: false } as const;

interface TextBoxProps extends Pick<
  HTMLAttributes<HTMLInputElement>,
  'autocapitalize' | 'autofocus' | 'spellcheck' | 'enterkeyhint' | 'onKeyDown'
> {
  readonly maxLength?: number;
  readonly placeholder?: string;
  readonly inputMode?: 'numeric' | 'decimal';
  /** Puts the label inside the box, to save a line. */
  readonly isInset?: boolean;
  readonly id: string;
  readonly label: string;
  /** The id of the element with this field's error message, if the field has an error. */
  readonly errorId?: string | false;
}

export const TextBox = ({
  id,
  label,
  errorId,
  isInset,
  onText,
  ...attributes
}: TextBoxProps & { value: string; onText: (text: string) => void }): JSX.Element => (
  <div class={isInset ? 'field inset' : 'field'}>
    <label for={id}>{label}</label>
    <input
      id={id}
      autocomplete="off"
      aria-invalid={errorId ? true : undefined}
      aria-describedby={errorId || undefined}
      onInput={({ currentTarget }) => onText(currentTarget.value)}
      {...attributes}
    />
  </div>
);

/** A text box bound to a state field. Typing in the box also applies the change `also`. */
export const Input = ({
  field,
  also,
  ...rest
}: TextBoxProps & { field: Field; also?: Change }): JSX.Element => (
  <TextBox
    value={current()[field]}
    onText={(text) => change({ ...also, [field]: text }, true)}
    {...rest}
  />
);

interface OptionsProps<Id> {
  readonly label: string;
  readonly value: Id;
  readonly options: readonly { id: Id; name: string }[];
  readonly onChoose: (id: Id) => void;
}

/**
 * A `value` that is not among the options is added as an option. So if a link names a word list
 * that is not installed, the page shows that name and the service's error, and does not silently
 * switch to another list.
 */
export const Select = ({
  id,
  label,
  value,
  options,
  onChoose,
}: OptionsProps<string> & { id: string }): JSX.Element => (
  <div class="field inset">
    <label for={id}>{label}</label>
    <select id={id} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
      {options.map((option) => (
        <option key={option.id} value={option.id}>
          {option.name}
        </option>
      ))}
      {options.every((option) => option.id !== value) && <option value={value}>{value}</option>}
    </select>
  </div>
);

/** A row of buttons, of which one is chosen. */
export const Switch = <Id extends string>(props: OptionsProps<Id>): JSX.Element => (
  <div class="switch" role="group" aria-label={props.label}>
    {props.options.map(({ id, name }) => (
      <button type="button" aria-pressed={id === props.value} onClick={() => props.onChoose(id)}>
        {name}
      </button>
    ))}
  </div>
);

export const Tick = (props: {
  id?: string;
  isOn: boolean;
  onToggle: (isOn: boolean) => void;
  children: string;
}): JSX.Element => (
  <label class="choice">
    <input
      id={props.id}
      type="checkbox"
      checked={props.isOn}
      onChange={({ currentTarget }) => props.onToggle(currentTarget.checked)}
    />
    {props.children}
  </label>
);

/** A checkbox bound to a state field. The field is `value` when ticked, and is otherwise empty. */
export const Checkbox = (props: {
  id?: string;
  field: Field;
  value: string;
  also?: Change;
  children: string;
}): JSX.Element => (
  <Tick
    id={props.id}
    isOn={current()[props.field] !== ''}
    onToggle={(isOn) => change({ ...props.also, [props.field]: isOn ? props.value : '' })}
  >
    {props.children}
  </Tick>
);

const MARKS = { good: '✓ ', bad: '✗ ', doubt: '! ' };

/** Coloured text with a symbol in front, so that the meaning does not depend on colour alone. */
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

/** Whether the service rejected the current request because of `field`. */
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

/**
 * Shows a request's answer, the service's error, or a notice that the request is being retried. The
 * element with the service's error has the id `${id}-error`.
 */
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

/** The request field that hides offensive words, unless the player has chosen to show them. */
export const offensiveWords = (shown: string): { offensiveWords: 'show' | 'hide' } => ({
  offensiveWords: shown ? 'show' : 'hide',
});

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

/** A progress bar for a search whose time limit is `milliseconds`. */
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
  // Once the time limit has passed, the bar becomes indeterminate.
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
