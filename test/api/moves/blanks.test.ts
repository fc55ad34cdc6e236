// Lower case and missing tiles: a play gets its one reading, or is refused with the ways to write it.
import fc from 'fast-check';
import { expectProblem, useApi } from '../../support/api';
import { boardWithRows, SEED } from '../../support/fixtures';

const api = useApi();
const score = (query) => api.get('/v1/moves/score', query);

test.each([
  [{ move: 'H8 across Cat' }, 'move', /8H CAT \(with real tiles, for 10\) or 8H Cat \(.*for 6\)/],
  [{ move: '8h Qi' }, 'move', /for 22.*for 20/],
  [{ move: '8H Qi', rack: 'QI?' }, 'move', /for 22.*for 20/],
  [{ played: '8H Cat', move: '8H ...S' }, 'played[0]', /8H CAT/],
  [{ onBoard: '8H Qi', move: '8H ..S' }, 'onBoard[0]', /8H QI/],
  [{ board: boardWithRows({ 8: '7qi6' }), move: '8H ..S' }, 'board', /lowercase=blank/],
])('%j has two readings, and is refused', async (query, field, text) => {
  expectProblem(await score(query), 400, field, text, 'ambiguous-blanks');
});

test('so is such a move on a sheet', async () => {
  const response = await api.get('/v1/games/sheet', { players: 'A,B', moves: '8H Cat' });
  expectProblem(response, 400, 'moves[0]', '8H CAT', 'ambiguous-blanks');
});

test.each([
  [{ move: '8H Cat', rack: 'ACTEEIO' }, '8H CAT', 10, 'lower-case-tiles'],
  [{ move: '8H Cat', rack: 'C??' }, '8H Cat', 6, 'lower-case-blanks'],
  [{ move: '8H Cat', rack: 'CA?' }, '8H CAt', 8, 'blanks-from-rack'],
  [{ move: '8H Quiz' }, '8H QUIZ', 44, 'lower-case-tiles'],
  [{ move: '8H ZOO', rack: 'OO?' }, '8H zOO', 4, 'blanks-from-rack'],
  // The A and the T that are down are real, so the lower case is careless.
  [{ played: '8H CAT', move: '8H Cats' }, '8H CATS', 6, 'lower-case-tiles'],
  // One blank is down, so the set has no two for A and D.
  [{ played: '8H CaB', move: 'J8 Bad' }, 'J8 BAD', 3 + 1 + 2 * 3, 'lower-case-tiles'],
])('%j has one reading', async (query, move, points, code) => {
  expect((await score(query)).body).toMatchObject({ move, score: points, noteCodes: [code] });
});

test.each([
  [{ move: '8H PIZZA' }, 'move', '8H PIzZA or 8H PIZzA'],
  [{ move: '8h pizza' }, 'move', '8H PIzZA or 8H PIZzA'],
  [{ move: '8H ZOO', rack: 'ZO?' }, 'move', '8H ZoO or 8H ZOo'],
  [{ move: '8H ZOO', rack: 'OO?', lowercase: 'blank' }, 'move', '8H zOO'],
  [{ move: '8H ZOO', rack: 'OO' }, 'move', 'short of Z'],
  [{ played: '8H ZA', move: 'I8 .DZ' }, 'move', 'I8 ADz'],
  [{ played: '8H PIZZA', move: '8H PIZZAS' }, 'board', '2 Z tiles'],
])('%j is not scored, since its tiles are not there', async (query, field, text) => {
  expectProblem(await score(query), 422, field, text, 'illegal-placement');
});

test('a challenge and a sheet score no such play either', async () => {
  expectProblem(await api.get('/v1/challenges', { move: '8H PIZZA' }), 422, 'move', 'PIZzA');
  const sheet = await api.get('/v1/games/sheet', { players: 'A,B', moves: '8H PIZZA' });
  expectProblem(sheet, 422, 'moves[0]', 'PIZzA');
});

