import { chooseChallengedWords } from '../../src/rules/challenge';

const FORMED = ['AA', 'QI', 'AA'];

test.each([
  ['free', undefined, { words: FORMED }],
  ['free', ['QI'], { words: ['QI'] }],
  ['five-point', ['AA'], { words: ['AA'] }],
  ['five-point', ['AA', 'AA', 'AA'], { words: ['AA', 'AA'] }],
  ['void', ['QI'], { words: FORMED }],
  ['free', ['QI', 'ZA'], { unformedWord: 'ZA' }],
  ['void', ['ZA'], { unformedWord: 'ZA' }],
])('under %s, naming %j of AA, QI and AA gives %j', (rule, named, expected) => {
  expect(chooseChallengedWords(rule, FORMED, named)).toEqual(expected);
});
