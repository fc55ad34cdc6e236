import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { loadVariants } from '../../../src/server/variant-files';
import { codesOf, expectProblem, useApi } from '../../support/api';
import { digraphVariant } from '../../support/fixtures';
import { useScratch } from '../../support/scratch';

const scratch = useScratch();
const latin = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => ({ letter, count: 2, points: 2 }));

function drop(dataDir, content, name = 'mine.json') {
  mkdirSync(path.join(dataDir, 'variants'), { recursive: true });
  writeFileSync(
    path.join(dataDir, 'variants', name),
    typeof content === 'string' ? content : JSON.stringify(content),
  );
  return dataDir;
}

const api = useApi({}, (dataDir) => {
  drop(dataDir, digraphVariant);
  drop(
    dataDir,
    `\ufeff${JSON.stringify({ ...digraphVariant, id: 'small', tiles: latin })}`,
    'small.json',
  );
});

test.each([
  // K11 doubles the word, and O11 the E.
  ['super', '11K PLAYERS', (3 + 1 + 1 + 4 + 1 * 2 + 1 + 1) * 2 + 50, 200],
  // The centre is plain, and L8 doubles the word.
  ['wwf', '8H PLAYERS', (4 + 2 + 1 + 3 + 1 + 1 + 1) * 2 + 35, 104],
  ['wordfeud', '8H PLAYERS', (4 + 1 + 1 + 4 + 1 + 1 + 1) * 2 + 40, 104],
  ['small', '3B PLAY', 8 * 2 + 20, 53],
])('on %s, %s scores %i, and the set has %i tiles', async (variant, move, score, tileCount) => {
  expect(await api.ask('/v1/moves/check', { variant, move })).toMatchObject({ legal: true, score });
  expect(await api.ask('/v1/boards/check', { variant })).toMatchObject({ unseenCount: tileCount });
  expect(codesOf(await api.ask('/v1/moves/check', { variant, move: '1A AT' }))).toEqual([
    'centre-not-covered',
  ]);
});

test('the super board multiplies by four', async () => {
  const board = ['1A19', '21', '5A15', '5T15', ...Array(17).fill('21')].join('/');
  expect(
    await api.ask('/v1/moves/score', { variant: 'super', board, move: '1A ZA' }),
  ).toMatchObject({ score: 11 * 4 });
  const beside = board.replace('5A15/5T15', '6A14/21');
  expect(
    await api.ask('/v1/moves/score', { variant: 'super', board: beside, move: '3F ZA' }),
  ).toMatchObject({ score: 10 * 4 + 1 });
});

test("a tally goes by the variant's values and counts", async () => {
  const players = (rack) => [
    { score: 0, rack: '' },
    { score: 0, rack },
  ];
  expect(
    (await api.ask('/v1/endgame/tally', { variant: 'wwf', players: players('JL') })).players[0]
      .score,
  ).toBe(10 + 2);
  expect(
    (await api.ask('/v1/endgame/tally', { variant: 'super', players: players('ZZ') })).players[0]
      .score,
  ).toBe(20);
  expect(
    (await api.ask('/v1/endgame/tally', { variant: 'digraph', players: players('[CH]ñ') }))
      .players[0].score,
  ).toBe(5 + 8);
});

test('a word list left among the variant files is not taken for one', () => {
  expect([...loadVariants(drop(scratch(), ['CAT', 'DOG'])).keys()]).toEqual([
    ...loadVariants().keys(),
  ]);
});

test('a lexicon whose letters the variant lacks is refused', async () => {
  expectProblem(
    await api.get('/v1/words/cha?variant=digraph'),
    422,
    'lexicon',
    'for which the variant digraph has no tile',
    'alphabet-mismatch',
  );
});

test.each([
  ['{"id": ', 'JSON'],
  [
    { ...digraphVariant, spelling: { replace: { Œ: 'OE' } } },
    '"OE" has a character that is on no tile',
  ],
  [{ ...digraphVariant, spelling: { replace: { K: 'C' } } }, '"K" must be one character'],
  [{ ...digraphVariant, rackSize: 'seven' }, 'rackSize'],
  [{ ...digraphVariant, bonus: 1 }, 'bonus'],
  [{ ...digraphVariant, formatVersion: 5 }, 'formatVersion'],
  [{ ...digraphVariant, vowels: ['A', 'E'] }, 'vowels: "E" is not the letter of a tile'],
  [{ ...digraphVariant, centre: 'Z9' }, 'centre: it is off the board'],
  [
    { ...digraphVariant, layout: digraphVariant.layout.with(2, '......') },
    'row 3 has 6 squares; row 1 has 7',
  ],
  [{ ...digraphVariant, layout: digraphVariant.layout.with(2, '...x...') }, 'row 3 has "x"'],
  [{ ...digraphVariant, tiles: [...latin, latin[0]] }, 'A is listed twice'],
  [
    { ...digraphVariant, tiles: latin.with(1, { letter: 'B', count: -1, points: 1 }) },
    'tiles[1].count',
  ],
  [{ ...digraphVariant, tiles: latin.slice(0, 2) }, 'racks need 16'],
])('a bad variant file is named with its fault: %#', (content, fault) => {
  const load = () => loadVariants(drop(scratch(), content));
  expect(load).toThrow('mine.json');
  expect(load).toThrow(fault);
});
