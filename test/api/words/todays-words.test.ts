import { expectProblem, useApi } from '../../support/api';
import { audit } from '../../support/records';
import { sitDown } from '../../support/table';

const api = useApi();
const AGE = expect.stringContaining('date from 2007');

test.each(['OK', 'EW', 'QINS'])('%s is good in every route', async (word) => {
  const [start, last] = [word.slice(0, -1), word.at(-1)];
  expect((await api.read(`/v1/words/${word}`)).valid).toBe(true);
  expect((await api.read(`/v1/words/${start}/details`)).backHooks).toContain(last);
  expect((await api.read('/v1/words', { pattern: word })).total).toBe(1);
  expect(JSON.stringify((await api.read('/v1/moves/best', { rack: word })).moves)).toContain(
    ` ${word}"`,
  );
  expect((await api.read('/v1/challenges', { words: word })).playRemoved).toBe(false);
  expect((await audit(api, `>a: ${word} 8H ${word} +0 0`)).phonies).toEqual([]);
  expect(await api.read(`/v1/words/${word}?lexicon=csw07`)).toMatchObject({
    valid: false,
    laterEdition: 'Collins 2024',
  });
});

describe('a ruling against a longer word says how old the list is', () => {
  test.each([
    ['/v1/word-checks', { words: ['qi', 'emoji'] }],
    ['/v1/moves/score', { move: '8H EMOJI' }],
    ['/v1/moves/check', { move: '8H EMOJI' }],
    ['/v1/boards/check', { played: ['8H EMOJI'] }],
    ['/v1/challenges', { words: ['qi', 'emoji'] }],
    ['/v1/games/sheet', { players: ['A', 'B'], moves: ['8H EMOJI'] }],
    ['/v1/games/audit', '>a: EMOJI 8H EMOJI +30 30'],
  ])('in %s', async (path, body) => {
    expect((await api.ask(path, body)).notes).toContainEqual(AGE);
  });

  test('in a lookup, with the year of its own family', async () => {
    expect(await api.read('/v1/words/emoji')).toMatchObject({ listYear: 2007, notes: [AGE] });
    expect((await api.read('/v1/words/emoji?lexicon=twl')).listYear).toBe(2006);
  });

  test('in a game', async () => {
    const table = await sitDown(api, ['EMOJI', 'A']);
    await table.act('Ann', '8H EMOJI');
    const body = { game: table.state().game, player: 'Bo', challenge: {} };
    expect((await api.ask('/v1/games/turn', body)).notes).toContainEqual(AGE);
  });

  test.each(['qx', 'qxz', 'wogs', 'co-op', 'quiz?bannedWords=QUIZ', 'emoji?lexicon=csw07'])(
    'but not for %s',
    async (word) => {
      const ruling = await api.read(`/v1/words/${word}`);
      expect([ruling.valid, ruling.listYear]).toEqual([false, undefined]);
      expect(ruling.notes).not.toContainEqual(AGE);
    },
  );
});

test.each([
  ['CSW21', 'sowpods', true],
  ['csw2007', 'csw07', false],
  ['NWL2020', 'twl', true],
  ['NSWL20', 'twl', true],
  ['OTCWL2014', 'twl', true],
  ['OWL2', 'twl', true],
  ['TWL98', 'twl', true],
  ['TWL06', 'twl06', false],
])('a record or a CGP line in %s is judged by %s', async (name, lexicon, isNoted) => {
  const board = `${Array(15).fill(15).join('/')} CAT/ 0/0 0 lex ${name};`;
  for (const answer of [
    await audit(api, `#lexicon ${name}\n>a: CAT 8H CAT +10 10`),
    await api.ask('/v1/boards/check', { board }),
  ])
    expect([answer.lexicon, answer.notes.join().includes('is not installed')]).toEqual([
      lexicon,
      isNoted,
    ]);
});

test('an edition that a request itself names is never replaced by another', async () => {
  expectProblem(await api.get('/v1/words/qi?lexicon=CSW21'), 422, 'lexicon', 'not installed');
});
