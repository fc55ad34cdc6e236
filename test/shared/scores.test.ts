import { useApi } from '../support/api';
import { readJsonLines, readShared } from '../support/shared-data';

const api = useApi({ TILEJUDGE_LEXICON: 'csw07' });

test.each([
  ['sowpods', 'csw07', 1000, 4878],
  ['twl06', 'twl06', 300, 1446],
])(
  'every sampled play of the %s positions is legal and gets its score',
  async (file, lexicon, positionCount, playCount) => {
    const positions = readJsonLines('positions', `${file}.jsonl`);
    let plays = 0;
    for (const { board, rack, sample } of positions) {
      for (const { move, score } of sample) {
        const answer = await api.ask('/v1/moves/check', {
          board,
          rack,
          move,
          lexicon,
          lowercase: 'blank',
        });
        expect({ board, move, legal: answer.legal, score: answer.score }).toEqual({
          board,
          move,
          legal: true,
          score,
        });
        plays++;
      }
    }
    expect([positions.length, plays]).toEqual([positionCount, playCount]);
  },
);

// The records are read here by two patterns, so that this does not rest on the service's own GCG reader.
const PLAY = /^>.*?:\s+\S+\s+(\d+[A-Za-z]|[A-Za-z]\d+)\s+(\S+)\s+\+(\d+)/;
const WITHDRAWAL = /^>.*\s--\s/;

test('every play of the English records gets its recorded score, but for the one known to be wrong', async () => {
  const records = readJsonLines('games', 'index.jsonl').filter(
    ({ tileSet }) => tileSet === 'english',
  );
  const differences = [];
  let plays = 0;
  for (const record of records) {
    const boards = [Array(15).fill('15').join('/')];
    for (const [index, line] of readShared('games', record.file)
      .toString('latin1')
      .split('\n')
      .entries()) {
      if (WITHDRAWAL.test(line)) boards.pop();
      const [, start, word, recorded] = PLAY.exec(line) ?? [];
      if (!word) continue;
      const { score, board } = await api.ask('/v1/moves/score', {
        board: boards.at(-1),
        move: `${start} ${word}`,
        lowercase: 'blank',
      });
      if (score !== Number(recorded)) differences.push([record.file, index + 1, score]);
      boards.push(board);
      plays++;
    }
    expect(boards.at(-1)).toBe(record.board);
  }
  expect(differences).toEqual([['r20_peter.gcg', 19, 113]]);
  expect([records.length, plays]).toEqual([78, 1652]);
});
