import fc from 'fast-check';
import { useApi } from '../../support/api';
import { SEED, sourceWords } from '../../support/fixtures';

const api = useApi();
const suggestions = async (word, query?) =>
  (await api.read(`/v1/words/${encodeURIComponent(word)}/details`, query)).suggestions;

test.each([
  ['teh', 'THE'],
  ['recieve', 'RECEIVE'],
  ['wierd', 'WEIRD'],
  ['seperate', 'SEPARATE'],
  ['arguement', 'ARGUMENT'],
  ['zepra', 'ZEBRA'],
  ["can't", 'CANT'],
  // DRESS is commoner, but a doubled letter is the likelier slip.
  ['adress', 'ADDRESS'],
  // These are two slips away.
  ['tommorow', 'TOMORROW'],
  ['ocassion', 'OCCASION'],
  ['restaraunt', 'RESTAURANT'],
])('the first suggestion for %s is %s', async (typed, word) => {
  expect((await suggestions(typed))[0]).toBe(word);
});

test('they follow the house rules', async () => {
  const house = { extraWords: 'zebrq', bannedWords: 'zebra' };
  expect(await suggestions('zebrx', house)).toEqual(['ZEBRQ']);
});

/** Every text that one slip makes of this one. */
function afterOneSlip(text) {
  const edit = (at, dropped, added) => text.slice(0, at) + added + text.slice(at + dropped);
  return Array.from({ length: text.length + 1 }, (_, at) => [
    edit(at, 1, ''),
    edit(at, 2, text.charAt(at + 1) + text.charAt(at)),
    ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].flatMap((letter) => [
      edit(at, 0, letter),
      edit(at, 1, letter),
    ]),
  ]).flat();
}

test('they are every word one slip away and, from seven letters on, up to ten that are two away', async () => {
  const words = sourceWords('sowpods');
  const listed = new Set(words);
  const misspelt = fc
    .tuple(fc.noBias(fc.nat(words.length - 1)), fc.noBias(fc.nat(1000)))
    .map(([nth, slip]) => [afterOneSlip(words[nth].slice(0, 3 + (slip % 8))), slip])
    .map(([slips, slip]) => slips[slip % slips.length])
    .filter((typed) => !listed.has(typed));
  let farther = 0;
  const property = fc.asyncProperty(misspelt, async (typed) => {
    const given = await suggestions(typed, { offensiveWords: 'show' });
    const near = new Set(afterOneSlip(typed));
    const others = given.filter((word) => !near.has(word));
    expect(given.filter((word) => near.has(word)).sort()).toEqual(
      [...near].filter((word) => listed.has(word)).sort(),
    );
    expect(others.length).toBeLessThanOrEqual(typed.length < 7 ? 0 : 10);
    for (const word of others)
      expect(listed.has(word) && afterOneSlip(word).some((text) => near.has(text))).toBe(true);
    farther += others.length;
  });
  await fc.assert(property, { seed: SEED, numRuns: 150 });
  expect(farther).toBeGreaterThan(50);
});
