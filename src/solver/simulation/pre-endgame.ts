// Compares moves when the bag has one tile or none, by solving the endgame after each move and each
// tile that could be drawn. The search first proves only who wins, which is far quicker than
// proving by how much. If the bag is empty, any time left goes to the exact gains. Each round
// searches all the unproved endgames one step deeper, so every move has had a similar effort when
// time runs out.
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
  /** True to find the exact gain, and false to find only whether the mover wins, ties or loses. */
  readonly isWhole: boolean;
}

/**
 * What is known so far about one move and one draw. `gain` and `result` first come from a rollout,
 * and are replaced as deeper searches finish.
 */
interface Solving extends MoveAndDraw {
  /** The chance of this draw. */
  readonly share: number;
  /** What the move and the rest of the game add to the lead. */
  gain: number;
  /** 1 for a win, 0.5 for a tie and 0 for a loss. */
  result: number;
  isResultProved: boolean;
  isGainProved: boolean;
}

/**
 * `findChoices` is called only on the job's own thread and not on the threads that share the work,
 * so its result may depend on the clock.
 */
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

/**
 * Runs one rollout for each move and each draw, as a first estimate. The rollouts take a few
 * milliseconds, and run even if the deadline has passed.
 */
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
  // `level` is the gain that would tie the game. The first search asks only whether the gain is
  // more than `level`. If the answer is "at most `level`", a second search tells a tie from a loss.
  const level = -QUARTERS * lead;
  const win = reaches(level + 1);
  if (win?.value !== level) return win;
  const tie = reaches(level);
  return tie && { value: Math.min(tie.value, level), isProved: win.isProved && tie.isProved };
}

/**
 * After a pass or an exchange, the last tile is still hidden in the bag. The search solves each
 * draw as if both players knew that tile, so the result does not count as proved, unless the move
 * ends the game.
 */
export const leavesTileHidden = (turn: Turn, { placed }: Choice): boolean =>
  turn.bag === 1 && placed.length === 0 && scorelessLeftIn(turn) > 1;

function sumUp(question: Question, solvings: readonly Solving[]): WeighedMove {
  const { lead, settings } = question;
  const [{ choice }] = solvings;
  let [win, equity] = [0, 0];
  for (const { share, gain, result } of solvings) {
    // The gain may come from a rollout and contradict the search's result, as when the rollout lost
    // a game that the search wins. The nearest gain that agrees with the result is then used
    // instead.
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
