import Database from 'better-sqlite3';
import { englishDefinitions } from '../../../src/lexicon/english-definitions';
import { LATER_WORDS } from '../../../src/lexicon/later-editions';
import { BUILT_IN_DATA, englishDefinitionsFile } from '../../../src/paths';
import { useApi } from '../../support/api';
import { openLexicon, sourceWords } from '../../support/fixtures';

const api = useApi();
const details = (word, query?) => api.read(`/v1/words/${word}/details`, query);
const WRITTEN = 'Tilejudge, model-written';

describe('definitions', () => {
  test.each([
    ['zebras', ['ZEBRA']],
    ['mice', ['MOUSE']],
    ['hoped', ['HOPE']],
    ['hopped', ['HOP']],
    ['singed', ['SINGE']],
    ['happiest', ['HAPPY']],
    ['seed', ['SEED']],
    ['offer', ['OFFER']],
  ])('define %s by %j, and credit WordNet', async (word, lemmas) => {
    const { definitions, definitionSource } = await details(word);
    expect([...new Set(definitions.map(({ lemma }) => lemma))]).toEqual(lemmas);
    expect(definitionSource).toMatch(/WordNet.*Princeton University/);
  });

  test('define a word by its playable sense, not by a name', async () => {
    expect((await details('japan')).definitions[0].text).toMatch('lacquer');
  });

  test.each([
    ['sowpods', 127 + 1351],
    ['twl', 107 + 1085],
    ['csw07', 124 + 1292],
    ['twl06', 101 + 1015],
  ])('cover every word of two and three letters in %s', async (lexicon, count) => {
    const page = async (offset) =>
      (
        await api.read('/v1/words', {
          lexicon,
          maxLength: 3,
          include: 'definitions',
          limit: 1000,
          offset,
        })
      ).words;
    const words = [...(await page(0)), ...(await page(1000))];
    expect(words).toHaveLength(count);
    expect(words.filter(({ definitions }) => definitions.length === 0)).toEqual([]);
  });

  test.each([
    ['HIS', /him/],
    ['AT', /place/],
    ['HM', /thought|thinking|doubt|hesitat/],
    ['MM', /agree|pleasure|enjoy/],
    ['ZA', /pizza/],
    ['XU', /Vietnam/],
    ['ZAX', /slate/],
  ])('lead, for %s, with its own meaning, marked as model-written', async (word, meaning) => {
    const { definitions, definitionSource } = await details(word);
    expect(definitions[0]).toMatchObject({
      lemma: word,
      text: expect.stringMatching(meaning),
      source: WRITTEN,
    });
    expect(definitionSource).toMatch(WRITTEN);
    expect((await api.get(`/v1/words/${word}/details?format=text`)).text).toMatch('model-written)');
  });

  test.each(['GLASSES', 'NEWS', 'BUILDING', 'BETTER', 'SAW', 'LEFT'])(
    'lead, for %s, with its own meaning, not that of a shorter word',
    async (word) => {
      expect((await details(word)).definitions[0].lemma).toBe(word);
    },
  );

  test.each(['sowpods', 'twl'])(
    'cover each common word of %s, and each with a Q and no U',
    (id) => {
      const lexicon = openLexicon(id);
      const wanted = sourceWords(id).filter(
        (word) => lexicon.isCommon(word) || /^[^U]*Q[^U]*$/.test(word),
      );
      expect(wanted.length).toBeGreaterThan(45_000);
      expect(wanted.filter((word) => lexicon.senses(word).length === 0)).toEqual([]);
    },
  );

  test.each([
    ['TACO', /tortilla/],
    ['FOUND', /come upon|set up/],
    ['GOES', /move|change location/],
    ['BECAUSE', /reason/],
    ['QUEEN', /sovereign|ruler|rules/],
    ['DONKEY', /beast of burden|animal/],
    ['DONKEYS', /beast of burden|animal/],
    ['TIGER', /feline|cat/],
    ['AIRLINE', /flights|company/],
    ['AIRLINES', /flights|company/],
    ['ONLINE', /internet|network/],
    // WordNet has the animal sixth, past the limit of five.
    ['BEAVER', /rodent/],
    ['BEAVERS', /rodent/],
    ['BANK', /financial|money/],
    ['BANKED', /bank account|money/],
    ['EMOJI', /picture|image|icon|symbol/],
    ['SELFIES', /photo/],
  ])('put the usual sense of %s first', async (word, meaning) => {
    expect((await details(word)).definitions[0].text).toMatch(meaning);
  });

  test.each(['AUTISM', 'AUTISTIC'])('have no hurtful sense of %s', async (word) => {
    const texts = (await details(word)).definitions.map(({ text }) => text).join();
    expect(texts).toMatch(/autism|development/);
    expect(texts).not.toMatch(/abnormal|absorption with the self/);
  });

  test('cover nearly every word that a later edition added', () => {
    const added = [...LATER_WORDS.values()].flatMap((later) => [...later.added]);
    const lacking = added.filter((word) => !englishDefinitions().defines(word));
    expect(added.length).toBeGreaterThan(4000);
    expect(lacking.length).toBeLessThan(0.01 * added.length);
  });

  test('label as offensive each sense that has an obscenity in it, or calls itself a slur', () => {
    const database = new Database(englishDefinitionsFile(BUILT_IN_DATA), { readonly: true });
    const unlabelled = database
      .prepare("SELECT lemma, text FROM senses WHERE labels NOT LIKE '%offensive%'")
      .all();
    database.close();
    const coarse =
      /fuck|\bshit\b|\bcunt|\bnigger|^\(ethnic slur|^an? slur|^(?:an? )?(?:offensive|obscene|vulgar) (?:term|name|word|slang)s? for/i;
    expect(unlabelled.length).toBeGreaterThan(100_000);
    expect(unlabelled.filter(({ text }) => coarse.test(text))).toEqual([]);
  });

  test('put offensive senses last, and give none twice', () => {
    const lexicon = openLexicon('sowpods');
    const misordered = sourceWords('sowpods').filter((word) => {
      const senses = word.length <= 6 ? lexicon.senses(word) : [];
      const marks = senses.map(({ labels }) => Number(labels.includes('offensive'))).join('');
      return marks.includes('10') || new Set(senses.map(({ text }) => text)).size < senses.length;
    });
    expect(misordered).toEqual([]);
    expect(lexicon.senses('TACO').at(-1).labels).toContain('offensive');
  });

  test.each([
    ['QINS', 'QIN'],
    ['CARPOOLED', 'CARPOOL'],
    ['QWERTIES', 'QWERTY'],
    ['AAHING', 'AAH'],
    ['DEEJAYED', 'DEEJAY'],
  ])('lead from %s to %s', async (word, lemma) => {
    expect((await details(word)).definitions[0].lemma).toBe(lemma);
  });

  test.each(['TELLIN', 'BEIN', 'PICKIN', 'HORS', 'TAKIN'])(
    'do not call %s common',
    async (word) => {
      expect((await details(word)).common).toBe(false);
    },
  );

  test('credit only the sources that the answer uses', async () => {
    expect((await details('zebra')).definitionSource).not.toMatch(WRITTEN);
    expect((await details('za')).definitionSource).not.toMatch('WordNet');
  });

  test.each([
    ...[
      'SNAFU',
      'TOSSER',
      'CUM',
      'NEGRO',
      'MULATTO',
      'RETARD',
      'CRIPPLE',
      'SPASTIC',
      'NEGROES',
      'RETARDS',
    ].map((word) => [word, 'offensive']),
    ['SHIT', 'obscenity'],
    ['SHIT', 'offensive'],
  ])('label a sense of %s as %s', async (word, label) => {
    expect(
      (await details(word, { lexicon: 'csw07' })).definitions.flatMap(({ labels }) => labels),
    ).toContain(label);
  });

  test('leave the harmless senses of such a word unlabelled', async () => {
    const { definitions } = await details('retard');
    expect(definitions.find(({ partOfSpeech }) => partOfSpeech === 'verb').labels).toEqual([]);
  });
});
