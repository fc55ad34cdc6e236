import { expectProblem, useApi } from '../../support/api';

const api = useApi();

test.each([
  ['quiz', {}, 'Q10 + U1 + I1 + Z10 = 22'],
  ['Quiz', { tripleWord: 1, doubleLetter: 'z' }, '(Q10 + U1 + I1 + Z10×2) × 3 = 96'],
  ['quiz', { tripleLetter: 'QZ' }, 'Q10×3 + U1 + I1 + Z10×3 = 62'],
  ['quiz', { tripleLetter: '1, 4', blanks: 'Q' }, 'q0×3 + U1 + I1 + Z10×3 = 32'],
  ['pizza', { blanks: '4', doubleWord: 2 }, '(P3 + I1 + Z10 + z0 + A1) × 2 × 2 = 60'],
  [
    'retains',
    { doubleWord: 1, tripleWord: 1, bingo: true },
    '(R1 + E1 + T1 + A1 + I1 + N1 + S1) × 2 × 3 + 50 bingo bonus = 92',
  ],
  [
    'retains',
    { bingo: true, bingoBonus: 35 },
    'R1 + E1 + T1 + A1 + I1 + N1 + S1 + 35 bingo bonus = 42',
  ],
  ['job', { variant: 'wwf' }, 'J10 + O1 + B4 = 15'],
  [
    'churro',
    { variant: 'spanish', lexicon: 'none', doubleLetter: 'rr', tripleLetter: '1' },
    '[CH]5×3 + U1 + [RR]8×2 + O1 = 33',
  ],
])('%s with %j is %s', async (word, query, arithmetic) => {
  expect(await api.read(`/v1/words/${word}/score`, query)).toMatchObject({
    score: Number(arithmetic.split('= ')[1]),
    arithmetic,
    valid: true,
  });
});

test('the headline of the text form says if the word is not valid', async () => {
  const text = async (word) =>
    (await api.get(`/v1/words/${word}/score?format=text&doubleWord=1`)).text.split('\n', 2);
  expect(await text('qi')).toEqual(['QI scores 22 points.', '  (Q10 + I1) × 2 = 22']);
  expect((await text('qo'))[0]).toBe('QO is not valid. If it stands, it scores 22 points.');
});

test.each([
  ['pizza', { blanks: 'Z' }, 400, 'blanks', 'give its place, 3 or 4'],
  ['quiz', { doubleLetter: 'X' }, 400, 'doubleLetter', 'QUIZ has no X'],
  ['quiz', { doubleLetter: '0' }, 400, 'doubleLetter', 'from 1 to 4'],
  ['quiz', { tripleLetter: '5' }, 400, 'tripleLetter', 'from 1 to 4'],
  ['quiz', { tripleLetter: '-1' }, 400, 'tripleLetter', ''],
  ['quiz', { tripleLetter: '1Z' }, 400, 'tripleLetter', ''],
  ['quiz', { doubleLetter: '4,Z' }, 400, 'doubleLetter', 'place 4 twice'],
  ['qu%3Fz', {}, 400, 'word', 'name it in blanks'],
  ['quiz', { doubleLetter: '4', tripleLetter: 'Z' }, 422, 'tripleLetter', 'one premium'],
  ['qi', { doubleWord: 3 }, 422, 'doubleWord', 'too few for 3'],
  ['quiz', { bingo: true }, 422, 'bingo', 'plays 7 tiles'],
  ['pizza', {}, 422, 'blanks', 'blanks=3 or blanks=4'],
  ['quiz', { blanks: '1,2,3' }, 422, 'blanks', '3 blanks; the set has 2'],
  ['a', {}, 422, 'word', '2 to 15'],
])('%s with %j is a %i', async (word, query, status, field, detail) => {
  expectProblem(await api.get(`/v1/words/${word}/score`, query), status, field, detail);
});
