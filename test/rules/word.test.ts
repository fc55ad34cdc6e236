import { faceValueOfWord, whyInvalid } from '../../src/rules/word';
import { classic, variants } from '../support/fixtures';

test.each([
  ['QZ', 'not-in-lexicon', 20],
  ['Q', 'too-short', 10],
  ['A'.repeat(16), 'too-long', 16],
  ['CO-OP', 'hyphen', 0],
  ["CAN'T", 'apostrophe', 0],
  ['B52', 'not-letters', 0],
])('%s is invalid as %s, and worth %i', (word, reason, points) => {
  expect([whyInvalid(classic, word), faceValueOfWord(classic, word)]).toEqual([reason, points]);
});

test('a word is too long only for the board that is played on', () => {
  expect(whyInvalid(variants.get('super'), 'A'.repeat(16))).toBe('not-in-lexicon');
});