test('a tile too many that the play does not touch is only noted', async () => {
  const { body } = await score({ played: '8H PIZZA', move: 'H8 .A' });
  expect(body).toMatchObject({ score: 4, noteCodes: ['board-excess'] });
});

test('a check rules on the capitals as written, and shows the blank', async () => {
  const body = await api.read('/v1/moves/check', { move: '8H ZOO', rack: 'OO?' });
  expect(body).toMatchObject({
    legal: false,
    noteCodes: ['needs-blank'],
    notes: [expect.stringContaining('8H zOO')],
  });
});

test('a move with no word, or no direction, is refused unless the board tells', async () => {
  expectProblem(await score({ move: 'H8 across' }), 400, 'move', 'no word');
  expectProblem(
    await score({ move: 'CAT at H8' }),
    400,
    'move',
    '"H8 across CAT" or "H8 down CAT"',
  );
  expect((await score({ move: 'CAT at G8' })).body).toMatchObject({
    move: '8G CAT',
    noteCodes: ['direction-from-board'],
  });
});

test('a legal move and its rack, retyped as people do, get the same ruling or a 400', async () => {
  const capitalise = (text) => text[0].toUpperCase() + text.slice(1).toLowerCase();
  const CASES = [(text) => text, (text) => text.toLowerCase(), capitalise];
  const FORMS = [
    ({ start, word }) => `${start} ${word}`,
    ({ square, direction, word }) => `${square} ${direction} ${word}`,
    ({ square, direction, word }) => `${word} at ${square}, ${direction}`,
    ({ square, word }) => `${word} at ${square}`,
  ];
  const RACKS = [...CASES, (rack) => [...rack.toLowerCase()].join(' ').replaceAll('?', 'blank')];
  const plays = [];
  let board = boardWithRows({});
  for (const rack of ['AEHNRST', 'DEIOU?L', 'CKQIEZA', 'OO?BWYE', 'GMNIAEV']) {
    const { moves } = await api.ask('/v1/moves/best', {
      board,
      rack,
      limit: 300,
      lowercase: 'blank',
    });
    // Lower case cannot show a blank for a letter that the rack also has.
    const isToldByRack = ({ tiles }) =>
      tiles.every(({ letter, blank }) => !blank || !rack.includes(letter));
    plays.push(...moves.filter(isToldByRack).map((play) => ({ board, rack, play })));
    // Every move that the service writes reads back the same.
    for (const { move, score: points } of moves.slice(0, 25))
      expect((await score({ board, rack, move, lowercase: 'blank' })).body).toMatchObject({
        move,
        score: points,
      });
    ({ board } = (await score({ board, move: moves[0].move, lowercase: 'blank' })).body);
  }
  const statuses = { 200: 0, 400: 0 };
  const pick = (list) => fc.noBias(fc.constantFrom(...list));
  const check = async ({ board, rack, play }, form, wordCase, wholeCase, rackForm) => {
    const [start, word] = play.move.split(' ');
    const isAcross = /^\d/.test(start);
    const square = isAcross ? start.replace(/(\d+)(.)/, '$2$1') : start;
    const move = wholeCase(
      form({ start, square, direction: isAcross ? 'across' : 'down', word: wordCase(word) }),
    );
    const { status, body } = await api.get('/v1/moves/check', {
      board,
      move,
      rack: rackForm(rack),
    });
    statuses[status]++;
    if (status !== 400)
      expect(body).toMatchObject({ legal: true, move: play.move, score: play.score });
  };
  const wholeCases = [CASES[0], CASES[1]];
  await fc.assert(
    fc.asyncProperty(pick(plays), pick(FORMS), pick(CASES), pick(wholeCases), pick(RACKS), check),
    {
      seed: SEED,
      numRuns: 400,
    },
  );
  expect(statuses[200]).toBeGreaterThan(300);
  expect(statuses[400]).toBeGreaterThan(0);
});
