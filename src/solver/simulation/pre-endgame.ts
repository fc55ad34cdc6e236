// Weighs moves with one tile in the bag or none, by solving the endgame of every draw. Only who wins
// is proved, which is far quicker than by how much. All the endgames go a step deeper in each round.
import { takeTiles } from '../../rules/tile';
import type { Choice } from '../choice';
import { engine, MOST_DEPTH, WHOLE_WINDOW } from '../engine';
import type { Endgames, Gain, MoveAndDraw } from '../engine';
import { resultOf } from '../equity/win-chance';
import { QUARTERS, spreadOf } from '../margin';
import type { Split } from '../split';
import { scorelessLeftIn, unseenBy, type Turn } from '../turn';
import type { PartContext, Question, WeighedMove } from './question';
import { Rollouts } from './rollout';

interface Step extends MoveAndDraw {
  readonly depth: number;
  readonly deadline: number;
  /** Whether to find the gain itself, and not only its side of a tie. */
  readonly isWhole: boolean;
}

/** What is known so far of one draw. Both figures start as a rollout's, and each deeper search replaces them. */
interface Solving extends MoveAndDraw {
  /** The chance of this draw. */
  readonly share: number;
  /** What the move and the rest of the game add to the lead. */
  gain: number;
  /** 0, a half or 1. */
  result: number;
  isResultProved: boolean;
  isGainProved: boolean;
}

/** `findChoices` is called only on the job's own thread, so it may depend on the time. */
export function solveDraws(
  question: Question,
  findChoices: () => Choice[],
  split: Split,
): WeighedMove[] {
  const { lead, deadline } = question;
  const run = split(drawSolver(question));
  const byMove = playOut(question, findChoices());
  const all = byMove.flat();

  const deepen = (isWhole: boolean, take: (one: Solving, gain: Gain) => void): void => {
    let open = all;
    for (let depth = 0; open.length > 0 && depth < MOST_DEPTH; depth++) {
      if (performance.now() >= deadline) return;
      const gains = run(open.map(({ choice, bag }) => ({ choice, bag, depth, deadline, isWhole })));
      gains.forEach((gain, at) => gain && take(open[at], gain));
      open = open.filter((_, at) => !gains[at]?.isProved);
    }
  };
  deepen(false, (one, { value, isProved }) => {
    one.result = resultOf(lead + value / QUARTERS);
    one.isResultProved = isProved;
  });
  if (question.bag === 0)
    deepen(true, (one, { value, isProved }) => {
      one.gain = spreadOf(value / QUARTERS);
      one.isGainProved = isProved;
    });
  return byMove.map((solvings) => sumUp(question, solvings));
}

/** For each move, one rollout of each draw. That takes a few milliseconds, and is done however late it is. */
function playOut(question: Question, choices: readonly Choice[]): Solving[][] {
  const { rack, lead, opponentTiles = [] } = question;
  const unseen = unseenBy(question);
  const drawable = takeTiles(unseen, opponentTiles).left;
  const draws =
    question.bag === 0
      ? [{ bag: [], share: 1 }]
      : [...new Set(drawable)].map((tile) => ({
          bag: [tile],
          share: drawable.filter((other) => other === tile).length / drawable.length,
        }));
  const rollouts = new Rollouts(question, lead, Infinity);
  const unproved = { isResultProved: false, isGainProved: false };
  return engine.load(question, unseen, () =>
    choices.map((choice) =>
      draws.map(({ bag, share }) => {
        engine.deal({ rack, otherRack: takeTiles(unseen, bag).left, bag });
        const { win, equity } = rollouts.rollOut(choice, () => 0);
        return { choice, bag, share, gain: equity, result: win, ...unproved };
      }),
    ),
  );
}

export function drawSolver(question: PartContext): (step: Step) => Gain | undefined {
  const endgames = engine.solve(question, unseenBy(question));
  return (step) => takeStep(endgames, question.lead, step);
}

function takeStep(endgames: Endgames, lead: number, step: Step): Gain | undefined {
  const { depth, deadline, isWhole } = step;
  if (performance.now() >= deadline) return undefined;
  if (isWhole) return endgames.gainAfter(step, WHOLE_WINDOW, depth, deadline);
  const reaches = (beta: number): Gain | undefined =>
    endgames.gainAfter(step, { alpha: beta - 1, beta }, depth, deadline);
  // Each search gives a bound, so one that lands on the tie needs a second to tell a tie from a loss.
  const level = -QUARTERS * lead;
  const win = reaches(level + 1);
  if (win?.value !== level) return win;
  const tie = reaches(level);
  return tie && { value: Math.min(tie.value, level), isProved: win.isProved && tie.isProved };
}

/**
 * After a pass or an exchange, the last tile is still hidden in the bag. The search solves each draw as
 * if both players knew that tile, so the result is no proof, unless the move ends the game.
 */
export const leavesTileHidden = (turn: Turn, { placed }: Choice): boolean =>
  turn.bag === 1 && placed.length === 0 && scorelessLeftIn(turn) > 1;

function sumUp(question: Question, solvings: readonly Solving[]): WeighedMove {
  const { lead, settings } = question;
  const [{ choice }] = solvings;
  let [win, equity] = [0, 0];
  for (const { share, gain, result } of solvings) {
    // A rollout may end on the wrong side of a tie. The nearest gain that agrees then stands for it.
    const agrees = resultOf(lead + gain) === result || (settings.tieBreak && lead + gain === 0);
    win += share * result;
    equity += share * (agrees ? gain : 2 * result - 1 - lead);
  }
  return {
    choice,
    win,
    equity,
    rollouts: solvings.length,
    isWinProved: !leavesTileHidden(question, choice) && solvings.every((one) => one.isResultProved),
    isEquityProved: solvings.every((one) => one.isGainProved),
  };
}
