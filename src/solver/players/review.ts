// Reviews the turns of a recorded game. Every turn is first judged by equity, which is quick. The
// turns of the endgame are then solved exactly, as far as the time allows.
import type { RecordedTurn } from '../../audit/turns';
import { PASS, type Choice } from '../choice';
import type { Split } from '../split';
import { knownOpponentRack, type Turn } from '../turn';
import { judgeByEquity, judgeInEndgame, type Stakes, type Verdict } from './verdict';

/** This many turns, enough for a long game, are judged by equity even after the deadline. */
const TURNS_ALWAYS_RANKED = 100;

export interface Reviewed {
  readonly recorded: RecordedTurn;
  readonly turn: Turn;
  verdict: Verdict;
}

export interface Review {
  readonly reviewed: readonly Reviewed[];
  /**
   * `late` has the turns that there was no time to judge at all. `unproved` has the endgame turns
   * that were judged by equity, but that there was no time to solve.
   */
  readonly late: readonly RecordedTurn[];
  readonly unproved: readonly RecordedTurn[];
}

export function reviewTurns(
  turns: readonly RecordedTurn[],
  turnOf: (recorded: RecordedTurn) => Turn,
  { players, deadline, split }: { players: number; deadline: number; split: Split },
): Review {
  const reviewed: Reviewed[] = [];
  const late: RecordedTurn[] = [];
  for (const recorded of turns) {
    if (reviewed.length >= TURNS_ALWAYS_RANKED && performance.now() > deadline) {
      late.push(recorded);
      continue;
    }
    const turn = turnOf(recorded);
    const verdict = judgeByEquity(turn, playedIn(recorded), stakesIn(recorded, turn));
    reviewed.push({ recorded, turn, verdict });
  }
  return {
    reviewed,
    late,
    unproved:
      players === 2 ? proveEndgames(split(endgameProver(turns, turnOf)), reviewed, deadline) : [],
  };
}

/**
 * A record may go on past the limit on scoreless turns. Each further scoreless turn is then treated
 * as the one that would end the game.
 */
const stakesIn = ({ leads, scorelessTurns }: RecordedTurn, { settings }: Turn): Stakes => ({
  leads,
  scorelessLeft: Math.max(1, settings.scorelessTurns - scorelessTurns),
});

function playedIn({ audited: { entry, play }, isWithdrawn }: RecordedTurn): Choice | number {
  if (play && !isWithdrawn)
    return { ...PASS, placed: play.placement.tiles, score: play.score.total };
  const move = entry.action.kind === 'move' ? entry.action.move : undefined;
  if (move?.kind !== 'exchange') return PASS;
  return move.tiles.length > 0 ? { ...PASS, exchanged: move.tiles } : move.count;
}

/**
 * The turn as an endgame to solve, and the move that was made. Returns undefined if the opponent's
 * rack cannot be deduced, or if the move was an exchange.
 */
function endgameOf(
  recorded: RecordedTurn,
  turn: Turn,
): { endgame: Parameters<typeof judgeInEndgame>[0]; played: Choice } | undefined {
  const [opponentRack, played] = [knownOpponentRack(turn), playedIn(recorded)];
  if (!opponentRack || typeof played === 'number' || played.exchanged.length > 0) return undefined;
  return { played, endgame: { ...turn, ...stakesIn(recorded, turn), opponentRack } };
}

/**
 * A request to solve one turn. `index` is the turn's place in the game, and `until` is the
 * deadline.
 */
interface Proof {
  readonly index: number;
  readonly until: number;
}

export const endgameProver =
  (turns: readonly RecordedTurn[], turnOf: (recorded: RecordedTurn) => Turn) =>
  ({ index, until }: Proof): Verdict | undefined => {
    const found =
      performance.now() < until ? endgameOf(turns[index], turnOf(turns[index])) : undefined;
    return found && judgeInEndgame(found.endgame, found.played, until);
  };

/**
 * Solves the endgame's turns and replaces their verdicts. The last turn goes first, because turns
 * with fewer tiles are quicker to solve. Returns the turns that were not solved in time.
 */
function proveEndgames(
  prove: (proofs: readonly Proof[]) => (Verdict | undefined)[],
  reviewed: readonly Reviewed[],
  deadline: number,
): RecordedTurn[] {
  // `reviewed` lacks only turns at the end of the game, so an index into `reviewed` is also an
  // index into the list of all the turns.
  const indexes = reviewed.flatMap(({ recorded, turn }, index) =>
    endgameOf(recorded, turn) ? index : [],
  );
  const verdicts = prove(indexes.map((index) => ({ index, until: deadline })).reverse()).reverse();
  return indexes.flatMap((index, at) => {
    const verdict = verdicts[at];
    if (verdict) reviewed[index].verdict = verdict;
    return verdict ? [] : reviewed[index].recorded;
  });
}
