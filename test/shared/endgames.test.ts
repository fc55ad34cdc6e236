import { useApi } from '../support/api';
import { playLine } from '../support/play-line';
import { readJsonLines, readShared } from '../support/shared-data';

const api = useApi({ TILEJUDGE_LEXICON: 'csw07' });
const endgames = readJsonLines('positions', 'endgames.jsonl');

test('every endgame is solved', () => {
  expect(endgames).toHaveLength(102);
});

test.each(endgames)(
  '$rack against $opponentRack is proved, and its line gives $spread',
  async ({ board, rack, opponentRack, spread }) => {
    const solution = await api.ask('/v1/endgame/solve', {
      board,
      rack,
      opponentRack,
      milliseconds: 10_000,
    });
    expect(solution).toMatchObject({ spread, exact: true });
    expect(await playLine(api, { board, rack }, solution)).toBe(spread);
  },
);

test('each real record is reviewed, with its best moves in order', async () => {
  const records = readJsonLines('games', 'index.jsonl').filter(
    ({ tileSet }) => tileSet === 'english',
  );
  let [count, exact] = [0, 0];
  for (const { file } of records) {
    const { turns } = await api.ask('/v1/games/review?milliseconds=100', readShared('games', file));
    for (const { move, best, lost } of turns) {
      const own = best.find((other) => other.move === move);
      if (own && lost > 0) expect(lost).toBeGreaterThanOrEqual(best[0].equity - own.equity - 0.01);
      expect(best.map(({ equity }) => equity)).toEqual(
        best.map(({ equity }) => equity).sort((a, b) => b - a),
      );
    }
    // A proved chance is a result.
    for (const { win } of turns.filter((turn) => turn.exact)) expect([0, 0.5, 1]).toContain(win);
    count += turns.length;
    exact += turns.filter((turn) => turn.exact).length;
  }
  expect([count > 1000, exact > 20]).toEqual([true, true]);
});
