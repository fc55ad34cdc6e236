import fc from 'fast-check';
import { expectProblem, useApi } from '../../support/api';
import { SEED, sourceWords } from '../../support/fixtures';
import { colour, countVowels } from '../../support/plain-finder';

const api = useApi();

test.each([
  ['onlyLetters=ABC&startsWith=Z', 'it rules out Z, but startsWith needs Z'],
  ['onlyLetters=ABC&through=Z&letters=AB', 'it rules out Z, but through needs Z'],
  ['onlyLetters=ABC&guesses=CAT:--y', 'it rules out T, but guesses needs T'],
  ['onlyLetters=CA&letters=CAT&match=all', 'it rules out T, but match=all needs T'],
  ['onlyLetters=ABC&excludes=CBA', 'it allows only ABC, but excludes has CBA'],
  ['distinctLetters=4&onlyLetters=ABCA', 'it is 4, but onlyLetters allows only ABCA'],
  ['distinctLetters=6&length=5&startsWith=A', 'it is 6, but length is 5'],
  ['distinctLetters=5&length=5&doubled=true', 'it is 5, but doubled is true and length is 5'],
  ['distinctLetters=5&length=5&includes=EE', 'it is 5, but length is 5 and includes needs EE'],
  ['distinctLetters=3&startsWith=AB&endsWith=CD', 'startsWith needs AB and endsWith needs CD'],
  ['vowels=4&maxLength=3', 'it is 4, but maxLength is 3'],
  ['vowels=0&contains=EA', 'it is 0, but contains needs EA'],
  ['vowels=1&excludes=AEIOU', 'it is 1, but excludes has AEIOU'],
  ['vowels=1&onlyLetters=BCD', 'it is 1, but onlyLetters allows only BCD'],
  ['vowels=0&onlyLetters=AEI', 'it is 0, but onlyLetters allows only AEI'],
  ['vowels=3&pattern=ST??', 'it is 3, but pattern needs ST in 4 letters'],
  ['doubled=false&contains=LL', 'it is false, but contains needs LL'],
  ['doubled=true&pattern=CAT', 'it is true, but pattern needs CAT in 3 letters'],
  ['maxLength=2&startsWith=CAT', 'it is 2, but startsWith has 3 letters'],
  ['pattern=C*&startsWith=AB', 'it puts C in place 1, but startsWith puts A in place 1'],
  ['pattern=*ED&endsWith=G', 'it puts D in place 1 from the end, but endsWith puts G'],
  ['notAt=5S&length=5&endsWith=S', 'it bars S from place 5, but length is 5 and endsWith puts S'],
  ['guesses=SPEED:--y-y&includes=S', 'it rules out S, but includes needs S'],
])('%s is refused', async (query, detail) => {
  expectProblem(await api.get(`/v1/words?${query}`), 400, query.split('=')[0], detail);
});

test.each(['letters=CAT&length=5', 'letters=CAT&vowels=3', 'guesses=CAT:g--,COW:---&vowels=1'])(
  '%s only finds nothing',
  async (query) => {
    expect((await api.read(`/v1/words?${query}`)).total).toBe(0);
  },
);

test('filters that are all true of one word are never refused, and find it', async () => {
  const words = sourceWords('sowpods').filter(({ length }) => length <= 8);
  const filtersOf = (word, cut, guess) => {
    const absent = [...'EAIOUSRTNLZ'].filter((letter) => !word.includes(letter)).join('');
    return {
      letters: `${word.slice(1)}?`,
      match: 'all',
      pattern: cut % 2 ? `${word.slice(0, cut)}*` : word.replaceAll(word[0], '?'),
      startsWith: word.slice(0, cut),
      endsWith: word.slice(-cut),
      contains: word.slice(1, cut + 1),
      includes: [...word.slice(-cut)].sort().join(''),
      excludes: absent,
      onlyLetters: word,
      notAt: `${word.length}${absent}`,
      guesses: `${guess.slice(-word.length)}:${colour(guess.slice(-word.length), word)}`,
      length: word.length,
      minLength: word.length,
      maxLength: word.length,
      distinctLetters: new Set(word).size,
      vowels: countVowels(word),
      doubled: /(.)\1/.test(word),
    };
  };
  const property = fc.asyncProperty(
    fc.noBias(fc.nat(words.length - 1)).map((at) => words[at]),
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom('RETAINEE', 'ASSESSOR'),
    fc.subarray(Object.keys(filtersOf('CAT', 1, 'DOG')), { minLength: 6 }),
    async (word, cut, guess, names) => {
      const query = Object.entries(filtersOf(word, cut, guess)).filter(([name]) =>
        names.includes(name === 'match' ? 'letters' : name),
      );
      const total = async (more) =>
        (await api.read('/v1/words', { ...Object.fromEntries(query), limit: 0, ...more })).total;
      expect((await total()) - (await total({ bannedWords: word }))).toBe(1);
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: 150 });
});
