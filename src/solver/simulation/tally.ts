// What the rollouts so far say of each move, and where the next should go. Rollout n of every move
// has the same deal, so moves are compared deal by deal, which takes most of the luck out.
import type { Outcome } from './rollout';

/** One move's results, by the number of the deal. */
export interface Tally {
  /** What the move looked worth before any rollout. */
  readonly guess: Outcome;
  readonly wins: number[];
  readonly equities: number[];
}

/** The guess counts as this many rollouts, which steadies a choice made in little time. */
const GUESS_WEIGHT = 16;
/** Moves are ranked by their chance, plus this for each point, which decides when the game is all but over. */
const POINT_WORTH = 1e-5;
/** A move is open while it is fewer than this many standard errors behind the leader. */
const SURELY_BEHIND = 2;
/** Once none is, the nearest rival is open, with those that are nearly as close. */
const NEARLY_AS_CLOSE = 1.25;
/** Chances this close are not worth telling apart. */
const TOO_CLOSE = 0.0003;
/** However far behind it is, a move gets this part of an even share, so that its own figure is sound. */
const LEAST_SHARE = 1 / 12;
const LEAST_STEP = 8;
/** A round adds about this part of the rollouts so far. */
const ROUND_SHARE = 1 / 8;

const worthOf = (win: number, equity: number): number => win + POINT_WORTH * equity;

const sumOf = (values: readonly number[], count: number): number => {
  let sum = 0;
  for (let at = 0; at < count; at++) sum += values[at];
  return sum;
};

/** Each move's figures are those of the most tried move, plus their difference on the deals that both met. */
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

/** How many more rollouts each move gets in the next round, of `budget` at most. */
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
  // The leader meets every deal that a rival has met.
  targets[leader] = Math.max(...targets);
  return shareOut(
    targets.map((target, at) => target - counts[at]),
    budget,
  );
}

/** Gives each what it wants or, if there is too little, even shares. */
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
