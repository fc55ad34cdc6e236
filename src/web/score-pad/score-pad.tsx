// The score pad keeps score for a game that is played on a physical board. The service's score
// sheet endpoint computes the totals and applies the rules.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../client';
import { currentAnswer } from '../api';
import type { TaskProps } from '../choice';
import { describeProblem, notesOf } from '../messages';
import { AnswerTo, Notes } from '../parts';
import { ShareLink } from '../share-link';
import {
  choosing,
  emptied,
  GAME_FIELDS,
  hasScores,
  SEATS,
  WORK_FIELDS,
  type State,
} from '../state';
import { change, go, replaceGame, undo, UNDO_LISTS } from '../store';
import { ChallengeDialog } from './challenge-dialog';
import { EarlierGames } from './earlier-games';
import { describeFor, EndingDialog, useSettled } from './ending';
import { Entry } from './entry';
import { gameIn, useSheet, wholeSheet, type Game, type Scored } from './game';
import { Scoreboard, Seating } from './players';
import { Result } from './result';
import { Rules } from './rules';
import { TurnDialog, type Way } from './turn-dialog';
import { TurnTable, WaitingTurns } from './turn-table';
import { isChallenge } from './turns';
import { describeLine } from './wording';

/** The state change that starts a new game. The players and the rules are kept. */
const NEW_GAME = emptied([
  'turns',
  'draft',
  'tallied',
  ...SEATS.flatMap((seat) => [`score${seat}`, `left${seat}`, `time${seat}`] as const),
]);

/** Which dialog is open. A number is the index of a turn or challenge that is being edited. */
type Opened = Way | 'challenge' | 'ending' | number;

export function ScorePad({ state, installed }: TaskProps): JSX.Element {
  const game = gameIn(state, installed);
  const { turns, seats } = game;
  const asked = useSheet(game);
  const scored = asked.answer;
  const whole = wholeSheet(asked, turns);
  const settled = useSettled(state, game);
  const result = currentAnswer(settled)?.result;
  // If a link has final racks but no turns and no result, the "End the game" dialog opens at once.
  const [opened, setOpened] = useState<Opened | undefined>(
    !state.tallied && turns.length === 0 && seats.some((seat) => state[`left${seat}`])
      ? 'ending'
      : undefined,
  );
  const scoredCount = scored?.turns.length ?? 0;
  const isStuck = scoredCount < turns.length && (!asked.isBusy || asked.hasFailed);
  const dialog = { state, game, onClose: () => setOpened(undefined) };
  const place =
    typeof opened === 'number' ? { at: opened, isNew: false } : { at: turns.length, isNew: true };
  const isOnChallenge = opened === 'challenge' || isChallenge(turns.at(place.at));

  return (
    <section class="score-pad" aria-labelledby="pad-title">
      <div>
        <Heading state={state} />
        <Rules state={state} installed={installed} game={game} asked={asked} />
        <Scoreboard
          state={state}
          game={game}
          totals={result?.players ?? scored?.sheet.players}
          areBehind={!whole}
          marked={
            state.tallied
              ? { names: result?.winners ?? [], as: '★ wins' }
              : { names: whole ? [whole.toMove] : [], as: 'to play' }
          }
        />
        {turns.length === 0 && !state.tallied && <Seating state={state} game={game} />}
        {state.tallied ? (
          <Result state={state} game={game} settled={settled} onRacks={() => setOpened('ending')} />
        ) : (
          <>
            <Entry state={state} game={game} toMove={whole?.toMove} onOpen={setOpened} />
            <AnswerTo id="pad-status" asked={asked} describe={describeFor(game)} waiting={<></>}>
              {(one) => (asked.hasFailed ? undefined : drawStatus(one, setOpened))}
            </AnswerTo>
          </>
        )}
        {isStuck && <WaitingTurns turns={turns} first={scoredCount} onMend={setOpened} />}
      </div>
      <div>
        {scored && scoredCount > 0 && (
          <div aria-busy={asked.isBusy}>
            <TurnTable scored={scored} onMend={setOpened} />
          </div>
        )}
        {hasScores(state) && (
          <div class="choices links">
            <p>
              <ShareLink id="pad-link" fields={GAME_FIELDS} choice={game.choice}>
                Link to this game
              </ShareLink>
            </p>
            {whole && !whole.boardIsPartial && !state.tallied && (
              <button type="button" class="quiet" onClick={() => study(game, whole)}>
                Study this position
              </button>
            )}
          </div>
        )}
        <EarlierGames state={state} installed={installed} />
      </div>
      {opened === 'ending' && <EndingDialog {...dialog} settled={settled} />}
      {isOnChallenge && <ChallengeDialog {...dialog} scored={scored} place={place} />}
      {opened !== undefined && opened !== 'ending' && !isOnChallenge && (
        <TurnDialog
          {...dialog}
          place={place}
          way={typeof opened === 'string' ? opened : undefined}
        />
      )}
    </section>
  );
}

const Heading = ({ state }: { state: State }): JSX.Element => (
  <div class="heading">
    <h2 id="pad-title">Score pad</h2>
    <div class="choices">
      {!UNDO_LISTS.tally.isEmpty && (
        <button key="undo" type="button" class="quiet" onClick={() => undo(UNDO_LISTS.tally)}>
          Undo
        </button>
      )}
      {hasScores(state) && (
        <button
          key="new"
          type="button"
          class="quiet"
          onClick={() => replaceGame(NEW_GAME, 'A new game has begun.')}
        >
          New game
        </button>
      )}
    </div>
  </div>
);

function drawStatus({ turns, sheet, refusal }: Scored, onMend: (at: number) => void): JSX.Element {
  const [turn, line] = [turns.at(-1), sheet.turns.at(-1)];
  if (refusal)
    return (
      <p class="error failure" role="alert">
        <span>The totals stop at a turn that cannot stand. {describeProblem(refusal)}</span>
        <button type="button" onClick={() => onMend(turns.length)}>
          Mend it
        </button>
      </p>
    );
  return (
    <>
      {turn && line ? (
        <p class={line.challenge && 'verdict'}>{describeLine(turn, line, sheet.lexiconName)}</p>
      ) : (
        <p class="hint">Type the players' names above, in the order of play. Then add each turn.</p>
      )}
      <Notes notes={notesOf(sheet)} />
    </>
  );
}

/** Opens the game's board in the Board tab, with the lead of the player to move. */
function study({ choice }: Game, { board, players, toMove }: Schemas['ScoreSheet']): void {
  const scoresOf = (isToMove: boolean): number[] =>
    players.filter(({ name }) => (name === toMove) === isToMove).map(({ score }) => score);
  const lead = `${scoresOf(true)[0] - Math.max(...scoresOf(false))}`;
  go({ task: 'board' });
  change({ ...emptied(WORK_FIELDS.board), ...choosing('board', choice), board, lead });
}
