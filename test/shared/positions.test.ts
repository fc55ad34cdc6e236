import { parseBoard } from '../../src/notation/board';
import { parseRack } from '../../src/notation/rack';
import { listMoves } from '../../src/solver/search';
import { useApi } from '../support/api';
import { classic, openLexicon } from '../support/fixtures';
import { readJsonLines } from '../support/shared-data';
import { turnOf } from '../support/turns';

const api = useApi({ TILEJUDGE_LEXICON: 'csw07' });

describe.each([
  ['sowpods', 'csw07', 1000],
  ['twl06', 'twl06', 300],
])('each solved position of %s', (file, id, count) => {
  const positions = readJsonLines('positions', `${file}.jsonl`);

  test('has the recorded number of plays, sum of scores and best score', () => {
    const lexicon = openLexicon(id);
    for (const { board, rack, total, scoreSum, best } of positions) {
      const turn = turnOf({
        lexicon,
        board: parseBoard(classic, board, 'blank', []),
        rack: parseRack(classic.alphabet, rack),
      });
      const list = listMoves(turn, { limit: Infinity, exhaustive: true });
      const [found, scores] = [list.total, list.values().sort()];
      expect([
        board,
        found,
        scores.reduce((sum, score) => sum + score, 0),
        scores.at(-1) ?? 0,
      ]).toEqual([board, total, scoreSum, best ?? 0]);
    }
    expect(positions).toHaveLength(count);
  });

  test('has the same top 20 through the API, pruned or counted in full', async () => {
    for (const { board, rack, total, best } of positions) {
      const request = { board, rack, lexicon: id, lowercase: 'blank' };
      const [pruned, full] = await Promise.all(
        [request, { ...request, count: true }].map((body) => api.ask('/v1/moves/best', body)),
      );
      expect([full.total, pruned.moves[0]?.score ?? 0]).toEqual([total, best ?? 0]);
      expect(JSON.stringify(pruned.moves)).toBe(JSON.stringify(full.moves));
    }
  });
});
