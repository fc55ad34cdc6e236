import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Schemas } from '../../client';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/settings';
import { listed, signed } from '../../rules/wording';
import { api, useAnswer, type Asked, type Problem } from '../api';
import { choiceOf, type TaskProps } from '../choice';
import { describeProblem, notesOf, RULE_NAMES } from '../messages';
import { AnswerTo, blames, Input, Notes, TILES } from '../parts';
import { Selectors } from '../selectors';
import { ShareLink } from '../share-link';
import {
  chosenFor,
  emptied,
  isBegun,
  PLAYER_FIELDS,
  readScore,
  SEATS,
  WORK_FIELDS,
  type State,
} from '../state';
import { change } from '../store';

/** By the state's name for each: the API's name, the label, and how it is typed. */
const INPUTS = {
  name: ['name', 'Name', {}],
  score: ['score', 'Score', { type: 'number' }],
  left: ['rack', 'Tiles left', TILES],
  time: ['secondsUsed', 'Time used', { placeholder: 'm:ss' }],
} as const;

/** `2605` could be many things, so minutes alone have at most two digits. */
const CLOCK = /^(?:(\d{1,3})[:.]([0-5]\d)|(\d{1,2}))$/;

function readPlayers(
  state: State,
  count: number,
): { players: Schemas['TallyPlayer'][]; errors: Problem['errors'] } {
  const errors: Problem['errors'] = [];
  const players = SEATS.slice(0, count).map((seat, at) => {
    const [name, score, rack, time] = PLAYER_FIELDS.map((field) => state[`${field}${seat}`].trim());
    const [, minutes, seconds, whole] = (CLOCK.exec(time) ?? []) as (string | undefined)[];
    if (readScore(score) === undefined)
      errors.push({ field: `players[${at}].score`, detail: 'give the score as a whole number' });
    if (time && !CLOCK.test(time))
      errors.push({
        field: `players[${at}].secondsUsed`,
        detail: 'give minutes and seconds, such as 26:05',
      });
    const secondsUsed = time ? Number(minutes ?? whole) * 60 + Number(seconds ?? 0) : undefined;
    return { name: name || undefined, score: readScore(score) ?? 0, rack, secondsUsed };
  });
  return { players, errors: errors.slice(0, 1) };
}

function describeFor(problem: Problem): string {
  const seat = /^players\[(\d)\]/.exec(problem.errors.at(0)?.field ?? '')?.[1];
  return (seat ? `Player ${Number(seat) + 1}: ` : '') + describeProblem(problem);
}

export function Tally({ state, installed }: TaskProps): JSX.Element {
  const choice = choiceOf(installed, chosenFor(state, 'tally'));
  const count = Math.min(MAX_PLAYERS, Math.max(MIN_PLAYERS, Number.parseInt(state.players) || 0));
  const rules = state.rules || installed.rules[0].id;
  const { players, errors } = readPlayers(state, count);
  const isAsked = state.tallied !== '';
  const sent = useAnswer(
    isAsked && errors.length === 0 ? { players, rules, variant: choice.variant } : undefined,
    (body, signal) => api.POST('/v1/endgame/tally', { body, signal }),
  );
  const asked: Asked<Schemas['Tally']> =
    isAsked && errors.length > 0
      ? { ...sent, problem: { code: 'invalid-request', status: 400, detail: '', errors } }
      : sent;
  const [presses, setPresses] = useState(0);
  useEffect(() => {
    if (presses > 0 && !document.activeElement?.matches('input'))
      document.getElementById('tally-result')?.scrollIntoView({ block: 'nearest' });
  }, [presses, asked.isBusy]);
  const onSubmit = (): void => {
    document.getElementById('tally-submit')?.focus({ preventScroll: true });
    change({ tallied: 'yes' });
    setPresses(presses + 1);
  };

  return (
    <>
      <div class="heading">
        <h2>Who won?</h2>
        {isBegun(state, 'tally') && (
          <button type="button" class="quiet" onClick={() => change(emptied(WORK_FIELDS.tally))}>
            Start again
          </button>
        )}
      </div>
      <Selectors installed={installed} work="tally" choice={choice} hasLexicon={false} />
      <form id="tally-form" onSubmit={onSubmit} noValidate>
        {SEATS.slice(0, count).map((seat, at) => (
          <div class="player" role="group" aria-label={`Player ${seat}`}>
            {PLAYER_FIELDS.map((field) => {
              const [name, label, attributes] = INPUTS[field];
              return (
                <Input
                  id={`tally-${at}-${name}`}
                  field={`${field}${seat}`}
                  label={label}
                  isInset
                  {...(field === 'name' && { placeholder: `Player ${seat}` })}
                  {...attributes}
                  errorId={blames(asked, `players[${at}].${name}`) && 'tally-result-error'}
                />
              );
            })}
          </div>
        ))}
        <p class="hint">Whoever went out has no tiles left. A blank is ?.</p>
        <div class="tools">
          <select
            id="tally-rules"
            aria-label="Rules"
            value={rules}
            onChange={({ currentTarget }) => change({ rules: currentTarget.value })}
          >
            {installed.rules.map(({ id, description }) => (
              <option value={id} title={description}>
                {RULE_NAMES[id] ?? id}
              </option>
            ))}
          </select>
          <button
            id="tally-add"
            type="button"
            aria-label="Add player"
            title="Add player"
            disabled={count === MAX_PLAYERS}
            onClick={() => change({ players: `${count + 1}` })}
          >
            +
          </button>
          <button
            id="tally-remove"
            type="button"
            aria-label="Remove player"
            title="Remove player"
            disabled={count === MIN_PLAYERS}
            onClick={() =>
              change({
                players: `${count - 1}`,
                ...emptied(PLAYER_FIELDS.map((field) => `${field}${SEATS[count - 1]}` as const)),
              })
            }
          >
            −
          </button>
          <button id="tally-submit" type="submit" class="primary">
            Tally
          </button>
        </div>
      </form>
      <AnswerTo id="tally-result" asked={asked} describe={describeFor}>
        {(tally) => (
          <>
            {drawTally(tally)}
            <p>
              <ShareLink
                id="tally-link"
                fields={WORK_FIELDS.tally}
                choice={{ variant: choice.variant }}
              >
                Link to this tally
              </ShareLink>
            </p>
          </>
        )}
      </AnswerTo>
    </>
  );
}

function drawTally({ winners, tieBroken, players, ...noted }: Schemas['Tally']): JSX.Element {
  const headline = winners.length === 1 ? `${winners[0]} wins` : `${listed(winners)} share the win`;
  return (
    <>
      <p class="verdict">
        {headline}
        {tieBroken && ', having led before the racks were counted'}
      </p>
      <ul class="plain">
        {[...players]
          .sort((a, b) => a.rank - b.rank)
          .map(({ rank, name, score, scoreBefore, rackAdjustment, timePenalty }) => (
            <li>
              <b>{`${rank}. ${name}: ${score}`}</b>
              {` (${scoreBefore}, ${signed(rackAdjustment)} for tiles left${timePenalty === 0 ? '' : `, ${signed(timePenalty)} for time`})`}
            </li>
          ))}
      </ul>
      <Notes notes={notesOf(noted)} />
    </>
  );
}
