import { useApi, useStoppedClock } from '../support/api';
import { playLine } from '../support/play-line';
import { readJsonLines, readShared } from '../support/shared-data';

const api = useApi({ TILEJUDGE_LEXICON: 'csw07' });
useStoppedClock();
const endgames = readJsonLines('positions', 'endgames.jsonl');
const records = readJsonLines('games', 'index.jsonl').filter(
  ({ tileSet }) => tileSet === 'english',
);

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
    });
    expect(solution).toMatchObject({ spread, exact: true });
    expect(await playLine(api, { board, rack }, solution)).toBe(spread);
  },
);

test('each real record is reviewed, with its best moves in order', async () => {
  let count = 0;
  for (const { file } of records) {
    const { turns } = await api.ask('/v1/games/review?milliseconds=100', readShared('games', file));
    for (const { move, best, lost } of turns) {
      const own = best.find((other) => other.move === move);
      if (own && lost > 0) expect(lost).toBeGreaterThanOrEqual(best[0].equity - own.equity - 0.01);
      expect(best.map(({ equity }) => equity)).toEqual(
        best.map(({ equity }) => equity).sort((a, b) => b - a),
      );
    }
    count += turns.length;
  }
  expect(count).toBeGreaterThan(1000);
});

// These records have endgames that are quick to solve.
test.each([
  ...['r15_jesse', 'r19_ruth', 'r2_tim', 'r8_puneet', 'doug_vs_emely', 'well_played_game'],
  ...['four_or_more_consecutive_bingos', 'josh_nationals_round_8', 'many_double_words_covered'],
])('the endgame of %s is proved, and each proved chance is a result', async (name) => {
  const { turns } = await api.ask('/v1/games/review', readShared('games', `${name}.gcg`));
  const proved = turns.filter(({ exact }) => exact);
  expect(proved.length).toBeGreaterThan(0);
  for (const { win } of proved) expect([0, 0.5, 1]).toContain(win);
});
