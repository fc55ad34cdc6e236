// Judges a move by comparing it with the best moves, using only what its player could see.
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
  /**
   * The best moves, best first. A value is an equity or, if `isExact`, the change in the lead by
   * the end of the game.
   */
  readonly best: readonly { readonly choice: Choice; readonly value: number }[];
  /** The value of the move that was made. */
  readonly value: number;
  /** The player's chance of winning after the move that was made. */
  readonly win: number;
  readonly isExact: boolean;
}

/** How the game stands before a turn. */
export interface Stakes {
  /** The player's lead over each of the other players. */
  readonly leads: readonly number[];
  /** How many more scoreless turns end the game. */
  readonly scorelessLeft: number;
}

const BEST_SHOWN = 3;

/**
 * If the record says only how many tiles were exchanged, `played` is that number. The player is
 * then assumed to have made the best exchange of that size.
 */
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

/**
 * Combines the chances of beating each opponent into a chance of beating them all, by adding up the
 * odds against. The model of winning was trained only on games of two.
 */
const chanceAgainstAll = (chances: readonly number[]): number =>
  1 / chances.reduce((sum, chance) => sum + (1 - chance) / chance, 1);

/**
 * The average change in the lead if a scoreless turn ends the game now. If ending the game wins
 * against every possible rack, the value is raised to at least `bestOther`, so that no move ranks
 * higher.
 */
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

/**
 * Judges a move by solving the endgame. Returns undefined if the deadline comes before the proof.
 */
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

/**
 * The margin that the move gives if both players then play perfectly. The move need not be legal,
 * because a record may have an invalid word that nobody challenged.
 */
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
