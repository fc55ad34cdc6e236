// Finds the chance of winning with each listed play, and shows the move with the best chance, which
// may not be among the listed plays.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { api, useAnswer, type Asked, type Reply } from '../api';
import { nameMove, notesOf, percent } from '../messages';
import { AnswerTo, Notes, Thinking } from '../parts';
import { preview } from './preview';

const SEARCH_MS = 1500;
/**
 * A long pause, because the player may still be typing the lead, and each simulation takes seconds
 * of the service's time.
 */
const TYPING_PAUSE_MS = 500;

type Question = Schemas['SimulationRequest'] & { moves: string[] };
/** A simulation, plus the `tiles` of its first move, which is the move with the best chance. */
type Weighed = Schemas['Simulation'] & Pick<Schemas['MoveCheck'], 'tiles'>;

/**
 * The move most likely to win often scores little, and so may not be listed. The service therefore
 * first chooses its own best move, and then simulates that move together with the listed plays.
 */
async function weigh(
  { moves, lead, offensiveWords, ...position }: Question,
  signal: AbortSignal,
): Promise<Reply<Weighed>> {
  const body = { ...position, lead, offensiveWords, milliseconds: SEARCH_MS };
  const own = await api.POST('/v1/moves/simulate', { body, signal });
  if (!own.data) return { error: own.error };
  const all = await api.POST('/v1/moves/simulate', {
    body: { ...body, moves: [own.data.moves[0].move, ...moves] },
    signal,
  });
  if (!all.data) return { error: all.error };
  const { data, error } = await api.POST('/v1/moves/check', {
    body: { ...position, move: all.data.moves[0].move },
    signal,
  });
  const exact = own.data.exact && all.data.exact;
  return { error, data: data && { ...all.data, exact, tiles: data.tiles } };
}

export const useChances = (question: Question | undefined): Asked<Weighed> =>
  useAnswer(question, weigh, TYPING_PAUSE_MS);

interface ChancesProps {
  readonly asked: Asked<Weighed>;
  readonly lead?: number;
  /** The notes that are already shown under the listed plays, and so are not repeated here. */
  readonly notesShown: readonly string[];
}

export function Chances({ asked, lead, notesShown }: ChancesProps): JSX.Element {
  return (
    <div class="chances" aria-busy={asked.isBusy}>
      {lead === undefined && (
        <p class="hint">
          Say how far ahead or behind you are, or 0 if level, to see each play's chance of winning.
        </p>
      )}
      {asked.isBusy && !asked.hasFailed ? (
        <Thinking key={lead} milliseconds={TYPING_PAUSE_MS + 2 * SEARCH_MS}>
          Working out the chances…
        </Thinking>
      ) : (
        <AnswerTo id="board-chances" asked={asked}>
          {({ exact, rollouts, tiles, moves: [{ move, score, win }], ...noted }) => (
            <>
              <button type="button" class="best" onClick={() => preview({ move, tiles })}>
                {win === 0 && exact ? 'No move wins. Closest: ' : '★ Best chance: '}
                <b>{`${nameMove(move)} · ${score}`}</b>
                {win > 0 && `, wins ${percent(win, 1)}`}
              </button>
              <p class="hint">
                {exact
                  ? 'Proved, with best play on both sides.'
                  : `These are estimates, from ${rollouts.toLocaleString('en')} trial runs.`}
              </p>
              <Notes notes={notesOf(noted).filter((note) => !notesShown.includes(note))} />
            </>
          )}
        </AnswerTo>
      )}
    </div>
  );
}
