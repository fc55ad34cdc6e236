// Compares moves by running rollouts, in rounds. The plan for a round depends only on the earlier
// results, and each result depends only on its move and its deal. So unless the deadline cuts the
// work short, the answer is the same on any machine and with any number of threads.
import type { Choice } from '../choice';
import { engine } from '../engine';
import { equityOf, planEquity } from '../equity/equity';
import { chanceAfter } from '../equity/win-chance';
import { seededRandom } from '../random';
import type { Split } from '../split';
import { unseenBy } from '../turn';
import { dealsFrom } from './deals';
import type { PartContext, Question, WeighedMove } from './question';
import { Rollouts } from './rollout';
import { estimate, planRound, type Tally } from './tally';

/** The rollouts of one move on the deals from number `from` to just before number `to`. */
interface Run {
  readonly move: number;
  readonly from: number;
  readonly to: number;
}

/** What one thread takes at a time: the runs of all the moves over the same few deals. */
interface Part extends Pick<Question, 'seed' | 'deadline'> {
  readonly runs: Run[];
  readonly choices: readonly Choice[];
}

type Results = Pick<Tally, 'wins' | 'equities'>;

const DEALS_IN_PART = 8;
/**
 * Even after the deadline, each move gets enough rollouts to add up to this many plies. For
 * example, each move gets 8 rollouts of 2 plies.
 */
const LEAST_PLIES = 16;

export function simulate(
  question: Question,
  choices: readonly Choice[],
  split: Split,
): WeighedMove[] {
  const { lead, seed, deadline } = question;
  const run = split(rolloutRunner(question));
  const equity = planEquity(question);
  const tallies = choices.map((choice): Tally => {
    const guess = { win: chanceAfter(question, choice, lead), equity: equityOf(equity, choice) };
    return { guess, wins: [], equities: [] };
  });
  let left = question.rollouts;
  do {
    const runs = planRound(tallies, left).map((count, move) => {
      const from = tallies[move].wins.length;
      return { move, from, to: from + count };
    });
    const parts = inParts(runs).map((part) => ({ runs: part, choices, seed, deadline }));
    const done = run(parts).flat();
    parts
      .flatMap((part) => part.runs)
      .forEach(({ move, from }, at) => {
        // Results are stored by the number of their deal. If an earlier part ran out of time, this
        // part's results would be stored under the wrong numbers, so they are dropped.
        if (tallies[move].wins.length !== from) return;
        tallies[move].wins.push(...done[at].wins);
        tallies[move].equities.push(...done[at].equities);
        left -= done[at].wins.length;
      });
  } while (left > 0 && performance.now() < deadline);
  return estimate(tallies).map((outcome, at) => ({
    ...outcome,
    choice: choices[at],
    rollouts: tallies[at].wins.length,
    isWinProved: false,
    isEquityProved: false,
  }));
}

/**
 * Cuts the runs into parts of `DEALS_IN_PART` deals. The part with the earliest deals comes first.
 */
function inParts(runs: readonly Run[]): Run[][] {
  const parts = new Map<number, Run[]>();
  for (const { move, from, to } of runs)
    for (let start = from; start < to;) {
      const part = Math.floor(start / DEALS_IN_PART);
      const end = Math.min(to, (part + 1) * DEALS_IN_PART);
      parts.set(part, [...(parts.get(part) ?? []), { move, from: start, to: end }]);
      start = end;
    }
  return [...parts].sort(([a], [b]) => a - b).map(([, part]) => part);
}

/**
 * Returns the function that runs one part. Every move is tried on a deal before the next deal
 * starts, because the words of the opponent's rack are then still cached. If time runs out, the
 * function returns the results that it has so far.
 */
export function rolloutRunner(question: PartContext): (part: Part) => Results[] {
  const { rack, bag, opponentTiles = [] } = question;
  const unseen = unseenBy(question);
  const leastDeals = Math.ceil(LEAST_PLIES / question.plies);
  const rollouts = new Rollouts(question, question.lead, question.plies);
  return ({ runs, choices, seed, deadline }) => {
    const results = runs.map((): Results => ({ wins: [], equities: [] }));
    const isLate = (deal: number): boolean => deal >= leastDeals && performance.now() >= deadline;
    const first = Math.min(...runs.map(({ from }) => from));
    if (isLate(first)) return results;
    const end = Math.max(...runs.map(({ to }) => to));
    const deals = dealsFrom(rack, unseen, unseen.length - bag, opponentTiles, seed, first);
    engine.load(question, unseen, () => {
      for (let number = first; number < end; number++) {
        engine.deal(deals.next().value);
        runs.forEach(({ move, from, to }, at) => {
          if (number < from || number >= to || isLate(number)) return;
          // Only an exchange needs random numbers, so the slow seeding is put off until there is
          // one.
          let generator: (() => number) | undefined;
          const random = (): number => (generator ??= seededRandom(`${seed} exchange ${number}`))();
          const { win, equity } = rollouts.rollOut(choices[move], random);
          results[at].wins.push(win);
          results[at].equities.push(equity);
        });
      }
    });
    return results;
  };
}
