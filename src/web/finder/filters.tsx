// The finder's filters and sort order. The filters collapse to a short summary, to leave room for
// the results on a phone.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LABELS } from '../messages';
import { Checkbox, Input, Select, TILES } from '../parts';
import { emptied, FILTERS, TICKED_FILTERS, type State } from '../state';
import { change, erase } from '../store';
import { FIRST_PAGE } from './pages';
import { ALL_FILTERS, filtersIn } from './query';

const ORDERS = [
  { id: 'length', name: 'Longest first' },
  { id: 'points', name: 'Highest scores first' },
  { id: 'frequency', name: 'Common words first' },
];
const COUNTS: readonly string[] = ['minLength', 'maxLength', 'vowels', 'distinctLetters'];

interface FiltersProps {
  readonly state: State;
  readonly sort: string;
  readonly errorId: (field: string) => string | false;
}

export function Filters({ state, sort, errorId }: FiltersProps): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const applied = filtersIn(state).map((name) =>
    TICKED_FILTERS.some((ticked) => ticked === name)
      ? LABELS[name].toLowerCase()
      : `${LABELS[name].toLowerCase()} ${state[name].toUpperCase()}`,
  );
  const clear = (): void => erase(emptied([...ALL_FILTERS, 'pages']), 'The filters were cleared.');
  return (
    <>
      <div class="ordering">
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          Filters
        </button>
        <Select
          id="finder-sort"
          label="Order"
          value={sort}
          options={ORDERS}
          onChoose={(id) => change({ sort: id, ...FIRST_PAGE })}
        />
        {applied.length > 0 && (
          <button type="button" class="quiet" onClick={clear}>
            Clear filters
          </button>
        )}
      </div>
      {!isOpen && applied.length > 0 && (
        <p id="finder-applied" class="hint">
          Filters: <b>{applied.join(', ')}</b>
        </p>
      )}
      {isOpen && (
        <>
          <div class="filters">
            {FILTERS.map((name) => (
              <Input
                id={`finder-${name}`}
                field={name}
                label={LABELS[name]}
                placeholder={name === 'pattern' ? '? one, * any' : undefined}
                isInset
                also={FIRST_PAGE}
                errorId={errorId(name)}
                {...(COUNTS.includes(name) ? { inputMode: 'numeric' } : TILES)}
              />
            ))}
          </div>
          <div class="choices">
            {TICKED_FILTERS.map((name) => (
              <Checkbox field={name} value="true" also={FIRST_PAGE}>
                {LABELS[name]}
              </Checkbox>
            ))}
          </div>
        </>
      )}
    </>
  );
}
