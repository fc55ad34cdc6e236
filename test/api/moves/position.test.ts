import { expectProblem, useApi } from '../../support/api';
import { boardWithRows } from '../../support/fixtures';

const api = useApi();
const SCORE = '/v1/moves/score';

describe('onBoard', () => {
  const WORDS = ['3C HeLLO', 'C3 .AT', '14A QI'];
  const BOARD = boardWithRows({ 3: '2HeLLO8', 4: '2A12', 5: '2T12', 14: 'QI13' });

  test.each([[WORDS], [WORDS.toReversed()]])('lays %j, joined or not', async (onBoard) => {
    expect((await api.ask(SCORE, { onBoard, move: '-' })).board).toBe(BOARD);
  });

  test('is on every route that takes a board', async () => {
    // HELLOS is 4 + 0 + 1 + 1 + 1 + 1, on no premium.
    const body = { onBoard: WORDS, move: '3C HELLOS' };
    expect(await api.ask('/v1/moves/check', body)).toMatchObject({ legal: true, score: 8 });
    expect(await api.ask('/v1/challenges', body)).toMatchObject({ words: ['HELLOS'] });
    expect(String((await api.post('/v1/boards/image', body)).body)).toContain('3C HeLLOS for 8');
    const best = await api.ask('/v1/moves/best', { onBoard: WORDS, rack: 'S', covering: ['H3'] });
    expect(best.moves).toMatchObject([{ move: '3C HeLLOS' }]);
    expect(await api.ask('/v1/boards/check', { onBoard: WORDS })).toMatchObject({
      board: BOARD,
      notes: [expect.stringContaining('for a whole board')],
    });
    const { views } = await api.ask('/v1/games/start', { players: ['A', 'B'], onBoard: WORDS });
    expect(views[0]).toMatchObject({ board: BOARD, bagCount: 100 - 9 - 14 });
  });

  test('comes after board and before played', async () => {
    const body = { board: boardWithRows({ 8: '7CAT5' }), onBoard: ['H8 .OW'], played: ['10H .E'] };
    const { board } = await api.ask(SCORE, { ...body, move: '-' });
    expect(board).toBe(boardWithRows({ 8: '7CAT5', 9: '7O7', 10: '7WE6' }));
  });

  test.each([[['3C HeLLO', 'D3 EH']], [['D3 EH', '3C HeLLO']]])(
    'keeps the blank of %j, with a note',
    async (onBoard) => {
      expect(await api.ask(SCORE, { onBoard, move: '-' })).toMatchObject({
        board: expect.stringContaining('HeLLO'),
        notes: [expect.stringContaining('blank on D3')],
      });
    },
  );

  test.each([
    [['3C HELLO', 'C3 CAT'], 422, 'onBoard[1]', 'C3 holds H, not C'],
    [['3M HELLO'], 422, 'onBoard[0]', 'off the board'],
    [['3C H.LLO'], 422, 'onBoard[0]', 'D3 is empty'],
    [['pass'], 400, 'onBoard[0]', 'not a word on the board'],
    [['HELLO'], 400, 'onBoard[0]', 'not a move'],
  ])('refuses %j', async (onBoard, status, field, detail) => {
    expectProblem(await api.post(SCORE, { onBoard, move: '-' }), status, field, detail);
  });

  test.each([
    [{ played: ['3C HELLO'], move: 'C3 HAT' }, 'played[0]'],
    [{ played: ['8H CAT', '3C HELLO'], move: 'C3 HAT' }, 'played[1]'],
    [{ move: 'C3 HAT' }, 'move'],
  ])('is pointed to by %j', async (body, field) => {
    expectProblem(await api.post(SCORE, body), 422, field, 'onBoard');
  });
});

describe('a CGP line as other programs write it', () => {
  const empty = (side) => Array(side).fill(side).join('/');

  test.each([
    [`${empty(21)} CAT/ 0/0 0 bdn SuperCrosswordGame; ld english_super;`, 'sowpods', 200],
    [`${empty(21)} CAT/ 0/0 0 ld english_super; lex CSW07;`, 'csw07', 200],
    [`cgp ${empty(21)} CAT/ 0/0 0 -bdn standard21 -ld english_super -lex TWL06`, 'twl06', 200],
    [`${empty(15)} CAT/ 0/0 0 bdn CrosswordGame; ld english; lex csw07`, 'csw07', 100],
    [`cgp ${empty(15)} CAT/ -5/0 0 -lex TWL06 -bdn standard15;`, 'twl06', 100],
  ])('%s', async (board, lexicon, tiles) => {
    const answer = await api.ask('/v1/boards/check', { board });
    expect(answer).toMatchObject({ lexicon, rack: 'CAT', unseenCount: tiles - 3 });
    expect(answer.notes.join()).not.toMatch(/"(?:bdn|ld|lex)/);
  });

  test('may have options straight after its board', async () => {
    const answer = await api.ask('/v1/boards/check', { board: `${empty(15)} -lex TWL06` });
    expect(answer).toMatchObject({ lexicon: 'twl06', unseenCount: 100 });
  });

  test.each([
    [`${empty(15)} / 0/0 0 tmr 60/70;`, {}, '"tmr 60/70"'],
    [`${empty(15)} / 0/0 0 ld klingon;`, { variant: 'wwf' }, 'variant was ignored'],
  ])('%s says what was not applied', async (board, more, note) => {
    expect((await api.ask('/v1/boards/check', { board, ...more })).notes.join()).toContain(note);
  });

  test('with tiles that are not installed is refused', async () => {
    const response = await api.post(SCORE, {
      board: `${empty(15)} / 0/0 0 ld klingon;`,
      move: '-',
    });
    expectProblem(response, 422, 'board', 'klingon', 'unknown-variant');
  });
});
