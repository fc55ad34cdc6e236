import fc from 'fast-check';
import { expectProblem, useApi } from '../../support/api';
import { SEED, sourceWords } from '../../support/fixtures';
import { colour } from '../../support/plain-finder';

const api = useApi();
const SOWPODS = sourceWords('sowpods').sort();
const find = (query) => api.read('/v1/words', { sort: 'alpha', limit: 1000, ...query });
const wordsOf = ({ words }) => words.map(({ word }) => word);

test('the plain colouring follows the game where a letter repeats', () => {
  expect(['ABIDE', 'ERASE', 'STEAL', 'CREPE'].map((answer) => colour('SPEED', answer))).toEqual([
    '--y-y',
    'y-yy-',
    'g-g--',
    '-ygy-',
  ]);
});

test('guesses keep exactly the words that a plain colouring does', async () => {
  const game = fc.constantFrom(4, 5, 5, 6).chain((length) => {
    const words = SOWPODS.filter((word) => word.length === length);
    const repeating = words.filter((word) => new Set(word).size < length);
    const word = fc.oneof(
      ...[words, repeating].map((list) => fc.nat(list.length - 1).map((at) => list[at])),
    );
    return fc.tuple(fc.constant(words), word, fc.array(word, { minLength: 1, maxLength: 3 }));
  });
  const property = fc.asyncProperty(game, async ([words, answer, guesses]) => {
    const rows = guesses.map((guess) => [guess, colour(guess, answer)]);
    const expected = words.filter((word) =>
      rows.every(([guess, marks]) => colour(guess, word) === marks),
    );
    const found = await find({ guesses: rows.map((row) => row.join(':')).join() });
    expect([found.total, wordsOf(found)]).toEqual([expected.length, expected.slice(0, 1000)]);
  });
  await fc.assert(property, { seed: SEED, numRuns: 80 });
});

test('guesses join the other filters, a rack and house words', async () => {
  const query = { guesses: 'SPEED:--y-y', letters: 'ABIDEZQ', extraWords: 'ZQIDE,ZQIED' };
  expect(wordsOf(await find(query))).toEqual(['ABIDE', 'AZIDE', 'ZQIDE']);
});

test.each(['speed:--Y-Y', 'Speed: —y-y', 'SPEED:⬜⬜🟨⬛️🟨', 'SPEED=bbyby', '“SPEED:..y.y”'])(
  '%s is read as the plain row',
  async (guesses) => {
    expect(await find({ guesses })).toEqual(await find({ guesses: 'SPEED:--y-y' }));
  },
);

test.each([
  [{ guesses: 'SPEED' }, 'guesses', 'not a word and its colours'],
  [{ guesses: 'SPEED:--y-' }, 'guesses', '5 letters and 4 colours'],
  [{ guesses: 'SPEED:--r-y' }, 'guesses', '"r" in'],
  [{ guesses: 'SP3ED:--y-y' }, 'guesses', '3'],
  [{ guesses: 'SPEED:--y-y,CATS:----' }, 'guesses', 'differ in length'],
  [{ guesses: 'SPEED:--y-y', length: 6 }, 'guesses', 'length is 6'],
  [{ guesses: 'SPEED:--y-y', pattern: '????' }, 'guesses', 'pattern has 4 places'],
  [{ guesses: 'SPEED:--y-y', excludes: 'SPE' }, 'excludes', 'rules out E, but guesses needs E'],
  ...['pattern', 'startsWith', 'endsWith', 'contains', 'includes', 'through'].map((field) => [
    { [field]: 'ae', excludes: 'XE' },
    'excludes',
    `rules out E, but ${field} needs E`,
  ]),
])('%j is refused', async (query, field, detail) => {
  expectProblem(await api.get('/v1/words', query), 400, field, detail);
});

test('colours that no word could give are explained', async () => {
  expect(await find({ guesses: 'SPEED:---y-' })).toMatchObject({
    total: 0,
    notes: [expect.stringContaining('a yellow E never comes after a grey one')],
  });
});
