// What a move gave up, against the best that its player could have seen.
import { takeTiles } from '../rules/tile';
import { faceValue } from '../rules/variant';
import { rankEndgameMoves, solveEndgame, type Endgame } from './endgame/solve';
import { equityOf, planEquity } from './equity';
import { PASS, usedBy, type Choice } from './choice';
import { findChoices, type Turn } from './turn';

export interface Verdict {
  /** Best first. A value is an equity or, if `isExact`, a spread. */
  readonly best: readonly { readonly choice: Choice; readonly value: number }[];
  /** That of the move made. */
  readonly value: number;
  readonly isExact: boolean;
}

const BEST_SHOWN = 3;

/** `played` is a number for an exchange of so many tiles that are not known. The best are assumed. */
export function judgeByEquity(turn: Turn, played: Choice | number): Verdict {
  const { board, rack, bag } = turn;
  const equity = planEquity(board, rack, bag);
  const valueOf = (choice: Choice): number => equityOf(equity, choice);
  const found = findChoices(turn, { limit: BEST_SHOWN, equity });
  const best = (found.length > 0 ? found : [PASS]).map((choice) => ({
    choice,
    value: valueOf(choice),
  }));
  if (typeof played !== 'number') return { best, value: valueOf(played), isExact: false };
  const parts = equity
    ? Array.from(equity.afterPlay, (_, subset) => equity.rack.tilesOf(subset))
    : [];
  const values = parts
    .filter(({ length }) => length === played)
    .map((exchanged) => valueOf({ ...PASS, exchanged }));
  return { best, value: values.length > 0 ? Math.max(...values) : valueOf(PASS), isExact: false };
}

/** Undefined if it cannot be proved by the deadline. */
export function judgeInEndgame(
  endgame: Endgame,
  played: Choice,
  deadline: number,
): Verdict | undefined {
  const ranked = rankEndgameMoves(endgame, BEST_SHOWN, deadline);
  if (!ranked) return undefined;
  const best = ranked.map(({ choice, spread }) => ({ choice, value: spread }));
  const { board, rack, opponentRack } = endgame;
  const kept = takeTiles(rack, usedBy(played)).left;
  if (kept.length === 0)
    return {
      best,
      value: played.score + 2 * faceValue(board.variant, opponentRack),
      isExact: true,
    };
  const opponentHasPassed = played.placed.length === 0;
  const after = {
    ...endgame,
    board: board.with(played.placed),
    rack: opponentRack,
    opponentRack: kept,
    opponentHasPassed,
  };
  const { spread, isExact } = solveEndgame(after, deadline);
  return isExact ? { best, value: played.score - spread, isExact } : undefined;
}
