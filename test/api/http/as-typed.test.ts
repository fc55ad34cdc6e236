// What a person types is read as it was meant, or else the answer says how it was read.
import { expectProblem, useApi } from '../../support/api';
import { audit } from '../../support/records';
import { sitDown } from '../../support/table';

const api = useApi();
const noteOn = (text) => expect.arrayContaining([expect.stringMatching(text)]);

describe('a rack', () => {
  const read = (rack) => api.read('/v1/boards/check', { rack });

  test.each([
    ['Q blank', 'Q?'],
    ['BLANK, q', '?Q'],
    ['blank blank', '??'],
    ['q a blank', 'QA?'],
    ['Q and a blank', 'Q?'],
    ['Q + blank', 'Q?'],
    ['AEINR two blanks', 'AEINR??'],
    ['Q and Z', 'QZ'],
    ['“Q blank”', 'Q?'],
  ])('%j is %s, with a note', async (typed, rack) => {
    expect(await read(typed)).toMatchObject({
      rack,
      notes: [expect.stringContaining('was read as')],
    });
  });

  test.each(['blank', 'Qblank', 'AEINRSt', 'went out', 'two Es'])('%j is refused', async (rack) => {
    expectProblem(
      await api.get('/v1/boards/check', { rack }),
      400,
      'rack',
      'may not mean the tiles',
    );
  });

  test.each(['O U T', 'none', 'BLANK', 'Retains', 'sand', 'q?'])(
    '%j needs no note',
    async (typed) => {
      expect((await read(typed)).notes).toEqual([]);
    },
  );

  test('is read so wherever it is typed', async () => {
    const sheet = await api.ask('/v1/games/sheet', { players: ['A', 'B'], racks: ['', 'Q blank'] });
    expect(sheet.result.players[1]).toMatchObject({ rack: 'Q?', rackPoints: 10 });
    expect((await sitDown(api, ['Q blank', 'Z'])).view().rack).toBe('Q?');
    expect((await api.ask('/v1/rulings/overdraw', { rack: 'Q blank' })).rack).toBe('Q?');
    expect((await api.read('/v1/moves/check', { move: 'swap Q blank' })).move).toBe('-Q?');
    expect((await api.read('/v1/words', { letters: 'Q blank' })).words).toMatchObject([
      { word: 'QI' },
    ]);
  });
});

describe('a word', () => {
  test.each(['"qi"', '“qi”', '„qi“', '« qi »'])(
    '%s loses its quotation marks, with a note',
    async (typed) => {
      const notes = [expect.stringContaining('quotation marks')];
      const path = `/v1/words/${encodeURIComponent(typed)}`;
      expect(await api.read(path)).toMatchObject({
        word: 'QI',
        validIn: ['sowpods', 'twl', 'csw07', 'twl06'],
        notes,
      });
      expect(await api.ask('/v1/word-checks', { words: [typed] })).toMatchObject({
        allValid: true,
        notes,
      });
      expect(await api.ask('/v1/challenges', { words: [typed] })).toMatchObject({
        playRemoved: false,
        notes,
      });
      expect(await api.read('/v1/words/qi', { bannedWords: typed })).toMatchObject({
        valid: false,
      });
    },
  );

  test.each([['qi za', 'judged as one word']])(
    '%j is invalid, with a note on why',
    async (typed, note) => {
      const ruling = await api.read(`/v1/words/${encodeURIComponent(typed)}`);
      expect(ruling).toMatchObject({ valid: false, notes: noteOn(note) });
    },
  );
});

describe('a word of a later edition', () => {
  test.each([
    ['ze', 'csw07', 'Collins 2024'],
    ['ze', 'twl06', undefined],
    ['da', 'twl06', 'NWL2023'],
    ['da', 'csw07', undefined],
  ])('%s, by %s, is of %s', async (word, lexicon, edition) => {
    expect((await api.read(`/v1/words/${word}`, { lexicon })).laterEdition).toBe(edition);
    expect((await api.read(`/v1/words/${word}/details`, { lexicon })).laterEdition).toBe(edition);
  });

  test.each([
    ['/v1/word-checks', { words: ['qi', 'ok'] }],
    ['/v1/moves/score', { move: '8H OK' }],
    ['/v1/moves/check', { move: '8H OK' }],
    ['/v1/boards/check', { played: ['8H OK'] }],
    ['/v1/challenges', { words: ['qi', 'ok'], reveal: true }],
    ['/v1/games/sheet', { players: ['A', 'B'], moves: ['8H OK'] }],
  ])('has a note on %s, unless the house allows it', async (path, fields) => {
    const body = { ...fields, lexicon: 'csw07' };
    expect((await api.ask(path, body)).notes).toEqual([
      expect.stringMatching(/^OK .*Collins 2024/),
      'To allow it, set extraWords to OK.',
    ]);
    expect((await api.ask(path, { ...body, houseRules: { extraWords: ['ok'] } })).notes).toEqual(
      [],
    );
  });

  test('is named in an audit and in a refused turn, but not by a challenge that reveals nothing', async () => {
    expect((await audit(api, '#lexicon CSW07\n>a: KO 8H OK +12 12')).notes).toEqual(
      noteOn('Collins 2024'),
    );
    const { game } = (
      await sitDown(api, ['KO', 'A'], { lexicon: 'csw07', houseRules: { challenge: 'void' } })
    ).state();
    const refused = await api.post('/v1/games/turn', { game, player: 'Ann', move: '8H OK' });
    expectProblem(refused, 422, 'move', 'Collins 2024');
    expect(
      (await api.ask('/v1/challenges', { words: ['qi', 'ok'], lexicon: 'csw07' })).notes,
    ).toEqual([]);
  });
});

test.each([
  ['/v1/moves/check', { played: '8H Dogs,H8 DoEs', move: '-', lowercase: 'blank' }, 'has 5 blanks'],
  ['/v1/moves/check', { played: '8H DOG', move: '6H ADD' }, 'fit going down, as H6 ADD'],
])('%s with %j has a note', async (path, query, note) => {
  expect((await api.read(path, query)).notes).toEqual(noteOn(note));
});

test.each([
  ['/v1/moves/score', { move: '8H CAT.' }, 422, 'move', 'Without the last one it fits'],
  [
    '/v1/games/sheet',
    { players: 'A,B', moves: '8H CAT,,8H CATS' },
    400,
    'moves',
    'write - for a pass',
  ],
])('%s with %j is refused with the cause', async (path, query, status, field, detail) => {
  expectProblem(await api.get(path, query), status, field, detail);
});

test('a name that cannot be normalised takes its turn as the view gives it', async () => {
  const players = [`a${'\u0301'.repeat(40)}`, 'Bo'];
  const { game, views } = await api.ask('/v1/games/start', { players, toMove: players[0] });
  const { events } = await api.ask('/v1/games/turn', { game, player: views[0].toMove, move: '-' });
  expect(events).toMatchObject([{ type: 'pass' }]);
});

test('an overdraw under tournament rules says that it is not their procedure', async () => {
  const body = { rack: 'AEINRSTQ', rules: 'wespa' };
  expect((await api.ask('/v1/rulings/overdraw', body)).notes).toEqual(
    noteOn('WESPA has a procedure'),
  );
});

test.each([
  ['/v1/moves/check', { move: 'exchange all' }, 'move', 'name its tiles'],
  ['/v1/words', { endsWith: 'ing,ed' }, 'endsWith', 'takes one value'],
])('%s with %j has two readings, and is refused', async (path, query, field, why) => {
  expectProblem(await api.get(path, query), 400, field, why);
});
