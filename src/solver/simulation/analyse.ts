// Which move gives the best chance of winning a game of two.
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
/** How many moves are weighed when none are given. */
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

/** The function that `analyse` gives to `split`, for a helper thread. */
export const analysisParts = (question: PartContext): ((part: never) => unknown) =>
  question.bag > 1 ? rolloutRunner(question) : drawSolver(question);

/** With no play, everything but the blanks goes back, as far as the bag allows. */
export const giveUpTurn = (turn: Turn): Choice => ({
  ...PASS,
  exchanged: turn.rack.filter((tile) => tile !== BLANK).slice(0, exchangeLimitOf(turn)),
});

/** The best by equity, with the best exchange among them, and a pass if there is room. */
function likelyMoves(turn: Turn): Choice[] {
  const equity = planEquity(turn);
  const options = { limit: LIKELY_MOVES, equity, avoiding: mirroredSquares(turn.board) };
  const moves: Choice[] = searchMoves(turn, options).moves;
  const exchange = equity ? bestExchange(equity) : giveUpTurn(turn);
  if (exchange?.exchanged.length && moves.every(({ placed }) => placed.length > 0))
    moves.splice(LIKELY_MOVES - 1, 1, exchange);
  return moves.length < LIKELY_MOVES ? [...moves, PASS] : moves;
}

/** Equity seldom finds the best move of an endgame, so half the time goes to a search for it. */
function likelyLastMoves(question: Question): Choice[] {
  const moves = likelyMoves(question);
  const opponentRack = knownOpponentRack(question);
  if (!opponentRack) return moves;
  const halfway = (performance.now() + question.deadline) / 2;
  const [best] = solveEndgame({ ...question, opponentRack }, halfway).line;
  return [best, ...moves.filter((move) => !isSameChoice(move, best))].slice(0, LIKELY_MOVES);
}
