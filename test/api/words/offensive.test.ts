import { readdirSync } from 'node:fs';
import { englishDefinitions } from '../../../src/lexicon/english-definitions';
import { Lexicon } from '../../../src/lexicon/lexicon';
import { OFFENSIVE, RARE } from '../../../src/lexicon/marks';
import { isOffensiveSense } from '../../../src/lexicon/senses';
import { unfitWordsOf } from '../../../src/lexicon/unfit-words';
import { writeLexicon } from '../../../src/lexicon/write';
import { inPackage, lexiconFile } from '../../../src/paths';
import { useApi } from '../../support/api';
import { openLexicon, sourceWords, variants } from '../../support/fixtures';

/** Offensive words, then sensitive ones, then harmless ones that look like either. */
const OTHER_LANGUAGES = [
  [
    'french',
    'merde enculé pissa chieras déconnions',
    'suicide cocaïne',
    'mer culture pissenlit chien violons',
  ],
  [
    'spanish',
    'coño gilipollas cagaron jodieron',
    'suicidio orgasmos',
    'cono disputa computar folleto',
  ],
  ['german', 'scheiße Arschloch bumste angepisst', 'Selbstmord Kokain', 'Barsch Marsch Sexte'],
  ['dutch', 'klootzak lulde gezeken', 'zelfmoord orgasme', 'zak hoera verkneukelen'],
  ['catalan', 'collons cagava follaven', 'suïcidi fel·lació', 'coll foto follet'],
  ['norwegian', 'jævla horet runket', 'selvmord kokain', 'dagen pult negering'],
  ['polish', 'kurwa zajebisty srałem czarnuchami', 'samobójstwo kokaina', 'kura słuchać ciotka'],
].map(([id, ...lists]) => [id, ...lists.map((list) => list.split(' '))]);

const api = useApi({}, (dataDir) => {
  for (const [id, ...lists] of OTHER_LANGUAGES) {
    const { alphabet, language } = variants.get(id);
    const words = lists.flat().map((word) => alphabet.fold(word));
    writeLexicon(lexiconFile(dataDir, id), { name: id, variant: id, language, alphabet, words });
  }
});
const hiding = useApi({ TILEJUDGE_OFFENSIVE_WORDS: 'Hide' });
const wordsOf = async (service, query) =>
  (await service.read('/v1/words', query)).words.map(({ word }) => word);
const marks = async (words, more = {}) =>
  (await api.ask('/v1/word-checks', { words, ...more })).results.map(({ offensive }) => offensive);

test('slurs and obscenities are marked with their inflections and compounds, valid or not', async () => {
  const words = [
    'faggots',
    'wog',
    'darkies',
    'bullshitting',
    'motherfuckers',
    'wankiest',
    'gobshite',
  ];
  expect(await marks(words)).toEqual(words.map(() => true));
});

test('ordinary words that hold such letters, or have one such sense, are not', async () => {
  const words = `taco queen cracker niggardly snigger shitake mishit swank debugger inspissate
    arsenal cutwater negroni squawk cocktail scrape spice raccoon dark homogeneous jewel`.split(
    /\s+/,
  );
  expect(await marks(words)).toEqual(words.map(() => false));
});

test.each(OTHER_LANGUAGES)(
  'an imported %s list has its own',
  async (lexicon, bad, sensitive, good) => {
    const { results } = await api.ask('/v1/word-checks', {
      words: [...bad, ...sensitive, ...good],
      lexicon,
    });
    expect(results).toMatchObject([
      ...bad.map(() => ({ offensive: true, sensitive: false })),
      ...sensitive.map(() => ({ offensive: false, sensitive: true })),
      ...good.map(() => ({ offensive: false, sensitive: false })),
    ]);
    expect(await wordsOf(api, { lexicon, offensiveWords: 'hide' })).toHaveLength(
      sensitive.length + good.length,
    );
    expect(await wordsOf(api, { lexicon, sort: 'random' })).toHaveLength(good.length);
  },
);

test('each built-in language has a list, and a language with none marks nothing', () => {
  const languages = new Set(
    [...variants.values()].map(({ language }) => `${language.toLowerCase()}.txt`),
  );
  expect(readdirSync(inPackage('data', 'offensive')).sort()).toEqual(
    [...languages, 'README.md'].sort(),
  );
  expect(readdirSync(inPackage('data', 'sensitive')).sort()).toEqual([...languages].sort());
  const alphabet = Lexicon.open(lexiconFile(api.dataDir, 'dutch')).alphabet;
  expect(unfitWordsOf({ alphabet, language: '../README' }).marksOf('SHIT')).toBe(0);
});

test('a search marks exactly the words that a lookup does', () => {
  const lexicon = openLexicon('csw07');
  const { marks } = lexicon.loaded().words;
  const words = sourceWords('csw07').sort();
  expect(
    words.filter((word, id) => (marks[id] & ~RARE) !== lexicon.unfitWords.marksOf(word)),
  ).toEqual([]);
});

test.each(['sowpods', 'twl', 'csw07', 'twl06'])(
  'a word of %s that is defined only as a slur is hidden',
  (id) => {
    const lexicon = openLexicon(id);
    const onlySlurs = sourceWords(id).filter((word) => {
      const senses = englishDefinitions().sensesOf(word);
      return senses.length > 0 && senses.every(isOffensiveSense);
    });
    expect(onlySlurs.length).toBeGreaterThan(200);
    expect(onlySlurs.filter((word) => lexicon.unfitWords.marksOf(word) !== OFFENSIVE)).toEqual([]);
  },
);

