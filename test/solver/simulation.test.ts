import { parseRack } from '../../src/notation/rack';
import { sortTiles, takeTiles } from '../../src/rules/tile';
import { PASS } from '../../src/solver/choice';
import { chanceOfEnding } from '../../src/solver/equity/win-chance';
import { chooseMove } from '../../src/solver/players/levels';
import { analyse } from '../../src/solver/simulation/analyse';
import { dealsFrom } from '../../src/solver/simulation/deals';
import { estimate, planRound } from '../../src/solver/simulation/tally';
import { withoutHelpers } from '../../src/solver/split';
import { unseenBy } from '../../src/solver/turn';
import { parseBoard } from '../../src/notation/board';
import { boardAfter, classic, openLexicon } from '../support/fixtures';
import { endgameBoard } from '../support/table';
import { findMoves, turnOf } from '../support/turns';

const lexicon = openLexicon('twl06');
const rackOf = (text) => parseRack(classic.alphabet, text);
const turn = turnOf({ lexicon, board: boardAfter(['8H CAT']), rack: rackOf('BEIORVW'), bag: 83 });
const question = { ...turn, lead: 0, plies: 2, rollouts: 600, seed: 'one', deadline: Infinity };

test('a deal is the same wherever the run of deals starts, and holds every unseen tile once', () => {
  const unseen = unseenBy(turn);
  const take = (from, count) => {
    const deals = dealsFrom(turn.rack, unseen, 7, [], 'seed', from);
    return Array.from({ length: count }, () => deals.next().value);
  };
  const all = take(0, 100);
  for (const from of [1, 12, 31, 32, 70])
    expect(take(from, 30)).toEqual(all.slice(from, from + 30));
  for (const { otherRack, bag } of all)
    expect([otherRack.length, sortTiles([...otherRack, ...bag])]).toEqual([7, sortTiles(unseen)]);
  expect(new Set(all.map(({ otherRack }) => otherRack.join())).size).toBe(100);
});

test('the answer does not depend on the order in which parts are done, or on who does them', () => {
  const shuffled = (work) => (inputs) =>
    structuredClone(inputs)
      .reverse()
      .map((input) => JSON.parse(JSON.stringify(work(input))))
      .reverse();
  const answer = analyse(question, withoutHelpers);
  expect(analyse(question, shuffled)).toEqual(answer);
  expect(analyse({ ...question, seed: 'two' }, withoutHelpers)).not.toEqual(answer);
});

test('a pass on the last scoreless turn ends each rollout', () => {
  const passing = (scorelessLeft) =>
    analyse({ ...question, lead: 70, rollouts: 50, scorelessLeft }, withoutHelpers, [PASS])[0].win;
  // No rack is worth 70 points, so the racks cannot undo that lead.
  expect(passing(1)).toBe(1);
  expect(passing(6)).toBeLessThan(0.9);
});

test('every move meets the same draws', () => {
  const [move] = findMoves(turn, { limit: 1 });
  const [first, second] = analyse(question, withoutHelpers, [move, { ...move }]);
  expect(second).toEqual(first);
});

test.each([-150, 150])('the expert plays the first move, at a lead of %i', (lead) => {
  const effort = { lead, rollouts: 600, seed: 'one', deadline: Infinity, split: withoutHelpers };
  expect(chooseMove(turn, 'expert', effort)).toEqual(
    analyse({ ...question, lead }, withoutHelpers)[0].choice,
  );
});

test.each([1, 7, 15, 16, 301])('exactly %i rollouts are made', (rollouts) => {
  const moves = analyse({ ...question, rollouts }, withoutHelpers);
  expect(moves.reduce((sum, move) => sum + move.rollouts, 0)).toBe(rollouts);
});

test('with one scoreless turn to the game, a pass wins just when the opponent holds more', () => {
  const settings = { scorelessTurns: 1 };
  const board = parseBoard(classic, endgameBoard(['AEIOULN', 'AEIRSTQ'], 'EI'), 'blank', []);
  const late = turnOf({ lexicon, board, rack: rackOf('AEIOULN'), bag: 2, settings });
  expect(takeTiles(unseenBy(late), rackOf('AEIRSTQEI'))).toEqual({ left: [], missing: [] });
  // Seven points against seven or sixteen. The Q is among seven of the nine unseen tiles 7 times in 9.
  expect(chanceOfEnding(late, -1)).toBeCloseTo(7 / 9, 10);
  expect(chanceOfEnding(late, 0)).toBeCloseTo(7 / 9 + 1 / 9, 10);
  const [{ win, equity }] = analyse(
    { ...question, ...late, lead: -1, rollouts: 4000 },
    withoutHelpers,
    [PASS],
  );
  expect(Math.abs(win - 7 / 9)).toBeLessThan(0.02);
  expect(Math.abs(equity - 7)).toBeLessThan(0.2);
});

describe('rollouts go where the choice is open', () => {
  /** Luck that all moves share, and a little of each one's own. */
  const tallyOf = (level, count, phase) => {
    const wins = Array.from(
      { length: count },
      (_, at) => level + 0.3 * Math.sin(at) + 0.05 * Math.sin(at * phase),
    );
    return { guess: { win: level, equity: 0 }, wins, equities: wins.map(() => 0) };
  };

  test('to the leader and its near rival, and not to a move that is surely behind', () => {
    const plan = planRound(
      [tallyOf(0.3, 200, 2), tallyOf(0.5, 200, 3), tallyOf(0.499, 200, 5)],
      Infinity,
    );
    expect(plan.map((more) => more > 0)).toEqual([false, true, true]);
  });

  test('and a move that met only lucky deals is not put first for that', () => {
    const lucky = { guess: { win: 0.4, equity: 0 }, wins: [0.8, 0.8], equities: [0, 0] };
    const wins = [0.9, 0.9, 0.1, 0.1];
    const leader = { guess: { win: 0.5, equity: 0 }, wins, equities: [0, 0, 0, 0] };
    expect(estimate([lucky, leader]).map(({ win }) => win.toFixed(3))).toEqual(['0.400', '0.500']);
  });
});
