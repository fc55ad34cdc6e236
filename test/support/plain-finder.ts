// The finder's filters, sorts and groups, computed plainly over a whole list.
import fc from 'fast-check';
import { describeMarks, OFFENSIVE } from '../../src/lexicon/marks';

/** The letters of `word` that `tiles` cannot supply. */
export function lacking(word, tiles) {
  const missing = [];
  let left = tiles;
  for (const letter of word) {
    const at = left.indexOf(letter);
    if (at < 0) missing.push(letter);
    else left = left.slice(0, at) + left.slice(at + 1);
  }
  return missing;
}

const choose = (n, k) => (k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);

/** Lists each set of real tiles that blanks can complete, and counts the ways to draw it. */
function plainCombinations(word, { tiles, blanks }) {
  const own = tiles.filter(({ letter }) => word.includes(letter));
  let racks = new Set([[...word].sort().join('')]);
  let total = 0;
  for (let used = 0; used <= blanks; used++) {
    for (const rack of racks)
      total += own.reduce(
        (ways, { letter, count }) => ways * choose(count, rack.split(letter).length - 1),
        choose(blanks, used),
      );
    if (used < blanks)
      racks = new Set([...racks].flatMap((rack) => [...rack].map((one) => rack.replace(one, ''))));
  }
  return total;
}

const alphabetically = (a, b) => (a < b ? -1 : 1);

/** The colours that Wordle gives a guess, worked out as a player would. */
export function colour(guess, answer) {
  const left = [...answer].filter((letter, at) => letter !== guess[at]);
  return [...guess]
    .map((letter, at) => {
      if (letter === answer[at]) return 'g';
      if (!left.includes(letter)) return '-';
      left.splice(left.indexOf(letter), 1);
      return 'y';
    })
    .join('');
}

export const countVowels = (word) => word.replace(/[^AEIOU]/g, '').length;

/** Every word that passes, in order, and the function that describes one as an answer does. */
function plainMatches(
  query,
  { words, variant, twl, frequencies, unfitWords, isBaseForm, inOrder = alphabetically },
) {
  const { letters, through = '', includes = '', excludes = '', sort = 'points' } = query;
  const { startsWith = '', endsWith = '', contains = '', length, notIn, match, common } = query;
  const { minLength = 0, maxLength = 99, extraWords = '', bannedWords = '' } = query;
  const { onlyLetters, distinctLetters, vowels, doubled, baseForms } = query;
  const guesses = query.guesses?.split(',').map((row) => row.split(':')) ?? [];
  const pattern = new RegExp(
    `^${(query.pattern ?? '*').replaceAll('?', '.').replaceAll('*', '.*')}$`,
  );
  const notAt = [...(query.notAt ?? '').matchAll(/(\d+)([A-Z]+)/g)];
  const commonWords = new Set(common ? frequencies.common : []);
  const tiles = letters && letters + through;
  const blanksIn = (word) => (tiles ? lacking(word, tiles) : []);
  const points = Object.fromEntries(variant.tiles.map((tile) => [tile.letter, tile.points]));
  const worth = (text) => [...text].reduce((sum, letter) => sum + points[letter], 0);
  const extras = extraWords.split(',').filter((word) => word && !words.includes(word));
  const banned = bannedWords.split(',');
  const count = (word) => (extras.includes(word) ? 0 : (frequencies.counts[word] ?? 0));
  const [longest, blankCount] = [
    Math.min(maxLength, tiles?.length ?? 99),
    letters?.split('?').length - 1,
  ];
  const excluded = new RegExp(`[${excludes}]`);
  const passes = (word) =>
    word.length >= minLength &&
    word.length <= longest &&
    word.length === (length ?? word.length) &&
    (match !== 'all' || word.length === tiles.length) &&
    word.startsWith(startsWith) &&
    word.endsWith(endsWith) &&
    word.includes(contains) &&
    pattern.test(word) &&
    !notAt.some(([, place, barred]) => barred.includes(word[place - 1] ?? '-')) &&
    (!common || (commonWords.has(word) && !extras.includes(word))) &&
    !(notIn && twl.has(word)) &&
    !banned.includes(word) &&
    !excluded.test(word) &&
    lacking(includes, word).length === 0 &&
    lacking(through, word).length === 0 &&
    (!onlyLetters || [...word].every((letter) => onlyLetters.includes(letter))) &&
    (distinctLetters === undefined || new Set(word).size === distinctLetters) &&
    (vowels === undefined || countVowels(word) === vowels) &&
    (doubled === undefined || /(.)\1/.test(word) === doubled) &&
    (!baseForms || isBaseForm(word)) &&
    guesses.every(
      ([guess, marks]) => guess.length === word.length && colour(guess, word) === marks,
    ) &&
    (!tiles || blanksIn(word).length <= blankCount);
  const pointsOf = (word) => worth(word) - worth(blanksIn(word));
  const keyOf = {
    points: pointsOf,
    length: (word) => word.length,
    frequency: count,
    probability: (word) => plainCombinations(word, variant),
    alpha: () => 0,
  }[sort];
  return {
    passing: [...words.filter(passes), ...extras.filter(passes)]
      .map((word) => ({ word, key: keyOf(word) }))
      .sort((a, b) => b.key - a.key || inOrder(a.word, b.word))
      .map(({ word }) => word),
    describe: (word) => ({
      word,
      points: pointsOf(word),
      blanks: blanksIn(word),
      ...describeMarks(unfitWords.marksOf(word)),
      ...(sort === 'probability' && { combinations: plainCombinations(word, variant) }),
    }),
  };
}

