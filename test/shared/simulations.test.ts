import { makeSecret } from '../../src/api/shared/shuffle';
import { parseBoard } from '../../src/notation/board';
import { parseRack } from '../../src/notation/rack';
import { scoreMove } from '../../src/rules/legality';
import { PASS } from '../../src/solver/choice';
import { analyse } from '../../src/solver/simulation/analyse';
import { withoutHelpers } from '../../src/solver/split';
import { useApi, useStoppedClock } from '../support/api';
import { classic, openLexicon, strictMove } from '../support/fixtures';
import { readJsonLines } from '../support/shared-data';
import { turnOf } from '../support/turns';

const api = useApi({ TILEJUDGE_LEXICON: 'csw07' });
useStoppedClock();
const lexicon = openLexicon('csw07');
const preEndgames = readJsonLines('positions', 'preendgames.jsonl');
const midGames = readJsonLines('positions', 'sims.jsonl');

const simulate = ({ board, rack, bag, lead, moves }, more) =>
  api.ask('/v1/moves/simulate', {
    board,
    rack,
    bag,
    lead,
    moves: moves.map(({ move }) => move),
    lowercase: 'blank',
    ...more,
  });

test('every position is there', () => {
  expect([preEndgames.length, midGames.length]).toEqual([12, 120]);
});

test.each(preEndgames)('each chance of $rack against $unseen is proved', async (position) => {
  // In these results a tie stands.
  const houseRules = { tieBreak: false };
  const { exact, moves } = await simulate(position, { houseRules });
  const wins = (list) => Object.fromEntries(list.map(({ move, win }) => [move, win]));
  expect([exact, wins(moves)]).toEqual([true, wins(position.moves)]);
});

function simulateHere({ board: cgp, rack, bag, lead, moves }) {
  const board = parseBoard(classic, cgp, 'blank', []);
  const choices = moves.map(({ move: text }) => {
    const move = strictMove(board, text);
    const { play } = scoreMove(board, move, classic.bingoBonus);
    return play
      ? { ...PASS, placed: play.placement.tiles, score: play.score.total }
      : { ...PASS, exchanged: move.tiles };
  });
  const turn = turnOf({ lexicon, board, rack: parseRack(classic.alphabet, rack), bag });
  const question = {
    ...turn,
    lead,
    plies: 2,
    rollouts: 1000,
    seed: makeSecret('1'),
    deadline: Infinity,
  };
  return analyse(question, withoutHelpers, choices).map(({ choice, win }) => ({
    move: moves[choices.indexOf(choice)].move,
    win,
  }));
}

test("in the middle of a game, the chances and the choice are close to MAGPIE's", () => {
  let [apart, lost] = [0, 0];
  for (const position of midGames) {
    const moves = simulateHere(position);
    const known = (move) => position.moves.find((other) => other.move === move).win;
    for (const { move, win } of moves) apart += Math.abs(win - known(move)) / moves.length;
    lost += Math.max(...position.moves.map(({ win }) => win)) - known(moves[0].move);
  }
  expect(apart / midGames.length).toBeLessThan(0.03);
  // The first move by equity loses 0.0038.
  expect(lost / midGames.length).toBeLessThan(0.002);
});
