// Ends a game: collects the players' remaining tiles and clock times, and asks the service for the
// final result.
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Schemas } from '../../client';
import { api, currentAnswer, useAnswer, type Asked, type Problem } from '../api';
import { Dialog } from '../dialog';
import { describeProblem } from '../messages';
import { AnswerTo, blames, Input, TILES } from '../parts';
import { readScore, type State } from '../state';
import { change } from '../store';
import type { Game } from './game';
import { linesOf } from './turns';

export type Settled = Asked<Schemas['ScoreSheet']>;

/**
 * Matches `26:05`, `26.05` or whole minutes. Whole minutes have at most two digits, because `2605`
 * is probably 26:05 without the colon.
 */
const CLOCK = /^(?:(\d{1,3})[:.]([0-5]\d)|(\d{1,2}))$/;

function readClock(text: string): number | undefined {
  const [, minutes, seconds, whole] = (CLOCK.exec(text.trim() || '0') ?? []) as (
    string | undefined
  )[];
  return (minutes ?? whole) ? Number(minutes ?? whole) * 60 + Number(seconds ?? 0) : undefined;
}

const refusal = (field: string, detail: string): Problem => ({
  code: 'invalid-request',
  status: 400,
  detail,
  errors: [{ field, detail }],
});

function questionOf(
  state: State,
  { terms, turns, names, seats }: Game,
): Schemas['SheetRequest'] | Problem {
  const racks = seats.map((seat) => state[`left${seat}`].trim());
  const times = seats.map((seat) => readClock(state[`time${seat}`]));
  const clockMinutes = readScore(state.minutes);
  if (times.includes(undefined))
    return refusal(
      `secondsUsed[${times.indexOf(undefined)}]`,
      'give minutes and seconds, such as 26:05',
    );
  if (state.minutes.trim() && clockMinutes === undefined)
    return refusal('houseRules.clockMinutes', 'give the minutes as a whole number');
  return {
    ...terms,
    houseRules: { ...terms.houseRules, clockMinutes },
    moves: linesOf(turns, names),
    racks: racks.some(Boolean) ? racks : undefined,
    secondsUsed: times.some(Boolean) ? times.map((seconds) => seconds ?? 0) : undefined,
  };
}

/** Requests the score sheet with the final result, once the players have pressed "Who won?". */
export function useSettled(state: State, game: Game): Settled {
  const question = state.tallied ? questionOf(state, game) : undefined;
  const isRefused = question && 'errors' in question;
  const asked = useAnswer(isRefused ? undefined : question, async (body, signal) => {
    const reply = await api.POST('/v1/games/sheet', { body, signal });
    // Without racks, the service gives a result only if a player forfeited on time. Otherwise the
    // players must enter the racks.
    return reply.data && !reply.data.result
      ? { error: refusal('racks', 'give the tiles that are left on the racks') }
      : reply;
  });
  return isRefused ? { ...asked, problem: question } : asked;
}

/** Makes a function that describes an error, starting with the name of any player it concerns. */
export const describeFor =
  ({ names }: Game) =>
  (problem: Problem): string => {
    const seat = /^(?:racks|secondsUsed|scores)\[(\d)\]/.exec(
      problem.errors.at(0)?.field ?? '',
    )?.[1];
    return (seat ? `${names[Number(seat)]}: ` : '') + describeProblem(problem);
  };

interface EndingDialogProps {
  readonly game: Game;
  readonly settled: Settled;
  readonly onClose: () => void;
}

export function EndingDialog({ game, settled, onClose }: EndingDialogProps): JSX.Element {
  const { seats, names, turns, preset } = game;
  const [isAsking, setAsking] = useState(false);
  useLayoutEffect(() => {
    if (!isAsking || settled.isBusy) return;
    setAsking(false);
    if (currentAnswer(settled)) onClose();
  });
  const submit = (): void => {
    change({ tallied: 'yes' });
    setAsking(true);
  };
  const errorId = (field: string): string | false =>
    blames(settled, field) && 'ending-answer-error';
  const hasScoreFields = turns.length === 0;
  return (
    <Dialog id="ending" title="End the game" onClose={onClose}>
      <form onSubmit={submit}>
        <p class="hint">
          Give the tiles left on each rack, with ? for a blank. Whoever went out has none. Times are
          optional.
        </p>
        {seats.map((seat, at) => (
          <fieldset class="player">
            <legend>{names[at]}</legend>
            {hasScoreFields && (
              <Input
                id={`ending-score-${seat}`}
                field={`score${seat}`}
                label="Score"
                isInset
                errorId={errorId(`scores[${at}]`)}
              />
            )}
            <div class="rack">
              <Input
                id={`ending-rack-${seat}`}
                field={`left${seat}`}
                label="Tiles left"
                isInset
                errorId={errorId(`racks[${at}]`)}
                {...TILES}
              />
            </div>
            <Input
              id={`ending-time-${seat}`}
              field={`time${seat}`}
              label="Time used"
              placeholder="m:ss"
              isInset
              errorId={errorId(`secondsUsed[${at}]`)}
            />
          </fieldset>
        ))}
        <AnswerTo id="ending-answer" asked={settled} describe={describeFor(game)} waiting={<></>}>
          {() => undefined}
        </AnswerTo>
        <div class="adding">
          <Input
            id="ending-minutes"
            field="minutes"
            label="Minutes each"
            placeholder={preset.clockMinutes === 0 ? 'No clock' : `${preset.clockMinutes}`}
            inputMode="numeric"
            maxLength={5}
            isInset
            errorId={errorId('houseRules.clockMinutes')}
          />
          <button type="submit" class="primary">
            Who won?
          </button>
        </div>
      </form>
    </Dialog>
  );
}
