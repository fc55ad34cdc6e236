import { formsOf } from '../../../src/tools/inflections';
import { useApi } from '../../support/api';
import { openLexicon, sourceWords } from '../../support/fixtures';

const api = useApi();
const marked = async (text) =>
  (await api.ask('/v1/word-checks', { words: text.split(/\s+/) })).results
    .filter(({ sensitive }) => sensitive)
    .map(({ word }) => word.toLowerCase());

test.each([
  ['sex', 'orgasm orgasms brothel condoms erotic masturbating porn fellatio'],
  ['abuse', 'rape raped rapist rapists molested incest tortures paedophile'],
  ['suicide', 'suicide suicides suicidal'],
  ['atrocity', 'genocide holocaust lynched massacres beheading'],
  ['drugs', 'heroin cocaine junkies overdosed'],
  ['swearing', 'damn damned dammit asses'],
])('words about %s are sensitive', async (_, words) => {
  expect(await marked(words)).toEqual(words.split(' '));
});

test('harmless words are not, however they are spelled or whatever else they can mean', async () => {
  const words = `grape grapes drape scraped therapist therapists rapeseed rapid heroine heroines
    sextet sextant unisex analysis canal assassin bass classic cocktail peacock cucumber document
    title shell hello screw pot weed grass crack gay lesbian transgender breast war kill beer`;
  expect(await marked(words)).toEqual([]);
});

test('an offensive word is not also sensitive', async () => {
  expect(await marked('fuck faggot')).toEqual([]);
});

test('the plural of a sensitive noun is sensitive', () => {
  const lexicon = openLexicon('sowpods');
  const isUnfit = (word) => lexicon.unfitWords.marksOf(word) !== 0;
  const plurals = sourceWords('sowpods')
    .filter((word) => isUnfit(word) && lexicon.isCommon(word))
    .flatMap((word) =>
      formsOf(word, 'noun').filter(
        (form) => lexicon.senses(form)[0]?.text === lexicon.senses(word)[0]?.text,
      ),
    );
  expect(plurals.length).toBeGreaterThan(200);
  // METHS is mostly methylated spirits.
  expect(plurals.filter((word) => !isUnfit(word))).toEqual(['METHS']);
});

test.each(['/v1/words/rapist', '/v1/words/rapist/details', '/v1/words/rapist/score'])(
  '%s says so, and its ruling is the same',
  async (path) => {
    expect(await api.read(path)).toMatchObject({ valid: true, offensive: false, sensitive: true });
  },
);

test.each([
  [{}, 1],
  [{ offensiveWords: 'hide' }, 1],
  [{ common: true }, 1],
  [{ sort: 'random' }, 0],
  [{ sort: 'random', offensiveWords: 'show' }, 1],
])('a search with %j lists %i of one', async (more, total) => {
  expect(await api.read('/v1/words', { pattern: 'RAPIST', ...more })).toMatchObject({
    total,
    hiddenCount: 1 - total,
    words: total === 0 ? [] : [{ word: 'RAPIST', sensitive: true }],
  });
});

test('a shuffle leaves out one that the house rules add', async () => {
  const query = { lexicon: 'twl06', pattern: 'SEXTING', extraWords: 'SEXTING' };
  expect((await api.read('/v1/words', query)).words).toMatchObject([{ sensitive: true }]);
  expect(await api.read('/v1/words', { ...query, sort: 'random' })).toMatchObject({
    total: 0,
    hiddenCount: 1,
  });
});

test('suggestions leave them out, and anagrams keep them', async () => {
  const details = (word, query?) => api.read(`/v1/words/${word}/details`, query);
  expect((await details('rapizt')).suggestions).not.toContain('RAPIST');
  expect((await details('rapizt', { offensiveWords: 'show' })).suggestions).toContain('RAPIST');
  expect((await details('tapirs', { offensiveWords: 'hide' })).anagrams).toContain('RAPIST');
});

test.each([
  ['easy', {}, false],
  ['medium', {}, false],
  ['easy', { offensiveWords: 'show' }, true],
  ['medium', { offensiveWords: 'show' }, true],
  ['hard', {}, true],
])('the %s computer with %j plays one: %s', async (level, more, plays) => {
  // Once its short words are banned, SEX is the only word of this rack.
  const body = { rack: 'SEX', bag: 0, level, seed: '1', houseRules: { bannedWords: ['ES', 'EX'] } };
  expect((await api.ask('/v1/moves/choose', { ...body, ...more })).move.includes('SEX')).toBe(
    plays,
  );
});
