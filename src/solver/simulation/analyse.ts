// Ranks moves by their chance of winning a two-player game. With two or more tiles in the bag, the
// chances are estimated by rollouts (simulate.ts). With fewer, the endgames are solved
// (pre-endgame.ts).
import { BLANK } from '../../rules/tile';
import { isSameChoice, PASS, type Choice } from '../choice';
import { bestExchange, planEquity } from '../equity/equity';
import { toTenths } from '../equity/weights';
import { mirroredSquares, searchMoves, solveEndgame } from '../search';
import type { Split } from '../split';
import { exchangeLimitOf, knownOpponentRack, type Turn } from '../turn';
import { drawSolver, solveDraws } from './pre-endgame';
import type { PartContext, Question, WeighedMove } from './question';
import { rolloutRunner, simulate } from './simulate';

export const DEFAULT_PLIES = 2;
/** How many moves are compared if the caller names none. */
const LIKELY_MOVES = 15;
/** A chance is given to a hundredth of a percent. */
const WIN_STEPS = 10_000;

export const roundChance = (win: number): number => Math.round(win * WIN_STEPS) / WIN_STEPS;

/** The moves come best first: by their chance, then by their equity, then in the order given. */
export function analyse(
  question: Question,
  split: Split,
  given?: readonly Choice[],
): WeighedMove[] {
  const moves =
    question.bag > 1
      ? simulate(question, given ?? likelyMoves(question), split)
      : solveDraws(question, () => (given ? [...given] : likelyLastMoves(question)), split);
  const rounded = moves.map((move) => ({
    ...move,
    win: roundChance(move.win),
    equity: toTenths(move.equity) || 0,
  }));
  return rounded.sort((a, b) => b.win - a.win || b.equity - a.equity);
}

/** Builds the same `work` function that `analyse` gives to `split`, for use on another thread. */
export const analysisParts = (question: PartContext): ((part: never) => unknown) =>
  question.bag > 1 ? rolloutRunner(question) : drawSolver(question);

/**
 * The move of a player who has no play. It exchanges as many tiles as the rules allow, except for
 * blanks, and is a pass if no tile can be exchanged.
 */
export const giveUpTurn = (turn: Turn): Choice => ({
  ...PASS,
  exchanged: turn.rack.filter((tile) => tile !== BLANK).slice(0, exchangeLimitOf(turn)),
});

/**
 * The best moves by equity. The best exchange is added if they are all plays, and a pass is added
 * if there are fewer than `LIKELY_MOVES`.
 */
function likelyMoves(turn: Turn): Choice[] {
  const equity = planEquity(turn);
  const options = { limit: LIKELY_MOVES, equity, avoiding: mirroredSquares(turn.board) };
  const moves: Choice[] = searchMoves(turn, options).moves;
  const exchange = equity ? bestExchange(equity) : giveUpTurn(turn);
  if (exchange?.exchanged.length && moves.every(({ placed }) => placed.length > 0))
    moves.splice(LIKELY_MOVES - 1, 1, exchange);
  return moves.length < LIKELY_MOVES ? [...moves, PASS] : moves;
}

/**
 * Like `likelyMoves`, but equity seldom finds the best move of an endgame. So once the opponent's
 * rack is known, up to half of the time left is spent on searching for that move.
 */
function likelyLastMoves(question: Question): Choice[] {
  const moves = likelyMoves(question);
  const opponentRack = knownOpponentRack(question);
  if (!opponentRack) return moves;
  const halfway = (performance.now() + question.deadline) / 2;
  const [best] = solveEndgame({ ...question, opponentRack }, halfway).line;
  return [best, ...moves.filter((move) => !isSameChoice(move, best))].slice(0, LIKELY_MOVES);
}
