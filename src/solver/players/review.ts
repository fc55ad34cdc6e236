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
    unproved: players === 2 ? proveEndgames(split, reviewed, deadline) : [],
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

/** From the last turn back, since each is harder than the one after it. Returns those not proved. */
function proveEndgames(
  split: Split,
  reviewed: readonly Reviewed[],
  deadline: number,
): RecordedTurn[] {
  const endgames = reviewed.flatMap((one) => {
    const { recorded, turn } = one;
    const [opponentRack, played] = [knownOpponentRack(turn), playedIn(recorded)];
    if (!opponentRack || typeof played === 'number' || played.exchanged.length > 0) return [];
    return { one, played, endgame: { ...turn, ...stakesIn(recorded, turn), opponentRack } };
  });
  const prove = split(({ index, until }: { index: number; until: number }) => {
    const { endgame, played } = endgames[index];
    return performance.now() < until ? judgeInEndgame(endgame, played, until) : undefined;
  });
  const lastFirst = endgames.map((_, index) => ({ index, until: deadline })).reverse();
  const verdicts = prove(lastFirst).reverse();
  return endgames.flatMap(({ one }, index) => {
    const verdict = verdicts[index];
    if (verdict) one.verdict = verdict;
    return verdict ? [] : one.recorded;
  });
}
