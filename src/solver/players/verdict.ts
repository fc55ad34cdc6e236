// What a move gave up, against the best that its player could have seen.
import { leadAtEnd } from '../../rules/endgame';
import { takeTiles } from '../../rules/tile';
import { faceValue, pointsOf } from '../../rules/variant';
import { PASS, usedBy, type Choice } from '../choice';
import { engine } from '../engine';
import { bestExchange, equityOf, planEquity } from '../equity/equity';
import { TENTHS } from '../equity/weights';
import { chanceAfter, chanceOfEnding, resultOf } from '../equity/win-chance';
import { marginOfRacks, spreadOf } from '../margin';
import { mirroredSquares, searchMoves, solveEndgame, type Endgame } from '../search';
import { exchangeLimitOf, unseenBy, type Turn } from '../turn';

export interface Verdict {
  /** Best first. A value is an equity or, if `isExact`, a spread. */
  readonly best: readonly { readonly choice: Choice; readonly value: number }[];
  /** That of the move made. */
  readonly value: number;
  /** The player's chance of winning after it. */
  readonly win: number;
  readonly isExact: boolean;
}

/** How the game stands before a turn. */
export interface Stakes {
  /** Over each of the other players. */
  readonly leads: readonly number[];
  /** How many more scoreless turns end the game. */
  readonly scorelessLeft: number;
}

const BEST_SHOWN = 3;

/** `played` is a number for an exchange of so many tiles that are not known. The best are assumed. */
export function judgeByEquity(turn: Turn, played: Choice | number, stakes: Stakes): Verdict {
  const { leads, scorelessLeft } = stakes;
  const isLastChance = scorelessLeft === 1;
  // An exchange that ends the game gains nothing from the tiles that it keeps.
  const equity = planEquity(turn, isLastChance ? 0 : exchangeLimitOf(turn));
  const avoiding = mirroredSquares(turn.board);
  const found = searchMoves(turn, { limit: BEST_SHOWN, equity, avoiding }).moves;
  const best = (found.length > 0 ? found : [PASS]).map((choice: Choice) => ({
    choice,
    value: equityOf(equity, choice),
  }));
  const made =
    typeof played === 'number' ? ((equity && bestExchange(equity, played)) ?? PASS) : played;
  const endsGame = isLastChance && made.placed.length === 0;
  const win = chanceAgainstAll(
    leads.map((lead) =>
      endsGame ? chanceOfEnding(turn, lead) : chanceAfter(turn, made, lead, leads.length),
    ),
  );
  if (!isLastChance) return { best, value: equityOf(equity, made), win, isExact: false };
  const ending = { choice: PASS, value: valueOfEnding(turn, Math.min(...leads), best[0].value) };
  const all = [ending, ...best.filter(({ choice }) => choice !== PASS)];
  return {
    best: all.sort((a, b) => b.value - a.value).slice(0, BEST_SHOWN),
    value: endsGame ? ending.value : equityOf(equity, made),
    win,
    isExact: false,
  };
}

/** The model knows games of two. With more players, the odds against beating each are added up. */
const chanceAgainstAll = (chances: readonly number[]): number =>
  1 / chances.reduce((sum, chance) => sum + (1 - chance) / chance, 1);

/** What ending the game now does to the lead, on average. If that surely wins, no other move is better. */
function valueOfEnding(turn: Turn, lead: number, bestOther: number): number {
  const { variant } = turn.board;
  const unseen = unseenBy(turn).map((tile) => pointsOf(variant, tile));
  const held = Math.min(variant.rackSize, unseen.length);
  const sum = (points: readonly number[]): number => points.reduce((all, one) => all + one, 0);
  const own = faceValue(variant, turn.rack);
  const value = Math.round((TENTHS * sum(unseen) * held) / (unseen.length || 1)) / TENTHS - own;
  const least = sum(unseen.sort((a, b) => a - b).slice(0, held));
  return lead + marginOfRacks(least - own, turn.settings) > 0 ? Math.max(value, bestOther) : value;
}

/** Undefined if it cannot be proved by the deadline. */
export function judgeInEndgame(
  endgame: Endgame & Stakes,
  played: Choice,
  deadline: number,
): Verdict | undefined {
  const ranked = engine.solve(endgame, endgame.opponentRack).bestMoves(BEST_SHOWN, deadline);
  const margin = ranked && marginAfter(endgame, played, deadline);
  if (!ranked || margin === undefined) return undefined;
  const best = ranked.map(({ choice, spread }) => ({ choice, value: spread }));
  const win = resultOf(Math.min(...endgame.leads) + margin);
  return { best, value: spreadOf(margin), win, isExact: true };
}

/** The move need not be legal: a phony may have stood. */
function marginAfter(
  endgame: Endgame & Stakes,
  played: Choice,
  deadline: number,
): number | undefined {
  const { board, rack, opponentRack, settings, scorelessLeft } = endgame;
  const kept = takeTiles(rack, usedBy(played)).left;
  const isPass = played.placed.length === 0;
  if (kept.length === 0 || (isPass && scorelessLeft === 1))
    return (
      played.score +
      marginOfRacks(leadAtEnd(board.variant, settings, [kept, opponentRack]), settings)
    );
  const after = {
    ...endgame,
    board: board.with(played.placed),
    rack: opponentRack,
    opponentRack: kept,
    scorelessLeft: isPass ? scorelessLeft - 1 : undefined,
  };
  const { margin, isExact } = solveEndgame(after, deadline);
  return isExact ? played.score - margin : undefined;
}
