// Estimates each move's chance and equity from the rollouts so far, and decides which moves get the
// next rollouts. Rollout number n of every move has the same deal, so moves are compared deal by
// deal, which cancels most of the luck of the tiles.
import type { Outcome } from './rollout';

/** One move's results, by the number of the deal. */
export interface Tally {
  /** The estimate of the move before any rollout. */
  readonly guess: Outcome;
  readonly wins: number[];
  readonly equities: number[];
}

/**
 * The guess counts as this many rollouts, so that a few lucky rollouts cannot decide the ranking.
 */
const GUESS_WEIGHT = 16;
/**
 * Each point of equity adds this much to a move's chance when moves are ranked. Equity then decides
 * when the game is as good as won or lost, and all the chances are equal.
 */
const POINT_WORTH = 1e-5;
/**
 * A move is "open", and gets more rollouts, while it is within this many standard errors of the
 * leading move.
 */
const SURELY_BEHIND = 2;
/**
 * A move is also open if it is at most this many times as far behind as the closest rival, so the
 * leading move always has a rival to be compared with.
 */
const NEARLY_AS_CLOSE = 1.25;
/**
 * This is added to each gap between chances, so that two all but equal moves do not use up the
 * rollouts.
 */
const TOO_CLOSE = 0.0003;
/**
 * However far behind a move is, it gets at least this fraction of the average number of rollouts,
 * so that the chance reported for the move is still reliable.
 */
const LEAST_SHARE = 1 / 12;
const LEAST_STEP = 8;
/** Each round adds about this fraction of the number of rollouts so far. */
const ROUND_SHARE = 1 / 8;

const worthOf = (win: number, equity: number): number => win + POINT_WORTH * equity;

const sumOf = (values: readonly number[], count: number): number => {
  let sum = 0;
  for (let at = 0; at < count; at++) sum += values[at];
  return sum;
};

/**
 * Estimates each move's chance and equity. Moves have been tried on different numbers of deals, so
 * their plain means are not comparable. Each estimate is instead the mean of the move with the most
 * rollouts, plus the mean difference between the two moves on the deals that both were tried on.
 */
export function estimate(tallies: readonly Tally[]): Outcome[] {
  const most = tallies.reduce((a, b) => (b.wins.length > a.wins.length ? b : a));
  const figures = (list: 'wins' | 'equities', key: keyof Outcome): number[] => {
    const { length } = most[list];
    const mean = length > 0 ? sumOf(most[list], length) / length : most.guess[key];
    return tallies.map((tally) => {
      const count = tally[list].length;
      const seen = sumOf(tally[list], count) - sumOf(most[list], count);
      const guessed = GUESS_WEIGHT * (tally.guess[key] - most.guess[key]);
      return mean + (seen + guessed) / (count + GUESS_WEIGHT);
    });
  };
  const equities = figures('equities', 'equity');
  return figures('wins', 'win').map((win, at) => ({
    win: Math.max(0, Math.min(1, win)),
    equity: equities[at],
  }));
}

/** The standard error of the difference between two moves. */
function errorBetween(a: Tally, b: Tally): number {
  const count = Math.min(a.wins.length, b.wins.length);
  if (count < LEAST_STEP) return Infinity;
  let [sum, squares] = [0, 0];
  for (let at = 0; at < count; at++) {
    const difference = worthOf(a.wins[at] - b.wins[at], a.equities[at] - b.equities[at]);
    sum += difference;
    squares += difference * difference;
  }
  const variance = Math.max(0, squares - (sum * sum) / count) / (count - 1);
  return Math.sqrt(variance / (count + GUESS_WEIGHT));
}

/** How many rollouts each move gets in the next round. The total is at most `budget`. */
export function planRound(tallies: readonly Tally[], budget: number): number[] {
  const worths = estimate(tallies).map(({ win, equity }) => worthOf(win, equity));
  const leader = worths.indexOf(Math.max(...worths));
  const behind = tallies.map((tally, at) =>
    at === leader
      ? Infinity
      : (worths[leader] - worths[at] + TOO_CLOSE) / errorBetween(tally, tallies[leader]),
  );
  const counts = tallies.map(({ wins }) => wins.length);
  const total = sumOf(counts, counts.length);
  const limit = Math.max(SURELY_BEHIND, NEARLY_AS_CLOSE * Math.min(...behind));
  const isOpen = counts.map(
    (count, at) => behind[at] <= limit || count < (LEAST_SHARE * total) / counts.length,
  );
  const openCount = isOpen.filter(Boolean).length;
  const step = Math.max(LEAST_STEP, Math.ceil((ROUND_SHARE * total) / (openCount + 1)));
  const targets = counts.map((count, at) =>
    isOpen[at] ? count + Math.min(step, Math.max(LEAST_STEP, count)) : count,
  );
  // Moves are compared deal by deal, so the leading move must be tried on every deal that a rival
  // is.
  targets[leader] = Math.max(...targets);
  return shareOut(
    targets.map((target, at) => target - counts[at]),
    budget,
  );
}

/**
 * Gives each move the rollouts that it wants. If the budget is too small, the moves that want most
 * get equal shares of what the other moves leave.
 */
function shareOut(wanted: readonly number[], budget: number): number[] {
  const shares = [...wanted];
  const smallestFirst = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  let left = budget;
  smallestFirst.forEach((at, served) => {
    shares[at] = Math.min(wanted[at], Math.ceil(left / (wanted.length - served)));
    left -= shares[at];
  });
  return shares;
}
