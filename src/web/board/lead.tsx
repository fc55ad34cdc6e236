// The fields for the lead of the player to move. The winning chances and the endgame need only the
// lead, and not both scores.
import type { JSX } from 'preact';
import { Select, TextBox } from '../parts';
import { readScore, type State } from '../state';
import { change } from '../store';

const MINUS = /^[-−]/;
const SIDES = [
  { id: '', name: 'Ahead' },
  { id: '-', name: 'Behind' },
];

/**
 * A phone's number pad has no minus sign, so a menu offers Ahead or Behind. Typing a minus sign
 * also selects Behind.
 */
export function Lead({ id, state }: { id: string; state: State }): JSX.Element {
  const sign = MINUS.test(state.lead) ? '-' : '';
  const points = state.lead.replace(MINUS, '');
  const isMistyped = points.trim() !== '' && readScore(state.lead) === undefined;
  return (
    <>
      <div class="pair">
        <Select
          id={`${id}-side`}
          label="You are"
          value={sign}
          options={SIDES}
          onChoose={(side) => change({ lead: side + points })}
        />
        <TextBox
          id={`${id}-lead`}
          label="By how many points"
          isInset
          inputMode="numeric"
          maxLength={6}
          value={points}
          errorId={isMistyped && `${id}-lead-error`}
          onText={(text) => change({ lead: MINUS.test(text) ? text : sign + text }, true)}
        />
      </div>
      {isMistyped && (
        <p id={`${id}-lead-error`} class="error" role="alert">
          Give the points as a whole number.
        </p>
      )}
    </>
  );
}
