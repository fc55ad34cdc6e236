// What a move gave up, against the best that its player could have seen.
import { step } from '../rules/square';
import { unseenTiles } from '../rules/supply';
import { takeTiles } from '../rules/tile';
import { faceValue, isSameTransposed, pointsOf } from '../rules/variant';
import { rankEndgameMoves, solveEndgame, type Endgame } from './endgame/solve';
import { equityOf, planEquity } from './equity';
import { TENTHS } from './leaves';
import { PASS, usedBy, type Choice } from './choice';
import { exchangeLimitOf, findChoices, type Turn } from './turn';

export interface Verdict {
  /** Best first. A value is an equity or, if `isExact`, a spread. */
  readonly best: readonly { readonly choice: Choice; readonly value: number }[];
  /** That of the move made. */
  readonly value: number;
  readonly isExact: boolean;
}

/** How the game stands before a turn. */
export interface Stakes {
  /** Over the best of the other players. */
  readonly lead: number;
  /** How many more scoreless turns end the game. */
  readonly scorelessLeft: number;
}

const BEST_SHOWN = 3;

/** `played` is a number for an exchange of so many tiles that are not known. The best are assumed. */
export function judgeByEquity(turn: Turn, played: Choice | number, stakes?: Stakes): Verdict {
  const { board, rack, bag } = turn;
  const isLastChance = stakes?.scorelessLeft === 1;
  // An exchange that ends the game gains nothing from the tiles that it keeps.
  const equity = planEquity(board, rack, bag, isLastChance ? 0 : exchangeLimitOf(turn));
  const valueOf = (choice: Choice): number => equityOf(equity, choice);
  // On an empty board each play down mirrors one across, and covers a square above or below the centre.
  const isMirrored = board.isEmpty() && isSameTransposed(board.variant);
  const avoiding = isMirrored ? [-1, 1].map((by) => step(board.variant.centre, 'down', by)) : [];
  const found = findChoices(turn, { limit: BEST_SHOWN, equity, avoiding });
  const best = (found.length > 0 ? found : [PASS]).map((choice) => ({
    choice,
    value: valueOf(choice),
  }));
  if (isLastChance) {
    const isPlay = typeof played !== 'number' && played.placed.length > 0;
    const ending = { choice: PASS, value: valueOfEnding(turn, stakes.lead, best[0].value) };
    const all = [ending, ...best.filter(({ choice }) => choice !== PASS)].sort(
      (a, b) => b.value - a.value,
    );
    return {
      best: all.slice(0, BEST_SHOWN),
      value: isPlay ? valueOf(played) : ending.value,
      isExact: false,
    };
  }
  if (typeof played !== 'number') return { best, value: valueOf(played), isExact: false };
  const parts = equity
    ? Array.from(equity.afterPlay, (_, subset) => equity.rack.tilesOf(subset))
    : [];
  const values = parts
    .filter(({ length }) => length === played)
    .map((exchanged) => valueOf({ ...PASS, exchanged }));
  return { best, value: values.length > 0 ? Math.max(...values) : valueOf(PASS), isExact: false };
}

/** What ending the game now does to the lead, on average. If that surely wins, no other move is better. */
function valueOfEnding({ board, rack }: Turn, lead: number, bestOther: number): number {
  const { variant } = board;
  const unseen = unseenTiles(variant, [...board.tiles(), ...rack]).map((tile) =>
    pointsOf(variant, tile),
  );
  const held = Math.min(variant.rackSize, unseen.length);
  const sum = (points: readonly number[]): number => points.reduce((all, one) => all + one, 0);
  const own = faceValue(variant, rack);
  const value = Math.round((TENTHS * sum(unseen) * held) / (unseen.length || 1)) / TENTHS - own;
  const least = sum(unseen.sort((a, b) => a - b).slice(0, held));
  return lead + least - own > 0 ? Math.max(value, bestOther) : value;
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
  const { board, rack, opponentRack, settings, scorelessLeft = settings.scorelessTurns } = endgame;
  const kept = takeTiles(rack, usedBy(played)).left;
  const [own, other] = [kept, opponentRack].map((tiles) => faceValue(board.variant, tiles));
  const isPass = played.placed.length === 0;
  if (kept.length === 0) return { best, value: played.score + 2 * other, isExact: true };
  if (isPass && scorelessLeft === 1) return { best, value: other - own, isExact: true };
  const after = {
    ...endgame,
    board: board.with(played.placed),
    rack: opponentRack,
    opponentRack: kept,
    scorelessLeft: isPass ? scorelessLeft - 1 : undefined,
  };
  const { spread, isExact } = solveEndgame(after, deadline);
  return isExact ? { best, value: played.score - spread, isExact } : undefined;
}
