import { useApi } from '../../support/api';

const api = useApi();

test('the lexicons are listed with their sizes', async () => {
  expect((await api.read('/v1/lexicons')).lexicons).toMatchObject([
    { id: 'sowpods', wordCount: 268_669, isDefault: true },
    { id: 'twl', wordCount: 181_746, isDefault: false },
    { id: 'csw07', aliases: ['csw2007'], wordCount: 267_751, supersededBy: 'sowpods' },
    { id: 'twl06', aliases: [], wordCount: 178_691, supersededBy: 'twl' },
  ]);
});

test('the classic set has 100 tiles worth 187, on a symmetric board with the usual premiums', async () => {
  const classic = (await api.read('/v1/variants')).variants.find(({ id }) => id === 'classic');
  expect(classic).toMatchObject({
    width: 15,
    height: 15,
    centre: 'H8',
    rackSize: 7,
    bingoBonus: 50,
    tileCount: 100,
  });
  expect(classic.tiles.reduce((sum, { count, points }) => sum + count * points, 0)).toBe(187);
  const squares = classic.layout.join('');
  expect([...'TDtd'].map((symbol) => squares.split(symbol).length - 1)).toEqual([8, 17, 12, 24]);
  expect([...squares].reverse().join('')).toBe(squares);
});

test('the presets differ as their table says', async () => {
  expect((await api.read('/v1/rules')).rules).toMatchObject([
    {
      id: 'standard',
      challenge: 'lose-turn',
      goingOut: 'transfer',
      tieBreak: true,
      clockMinutes: 25,
      scorelessTurns: 6,
    },
    { id: 'casual', challenge: 'free', goingOut: 'transfer', tieBreak: true, clockMinutes: 0 },
    {
      id: 'naspa',
      challenge: 'lose-turn',
      goingOut: 'double',
      tieBreak: false,
      maxPlayers: 2,
      lexicon: 'twl',
    },
    {
      id: 'wespa',
      challenge: 'five-point',
      goingOut: 'double',
      tieBreak: false,
      maxPlayers: 2,
      lexicon: 'sowpods',
    },
  ]);
});

test.each(['/healthz', '/readyz'])('%s answers and is not cached', async (path) => {
  const response = await api.get(path);
  expect([response.status, response.headers['cache-control']]).toEqual([200, 'no-store']);
});
