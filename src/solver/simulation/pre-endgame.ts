// Weighs moves with one tile in the bag or none, by solving the endgame of every draw. Only who wins
// is proved, which is far quicker than by how much. All the endgames go a step deeper in each round.
import { takeTiles, type Tile } from '../../rules/tile';
import type { Choice } from '../choice';
import { gainAfter, WHOLE_WINDOW, type Gain } from '../endgame/after-move';
import { EndgameJob, MOST_DEPTH } from '../endgame/job';
import { equityOf, planEquity } from '../equity/equity';
import { chanceAfter, resultOf } from '../equity/win-chance';
import { Position } from '../position/position';
import type { Split } from '../split';
import { unseenBy } from '../turn';
import type { Analysis, PartContext, Question, WeighedMove } from './question';
import { Rollouts } from './rollout';

/** One move, and one tile that the bag could hold, or none. */
interface Draw {
  readonly choice: Choice;
  readonly bag: readonly Tile[];
}

interface Step extends Draw {
  readonly depth: number;
  readonly deadline: number;
  /** Whether to find the gain itself, and not only its side of a tie. */
  readonly isWhole: boolean;
}

interface Solving extends Draw {
  /** The chance of this draw. */
  readonly share: number;
  /** By a rollout, or by the deepest search for it. */
  gain?: number;
  /** By the deepest search: 0, a half or 1. */
  result?: number;
  isProved: boolean;
}

/** `findChoices` is called only on the job's own thread, so it may depend on the time. */
export function solveDraws(
  question: Question,
  findChoices: () => Choice[],
  split: Split,
): Analysis {
  const { lead, deadline } = question;
  const unseen = unseenBy(question);
  const run = split(drawSolver(question));
  const draws =
    question.bag === 0
      ? [{ bag: [], share: 1 }]
      : [...new Set(unseen)].map((tile) => ({
          bag: [tile],
          share: unseen.filter((other) => other === tile).length / unseen.length,
        }));
  const byMove = findChoices().map((choice) =>
    draws.map((draw): Solving => ({ ...draw, choice, isProved: false })),
  );
  const all = byMove.flat();
  playOut(question, unseen, all);

  const deepen = (isWhole: boolean, take: (one: Solving, gain: Gain) => void): void => {
    let open = all;
    for (let depth = 0; open.length > 0 && depth < MOST_DEPTH; depth++) {
      if (performance.now() >= deadline) return;
      const gains = run(open.map(({ choice, bag }) => ({ choice, bag, depth, deadline, isWhole })));
      gains.forEach((gain, at) => gain && take(open[at], gain));
      open = open.filter((_, at) => !gains[at]?.isProved);
    }
  };
  deepen(false, (one, { value, isProved }) =>
    Object.assign(one, { result: resultOf(lead + value), isProved }),
  );
  if (question.bag === 0) deepen(true, (one, { value }) => (one.gain = value));
  return {
    moves: byMove.map((solvings) => sumUp(question, solvings)),
    isExact: all.every(({ isProved }) => isProved),
  };
}

/** A rollout of each draw gives a first idea of its gain. */
function playOut(question: Question, unseen: readonly Tile[], all: readonly Solving[]): void {
  const { rack, lead, deadline } = question;
  const rollouts = new Rollouts(question, lead, Infinity);
  Position.use(question, unseen, (position) => {
    for (const one of all) {
      if (performance.now() >= deadline) return;
      const deal = { rack, otherRack: takeTiles(unseen, one.bag).left, bag: one.bag };
      one.gain = rollouts.rollOut(position, deal, one.choice, () => 0).equity;
    }
  });
}

export function drawSolver(question: PartContext): (step: Step) => Gain | undefined {
  const job = new EndgameJob(question, unseenBy(question));
  return (step) => takeStep(job, question.lead, step);
}

function takeStep(job: EndgameJob, lead: number, step: Step): Gain | undefined {
  const { choice, bag, depth, deadline, isWhole } = step;
  if (performance.now() >= deadline) return undefined;
  job.deadline = deadline;
  if (isWhole) return gainAfter(job, choice, bag, WHOLE_WINDOW, depth);
  const reaches = (beta: number): Gain | undefined =>
    gainAfter(job, choice, bag, { floor: beta - 1, beta }, depth);
  // Each search gives a bound, so one that lands on the tie needs a second to tell a tie from a loss.
  const win = reaches(1 - lead);
  if (win?.value !== -lead) return win;
  const tie = reaches(-lead);
  return tie && { value: Math.min(tie.value, -lead), isProved: win.isProved && tie.isProved };
}

function sumUp(question: Question, solvings: readonly Solving[]): WeighedMove {
  const { lead } = question;
  const [{ choice }] = solvings;
  let [win, equity] = [0, 0];
  for (const {
    share,
    gain,
    result = gain === undefined ? gain : resultOf(lead + gain),
  } of solvings) {
    const guessed = gain ?? equityOf(planEquity(question), choice);
    // A rollout may end on the wrong side of a tie. The nearest gain that agrees then stands for it.
    const agrees = result === undefined || resultOf(lead + guessed) === result;
    win += share * (result ?? chanceAfter(question, choice, lead));
    equity += share * (agrees ? guessed : 2 * result - 1 - lead);
  }
  return {
    choice,
    win,
    equity,
    rollouts: solvings.filter(({ gain }) => gain !== undefined).length,
  };
}
