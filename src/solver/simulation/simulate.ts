// Weighs moves by rollouts, in rounds. What a round does depends only on the results before it, and
// each result only on its move and its deal, so threads and machines make no difference.
import type { Choice } from '../choice';
import { equityOf, planEquity } from '../equity/equity';
import { chanceAfter } from '../equity/win-chance';
import { Position } from '../position/position';
import { seededRandom } from '../random';
import type { Split } from '../split';
import { unseenBy } from '../turn';
import { DEALS_IN_BLOCK, dealsFrom } from './deals';
import type { Analysis, Question } from './question';
import { Rollouts } from './rollout';
import { estimate, planRound, type Tally } from './tally';

/** Some rollouts of one move: those of the deals from `from` up to `to`. */
interface Part extends Pick<Question, 'seed' | 'deadline'> {
  readonly move: number;
  readonly from: number;
  readonly to: number;
}

type Results = Pick<Tally, 'wins' | 'equities'>;

export function simulate(question: Question, choices: readonly Choice[], split: Split): Analysis {
  const { lead, seed, deadline } = question;
  const run = split(partRunner(question, choices));
  const equity = planEquity(question);
  const tallies = choices.map((choice): Tally => {
    const guess = { win: chanceAfter(question, choice, lead), equity: equityOf(equity, choice) };
    return { guess, wins: [], equities: [] };
  });
  for (let left = question.rollouts; left > 0 && performance.now() < deadline;) {
    const parts = planRound(tallies, left)
      .flatMap((count, move) =>
        inBlocks(tallies[move].wins.length, count).map((deals) => ({
          ...deals,
          move,
          seed,
          deadline,
        })),
      )
      // If the time runs out, the moves have then come about equally far.
      .sort((a, b) => a.from - b.from);
    run(parts).forEach(({ wins, equities }, at) => {
      const tally = tallies[parts[at].move];
      if (tally.wins.length !== parts[at].from) return;
      tally.wins.push(...wins);
      tally.equities.push(...equities);
      left -= wins.length;
    });
  }
  const moves = estimate(tallies).map((outcome, at) => ({
    ...outcome,
    choice: choices[at],
    rollouts: tallies[at].wins.length,
  }));
  return { moves, isExact: false };
}

function inBlocks(start: number, count: number): Pick<Part, 'from' | 'to'>[] {
  const blocks = [];
  for (let from = start, to; from < start + count; from = to) {
    to = Math.min(start + count, from - (from % DEALS_IN_BLOCK) + DEALS_IN_BLOCK);
    blocks.push({ from, to });
  }
  return blocks;
}

/** A part whose time runs out gives the results that it has. */
function partRunner(question: Question, choices: readonly Choice[]): (part: Part) => Results {
  const unseen = unseenBy(question);
  const rollouts = new Rollouts(question, question.lead, question.plies);
  return ({ move, from, to, seed, deadline }) => {
    const results: Results = { wins: [], equities: [] };
    if (performance.now() >= deadline) return results;
    const deals = dealsFrom(question.rack, unseen, unseen.length - question.bag, seed, from);
    Position.use(question, unseen, (position) => {
      for (let deal = from; deal < to && performance.now() < deadline; deal++) {
        // Most rollouts have no exchange, and need no generator.
        let generator: (() => number) | undefined;
        const random = (): number => (generator ??= seededRandom(`${seed} exchange ${deal}`))();
        const outcome = rollouts.rollOut(position, deals.next().value, choices[move], random);
        results.wins.push(outcome.win);
        results.equities.push(outcome.equity);
      }
    });
    return results;
  };
}
