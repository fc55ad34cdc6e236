// How a game's turns are reviewed: each by equity first, then the endgame proved as far as the time allows.
import type { RecordedTurn } from '../../audit/turns';
import { PASS, type Choice } from '../choice';
import type { Split } from '../split';
import { knownOpponentRack, type Turn } from '../turn';
import { judgeByEquity, judgeInEndgame, type Stakes, type Verdict } from './verdict';

/** As many as a long game has. They are ranked by equity however short the time is. */
const TURNS_ALWAYS_RANKED = 100;

export interface Reviewed {
  readonly recorded: RecordedTurn;
  readonly turn: Turn;
  verdict: Verdict;
}

export interface Review {
  readonly reviewed: readonly Reviewed[];
  /** The turns that there was no time to rank, and those of the endgame that there was no time to prove. */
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

/** Players may go on past the limit, and then each scoreless turn could be the last. */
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

/** The endgame that a turn is, and the move that was made in it. Undefined for a turn that is no endgame. */
function endgameOf(
  recorded: RecordedTurn,
  turn: Turn,
): { endgame: Parameters<typeof judgeInEndgame>[0]; played: Choice } | undefined {
  const [opponentRack, played] = [knownOpponentRack(turn), playedIn(recorded)];
  if (!opponentRack || typeof played === 'number' || played.exchanged.length > 0) return undefined;
  return { played, endgame: { ...turn, ...stakesIn(recorded, turn), opponentRack } };
}

/** A turn to prove, by its place among the turns. */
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

/** From the last turn back, since each is harder than the one after it. Returns those not proved. */
function proveEndgames(
  prove: (proofs: readonly Proof[]) => (Verdict | undefined)[],
  reviewed: readonly Reviewed[],
  deadline: number,
): RecordedTurn[] {
  // The turns that time left unranked are the last ones, so the others keep their places.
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