function plainCounts(
  words,
  { countBy, startsWith = '', endsWith = '' },
  { inOrder = alphabetically },
) {
  const valueOf = {
    length: (word) => String(word.length),
    nextLetter: (word) => word[startsWith.length],
    previousLetter: (word) => word[word.length - endsWith.length - 1],
  }[countBy];
  const values = words.map(valueOf).filter(Boolean);
  return [...new Set(values)]
    .sort(countBy === 'length' ? (a, b) => a - b : inOrder)
    .map((value) => ({ value, total: values.filter((other) => other === value).length }));
}

function plainPage(query, known) {
  const { offset = 0, limit = 100, groupBy, common } = query;
  const hides = (query.offensiveWords ?? (common ? 'hide' : 'show')) === 'hide';
  const { passing, describe } = plainMatches(query, known);
  const pageOf = (all) => ({
    total: all.length,
    words: all.slice(offset, offset + limit).map(describe),
  });
  const matches = passing.filter(
    (word) => !(hides && known.unfitWords.marksOf(word) === OFFENSIVE),
  );
  const hiddenCount = passing.length - matches.length;
  const counts = query.countBy && plainCounts(matches, query, known);
  if (!groupBy) return { ...pageOf(matches), hiddenCount, counts };
  const groups = [...new Set(matches.map((word) => word.length))]
    .sort((a, b) => b - a)
    .map((length) => ({ length, ...pageOf(matches.filter((word) => word.length === length)) }));
  return { total: matches.length, hiddenCount, counts, words: [], groups };
}

/** Checks an answer, and returns its total. A query may be refused as a contradiction only if no word passes it. */
export function expectPlainAnswer({ status, body }, query, known) {
  const expected = plainPage(query, known);
  if (status === 400) {
    expect(body.errors[0].detail).toMatch(/^it .*, but /);
    expect(expected).toMatchObject({ total: 0, hiddenCount: 0 });
    return 0;
  }
  const { total, hiddenCount, counts, words, groups } = body;
  expect({ total, hiddenCount, counts, words, groups }).toEqual(expected);
  return total;
}

const text = (from, minLength, maxLength) =>
  fc.string({ unit: fc.constantFrom(...from), minLength, maxLength });