test('GREASER, POOF, WOPPED and LIMEYS are hidden', async () => {
  expect(await marks(['greaser', 'poof', 'wopped', 'limeys'])).toEqual([true, true, true, true]);
});

test('an offensive sense of an ordinary word is left out when words are hidden, with its credit', async () => {
  const texts = ({ definitions }) => definitions.map(({ text }) => text).join();
  const [shown, hidden] = [api, hiding].map((service) => service.read('/v1/words/taco/details'));
  expect(texts(await shown)).toMatch(/tortilla.*Mexican descent/);
  expect(texts(await hidden)).toMatch('tortilla');
  expect(texts(await hidden)).not.toMatch('Mexican descent');
  for (const more of [{ offensiveWords: 'hide' }, { common: true }, { sort: 'random' }]) {
    const { words } = await api.read('/v1/words', {
      pattern: 'SPADE',
      include: 'definitions',
      ...more,
    });
    expect(texts(words[0])).toMatch(/dig/);
    expect(texts(words[0])).not.toMatch('slur');
  }
  const slur = await hiding.read('/v1/words/wetback/details');
  expect([slur.definitions, slur.definitionSource]).toEqual([[], undefined]);
});

test('a search says how many words it left out', async () => {
  // F?CK fits FECK and one other word.
  const query = { pattern: 'F?CK', format: 'text' };
  expect((await hiding.get('/v1/words', query)).text).toMatch(
    /^1 word\.\n.*FECK.*\nLeft out.*: 1 word\./,
  );
  expect((await api.get('/v1/words', query)).text).not.toMatch('Left out');
});

test.each([
  [{}, true, false],
  [{ common: true }, false, false],
  [{ sort: 'random', seed: 'a' }, false, false],
  [{ common: true, offensiveWords: 'show' }, true, true],
  [{ offensiveWords: 'hide' }, false, false],
])(
  'the finder with %j shows them: %s, and if the operator hides them: %s',
  async (more, usually, ifHidden) => {
    const shows = async (service) =>
      (await wordsOf(service, { letters: 'SHIT', ...more })).includes('SHIT');
    expect([await shows(api), await shows(hiding)]).toEqual([usually, ifHidden]);
  },
);

test('a word of the day is never one', async () => {
  const query = { common: true, sort: 'random', seed: '2028-02-22', maxLength: 4, limit: 1000 };
  for (const offset of [0, 1000, 2000])
    expect(
      (await api.read('/v1/words', { ...query, offset })).words.filter((one) => one.offensive),
    ).toEqual([]);
});

test('details hide them in suggestions always, and among the other neighbours when asked', async () => {
  const details = (word, query?) => api.read(`/v1/words/${word}/details`, query);
  expect((await details('shiq')).suggestions).not.toContain('SHIT');
  expect((await details('shiq', { offensiveWords: 'show' })).suggestions).toContain('SHIT');
  const mentions = ({ frontHooks, extensions, oneLetterMore }) => [
    frontHooks.includes('S'),
    extensions.includes('SHIT'),
    oneLetterMore.includes('SHIT'),
  ];
  expect(mentions(await details('hit'))).toEqual([true, true, true]);
  expect(mentions(await details('hit', { offensiveWords: 'hide' }))).toEqual([false, false, false]);
  expect(mentions(await hiding.read('/v1/words/hit/details'))).toEqual([false, false, false]);
  const { words } = await hiding.read('/v1/words', { pattern: 'HIT', include: 'hooks' });
  expect(words[0].frontHooks).not.toContain('S');
});

test('no ruling changes', async () => {
  expect(await hiding.read('/v1/words/shit')).toMatchObject({ valid: true, offensive: true });
  expect((await hiding.ask('/v1/moves/check', { move: '8H SHIT' })).legal).toBe(true);
  expect((await hiding.ask('/v1/challenges', { words: ['shit'] })).playRemoved).toBe(false);
});

test('best plays show them unless asked not to', async () => {
  const best = async (service, more = {}) =>
    (await service.ask('/v1/moves/best', { rack: 'FUCKVVW', limit: 1, ...more })).moves[0]?.move ??
    '';
  expect(await best(api)).toMatch('FUCK');
  expect(await best(api, { offensiveWords: 'hide' })).not.toMatch('FUCK');
  expect(await best(hiding)).not.toMatch('FUCK');
  expect(await best(hiding, { offensiveWords: 'show' })).toMatch('FUCK');
});

test.each(['easy', 'medium', 'hard'])(
  'the %s opponent plays none unless told that it may',
  async (level) => {
    const choose = async (more) =>
      (await api.ask('/v1/moves/choose', { rack: 'FUCKVVW', bag: 0, level, seed: '1', ...more }))
        .move;
    expect(await choose({})).not.toMatch('FUCK');
    expect(await choose({ offensiveWords: 'show' })).toMatch('FUCK');
  },
);

test('a review recommends none if they are hidden', async () => {
  const best = async (query) =>
    JSON.stringify(
      (await api.ask(`/v1/games/review${query}`, '>a: FUCKERS 8H US +4 4')).turns[0].best,
    );
  expect(await best('')).toMatch('FUCKERS');
  expect(await best('?offensiveWords=hide')).not.toMatch('FUCK');
});
