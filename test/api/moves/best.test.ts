import fc from 'fast-check';
import { expectProblem, useApi } from '../../support/api';
import { SEED, englishVariants } from '../../support/fixtures';

const api = useApi();
const crowded = useApi({ TILEJUDGE_SEARCH_QUEUE: '1' });
const best = (request) => api.ask('/v1/moves/best', request);
const movesOf = async (request) => (await best(request)).moves.map(({ move }) => move);

test('lists plays by score, with their tiles, leave and words', async () => {
  // QI is the only word, on H8 or ending there, across or down.
  expect(await best({ rack: 'qiv', count: true, limit: 1 })).toMatchObject({
    total: 4,
    moves: [
      {
        move: '8G QI',
        score: 22,
        leave: 'V',
        tiles: [{ square: 'G8', letter: 'Q', blank: false }, { square: 'H8' }],
        words: [{ word: 'QI' }],
      },
    ],
  });
  expect(await best({ rack: 'qiv' })).not.toHaveProperty('total');
});

test('detail=brief gives the same plays without their tiles and words', async () => {
  const request = { played: ['8H CAT', 'I7 BAD'], rack: 'AEINRS?', limit: 1000, count: true };
  const full = await best(request);
  expect(await best({ ...request, detail: 'full' })).toEqual(full);
  for (const offset of [0, full.total - 1000]) {
    const { moves, ...rest } = await best({ ...request, offset });
    expect(await api.read('/v1/moves/best', { ...request, offset, detail: 'brief' })).toEqual({
      ...rest,
      moves: moves.map((move) => ({ ...move, tiles: [], words: [] })),
    });
  }
  expect(await api.text('/v1/moves/best', { rack: 'QIV', limit: 1, detail: 'brief' })).toContain(
    '8G QI  22  leaves V',
  );
});

test('keeps to squares to cover and to avoid', async () => {
  expect(await movesOf({ rack: 'QI', covering: ['I8'] })).toEqual(['8H QI']);
  expect(await movesOf({ rack: 'QI', avoiding: ['I8', 'g8', 'H7'] })).toEqual(['H8 QI']);
  expect(await movesOf({ played: ['8H QI'], rack: 'S', covering: ['H8'] })).toEqual(['8H QIS']);
});

test('follows the house rules, and plays through a phony without extending it', async () => {
  const houseRules = { extraWords: ['vv'], bannedWords: ['qi'] };
  expect(await movesOf({ rack: 'QIVV', houseRules })).toEqual(['8G VV', '8H VV', 'H7 VV', 'H8 VV']);
  expect(await movesOf({ played: ['8H VQ'], rack: 'I' })).toEqual(['I8 QI']);
});

test.each(englishVariants)(
  'every play in a game of $id is legal and scores the same when checked',
  async ({ id, tileSet, alphabet }) => {
    const [bag] = fc.sample(fc.shuffledSubarray(tileSet, { minLength: tileSet.length }), {
      seed: SEED,
      numRuns: 1,
    });
    let position = { variant: id, lowercase: 'blank', board: undefined };
    let checked = 0;
    for (let turn = 0; turn < 8; turn++) {
      const rack = alphabet.write(bag.splice(0, 7));
      const { moves } = await best({ ...position, rack, limit: 1000 });
      let next = position;
      for (const { move, tiles, score } of moves.filter((_, at) => at % 25 === 0).reverse()) {
        const answer = await api.ask('/v1/moves/check', {
          ...position,
          rack,
          ...(checked++ % 2 ? { move } : { tiles }),
        });
        expect(answer).toMatchObject({ legal: true, move, score });
        next = { ...position, board: answer.board };
      }
      position = next;
    }
    expect(checked).toBeGreaterThan(40);
  },
);

test.each([
  [{}, 400, 'rack', 'required'],
  [{ rack: '???' }, 422, 'rack', '3 blanks; the set has 2'],
  [{ rack: 'Z', played: ['8H ZA'] }, 422, 'rack', '2 Z tiles'],
  [{ rack: 'A', covering: ['P1'] }, 422, 'covering[0]', 'A1 to O15'],
  [{ rack: 'A', detail: 'short' }, 400, 'detail', 'full or brief'],
  [{ rack: 'A', avoiding: ['8'] }, 400, 'avoiding[0]', 'not a square'],
])('refuses %j', async (request, status, field, detail) => {
  expectProblem(await api.post('/v1/moves/best', request), status, field, detail);
});

test('a full queue is a 503 with Retry-After, and the queue then clears', async () => {
  const heavy = () =>
    crowded.post('/v1/moves/best', { variant: 'super', rack: 'ERS???', count: true });
  const searches = Array.from({ length: 12 }, heavy);
  const responses = await Promise.all(searches);
  expect(new Set(responses.map(({ status }) => status))).toEqual(new Set([200, 503]));
  expect(responses.find(({ status }) => status === 503)).toMatchObject({
    body: { code: 'busy' },
    headers: { 'retry-after': '1' },
  });
  expect((await heavy()).status).toBe(200);
});

describe('with common=true', () => {
  const wordsOf = async (query) => {
    const { moves } = await api.read('/v1/moves/best', { limit: 1000, ...query });
    return new Set(moves.flatMap(({ words }) => words.map(({ word }) => word)));
  };

  test('only plays whose words are all common are listed, across and down', async () => {
    // With AT on the board, the rack can make ZIT and AX, but also XI and ZAX.
    const position = { played: '8H AT', rack: 'XIZ' };
    const [all, common] = [await wordsOf(position), await wordsOf({ ...position, common: true })];
    const { words } = await api.read('/v1/words', { letters: 'ATXIZ', common: true });
    expect([...all]).toEqual(expect.arrayContaining(['AX', 'ZIT', 'XI', 'ZAX']));
    expect([...common]).toEqual(expect.arrayContaining(['AX', 'ZIT']));
    expect(words.map(({ word }) => word)).toEqual(expect.arrayContaining([...common]));
  });

  test('offensive words are hidden unless they are asked for', async () => {
    expect(await wordsOf({ rack: 'SHIT', common: true })).not.toContain('SHIT');
    expect(await wordsOf({ rack: 'SHIT', common: true, offensiveWords: 'show' })).toContain('SHIT');
  });
});
