import { expectProblem, useApi } from '../../support/api';
import { audit } from '../../support/records';
import { sitDown } from '../../support/table';

const api = useApi();
const AGE = expect.stringContaining('date from 2007');

test.each(['OK', 'EW', 'QINS', 'WIKI', 'EMOJI', 'SELFIE'])(
  '%s is good in every route',
  async (word) => {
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
  },
);

test.each([
  ['sowpods', 'csw07', 'CARPARK'],
  ['twl', 'twl06', 'NELLIE'],
])('%s has dropped a word of %s, %s, in every route', async (lexicon, old, word) => {
  const rulings = async (lexicon) => [
    (await api.read(`/v1/words/${word}`, { lexicon })).valid,
    (await api.read('/v1/word-checks', { lexicon, words: word })).allValid,
    (await api.read('/v1/words', { lexicon, pattern: word })).total === 1,
    (await api.read('/v1/moves/check', { lexicon, move: `8H ${word}` })).legal,
    JSON.stringify(await api.read('/v1/moves/best', { lexicon, rack: word })).includes(` ${word}"`),
    !(await api.read('/v1/challenges', { lexicon, words: word })).playRemoved,
    (await audit(api, `#lexicon ${lexicon}\n>a: ${word} 8H ${word} +0 0`)).phonies.length === 0,
  ];
  expect(await rulings(lexicon)).toEqual(Array(7).fill(false));
  expect(await rulings(old)).toEqual(Array(7).fill(true));
});

test.each(['INTERNET', 'BABYSITTER'])(
  'twl has %s, and twl06 names the edition that added it',
  async (word) => {
    expect((await api.read(`/v1/words/${word}?lexicon=twl`)).valid).toBe(true);
    expect((await api.read(`/v1/words/${word}?lexicon=twl06`)).laterEdition).toBe('NWL2023');
  },
);

describe('a ruling against a longer word says how old the list is', () => {
  test.each([
    ['/v1/word-checks', { words: ['qi', 'schvitz'] }],
    ['/v1/moves/score', { move: '8H SCHVITZ' }],
    ['/v1/moves/check', { move: '8H SCHVITZ' }],
    ['/v1/boards/check', { played: ['8H SCHVITZ'] }],
    ['/v1/challenges', { words: ['qi', 'schvitz'] }],
    ['/v1/games/sheet', { players: ['A', 'B'], moves: ['8H SCHVITZ'] }],
    ['/v1/games/audit', '>a: SCHVITZ 8H SCHVITZ +30 30'],
  ])('in %s', async (path, body) => {
    expect((await api.ask(path, body)).notes).toContainEqual(AGE);
  });

  test('in a lookup, with the year of its own family', async () => {
    expect(await api.read('/v1/words/schvitz')).toMatchObject({ listYear: 2007, notes: [AGE] });
    expect((await api.read('/v1/words/schvitz?lexicon=twl')).listYear).toBe(2006);
  });

  test('in a game', async () => {
    const table = await sitDown(api, ['SCHVITZ', 'A']);
    await table.act('Ann', '8H SCHVITZ');
    const body = { game: table.state().game, player: 'Bo', challenge: {} };
    expect((await api.ask('/v1/games/turn', body)).notes).toContainEqual(AGE);
  });

  test.each([
    'qx',
    'qxz',
    'wogs',
    'co-op',
    'zyxt',
    'carpark',
    'recieve',
    'tommorow',
    'truely',
    'absense',
    'quiz?bannedWords=QUIZ',
    'schvitz?lexicon=csw07',
  ])('but not for %s', async (word) => {
    const ruling = await api.read(`/v1/words/${word}`);
    expect([ruling.valid, ruling.listYear]).toEqual([false, undefined]);
    expect(ruling.notes).not.toContainEqual(AGE);
  });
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