const seldom = (arbitrary, weight = 4) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight }, { arbitrary, weight: 1 });
const USUAL = 'AEEISRTN';
const listOf = (item, maxLength) =>
  fc.uniqueArray(item, { minLength: 1, maxLength }).map((items) => items.join());

/** Mixes of every field but `baseForms`. Few of them contradict themselves. */
export const anyQuery = fc
  .record({
    variant: fc.constantFrom('classic', 'super', 'wwf', 'wordfeud'),
    letters: fc.oneof(
      fc.constant(undefined),
      fc.tuple(text('AAEEIIOUSSRTNLDGPMZ', 4, 9), text('?', 0, 2)).map((parts) => parts.join('')),
      fc.tuple(text('AAEEIIOUSSRTNLDGPMZ', 5, 14), text('?', 1, 4)).map((parts) => parts.join('')),
    ),
    through: seldom(text(USUAL, 1, 2)),
    match: seldom(fc.constant('all'), 9),
    pattern: seldom(text('***??AE', 2, 5)),
    startsWith: seldom(text(USUAL, 1, 1)),
    endsWith: seldom(text(USUAL, 1, 2)),
    contains: seldom(text(USUAL, 1, 2)),
    includes: seldom(text(USUAL, 1, 3)),
    excludes: seldom(text(USUAL, 1, 2)),
    onlyLetters: seldom(
      text('DGLMPOU', 0, 4).map((more) => `AEISRTN${more}`),
      5,
    ),
    distinctLetters: seldom(fc.integer({ min: 2, max: 5 }), 5),
    vowels: seldom(fc.nat(3), 5),
    doubled: seldom(fc.boolean()),
    guesses: seldom(
      fc
        .tuple(text(USUAL, 5, 5), text(USUAL, 5, 5))
        .map(([guess, answer]) => `${guess}:${colour(guess, answer)}`),
      14,
    ),
    countBy: seldom(fc.constantFrom('length', 'nextLetter', 'previousLetter'), 1),
    notAt: seldom(
      listOf(
        fc.tuple(fc.integer({ min: 1, max: 4 }), text(USUAL, 1, 3)).map((parts) => parts.join('')),
        3,
      ),
      2,
    ),
    length: seldom(fc.integer({ min: 4, max: 5 })),
    minLength: seldom(fc.nat(4)),
    maxLength: seldom(fc.integer({ min: 5, max: 9 })),
    notIn: seldom(fc.constant('twl06')),
    common: seldom(fc.constant(true)),
    offensiveWords: seldom(fc.constantFrom('hide', 'hide', 'show'), 1),
    extraWords: seldom(listOf(text(USUAL, 2, 4), 30), 2),
    bannedWords: seldom(listOf(fc.constantFrom('RAISE', 'STAIR', 'TRAIN', 'ZO', 'DOG'), 4), 2),
    sort: fc.constantFrom('points', 'length', 'alpha', 'frequency', 'probability'),
    groupBy: seldom(fc.constant('length'), 2),
    offset: seldom(fc.nat(30), 2),
    limit: seldom(fc.nat(30), 2),
  })
  .map((query) => ({
    ...query,
    match: query.letters && query.match,
    excludes:
      lacking(
        query.excludes ?? '',
        [
          query.through,
          query.pattern,
          query.startsWith,
          query.endsWith,
          query.contains,
          query.includes,
        ]
          .join('')
          .repeat(2),
      ).join('') || undefined,
    // A place past the end of every word is refused, although shorter words would pass.
    notAt: query.pattern ? undefined : query.notAt,
    length: query.match || query.pattern ? undefined : query.length,
    // Counting the draws of every long word plainly would take minutes.
    maxLength: query.sort === 'probability' ? 5 : query.maxLength,
  }))
  .map((query) =>
    Object.fromEntries(Object.entries(query).filter(([, value]) => value !== undefined)),
  );
