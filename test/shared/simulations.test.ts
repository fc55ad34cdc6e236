import { useApi } from '../support/api';
import { readJsonLines } from '../support/shared-data';

const api = useApi({ TILEJUDGE_LEXICON: 'csw07' });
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
  const { exact, moves } = await simulate(position, { milliseconds: 10_000 });
  const wins = (list) => Object.fromEntries(list.map(({ move, win }) => [move, win]));
  expect([exact, wins(moves)]).toEqual([true, wins(position.moves)]);
});

test("in the middle of a game, the chances and the choice are close to MAGPIE's", async () => {
  let [apart, lost] = [0, 0];
  for (const position of midGames) {
    const { moves } = await simulate(position, { rollouts: 1000, seed: '1' });
    const known = (move) => position.moves.find((other) => other.move === move).win;
    for (const { move, win } of moves) apart += Math.abs(win - known(move)) / moves.length;
    lost += Math.max(...position.moves.map(({ win }) => win)) - known(moves[0].move);
  }
  expect(apart / midGames.length).toBeLessThan(0.03);
  // The first move by equity loses 0.0038.
  expect(lost / midGames.length).toBeLessThan(0.002);
});
