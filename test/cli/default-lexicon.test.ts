import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeLexicon } from '../../src/lexicon/write';
import { inPackage, lexiconFile, lexiconFolder } from '../../src/paths';
import { useApi } from '../support/api';
import { classic, sourceWords, variants } from '../support/fixtures';
import { eventually, tilejudge } from '../support/processes';
import { audit } from '../support/records';
import { useScratch } from '../support/scratch';

const scratch = useScratch();

function fileOf(words) {
  const file = path.join(scratch(), 'list.txt');
  writeFileSync(file, words.join('\n'));
  return file;
}

function install(dataDir, id, words, { alphabet, language, id: variant } = classic) {
  writeLexicon(lexiconFile(dataDir, id), { name: id, variant, language, alphabet, words });
}

describe('an import', () => {
  const api = useApi();
  const lexicon = async (...args) => {
    const { code, stdout, stderr } = await tilejudge(['lexicon', ...args], {
      TILEJUDGE_DATA_DIR: api.dataDir,
    });
    expect([code, code === 0 ? '' : stderr]).toEqual([0, '']);
    return stdout;
  };
  const judge = async (query = {}) => (await api.read('/v1/words/qi', query)).lexicon;
  const served = (id, wordCount) =>
    eventually(async () =>
      (await api.read('/v1/lexicons')).lexicons.find(
        (one) => one.id === id && one.wordCount === wordCount,
      ),
    );

  test('as sowpods makes the service current, with definitions, until it is removed', async () => {
    const words = ['ZEBRA', 'THAT', 'SHIT', 'CAT', 'DOG', 'JOEMI', 'MEMETIC', 'BLOGOSPHERES'];
    expect(await lexicon('import', fileOf(words), '--id', 'sowpods')).toMatch(
      'Replaced sowpods: 8 words',
    );
    await served('sowpods', 8);
    expect((await api.read('/v1/words/joemi')).valid).toBe(true);
    expect(await api.read('/v1/words/zebra/details')).toMatchObject({
      common: true,
      definitions: [{ source: 'WordNet 3.1' }],
    });
    expect((await api.read('/v1/words/shit/details')).definitions.at(-1).labels).toContain(
      'offensive',
    );
    expect(await api.read('/v1/words/horse/details')).toMatchObject({
      valid: false,
      definitions: [],
      notes: [],
    });
    expect((await api.read('/v1/moves/best?rack=JOEMI&count=true')).total).toBe(10);

    expect(await lexicon('remove', 'sowpods')).toMatch('serves again');
    await served('sowpods', 268_669);
    expect((await api.read('/v1/words/joemi')).valid).toBe(false);
  });

  test('of a known edition is named by its checksum, unless it is given a name', async () => {
    const file = fileOf(sourceWords('twl06'));
    expect(await lexicon('import', file, '--id', 'mine')).toMatch('checksum is that of TWL06');
    expect(await served('mine', 178_691)).toMatchObject({
      name: expect.stringMatching(/^TWL06 /),
      isDefault: false,
    });
    await lexicon('remove', 'mine');
  });

  test('changes an English default only with --default, and not that of naspa', async () => {
    expect(await lexicon('import', fileOf(['QI']), '--id', 'aaa')).toMatch('is still sowpods');
    await served('aaa', 1);
    expect(await judge()).toBe('sowpods');
    expect(await lexicon('import', fileOf(['QI', 'ZA']), '--id', 'club', '--default')).toMatch(
      'It is the default English',
    );
    await served('club', 2);
    expect([
      await judge(),
      await judge({ rules: 'naspa' }),
      await judge({ rules: 'wespa' }),
    ]).toEqual(['club', 'twl', 'sowpods']);
    await lexicon('import', fileOf(['QI', 'ZA', 'ZO']), '--id', 'club');
    expect((await served('club', 3)).isDefault).toBe(true);
    await lexicon('remove', 'club');
    await eventually(async () => (await judge()) === 'sowpods');
  });

  test("changes another language's default only with --default, however the ids sort", async () => {
    const french = { variant: 'french' };
    await lexicon('import', fileOf(['CHAT', 'CHIEN']), '--id', 'fr', '--variant', 'french');
    await lexicon('import', '--from', 'fr', '--without', fileOf(['CHIEN']), '--id', 'family');
    await served('family', 1);
    expect(await judge(french)).toBe('fr');
    await lexicon(
      'import',
      fileOf(['CHAT', 'LOUP', 'OURS']),
      '--id',
      'zoo',
      '--variant',
      'french',
      '--default',
    );
    await served('zoo', 3);
    expect(await judge(french)).toBe('zoo');
  });
});

describe('TILEJUDGE_LEXICON', () => {
  const api = useApi({ TILEJUDGE_LEXICON: 'FR' }, (dataDir) => {
    for (const id of ['aaa', 'fr']) install(dataDir, id, ['WOK'], variants.get('french'));
  });

  test("brings its language's tiles, on every thread", async () => {
    // In French, W and K are worth 10 each.
    expect(await api.read('/v1/words/wok')).toMatchObject({ lexicon: 'fr', points: 21 });
    expect((await api.read('/v1/moves/best?rack=WOK&limit=200')).moves[0].score).toBe(42);
    expect(await audit(api, '>a: WOK 8H WOK +42 42')).toMatchObject({
      variant: 'french',
      discrepancies: [],
    });
    expect((await api.read('/v1/variants')).defaultVariant).toBe('french');
    expect((await api.read('/v1/rules')).rules[0].lexicon).toBe('fr');
  });

  test('gives way to an English list, variant or record', async () => {
    for (const query of [{ lexicon: 'sowpods' }, { variant: 'classic' }])
      expect(await api.read('/v1/words/wok', query)).toMatchObject({
        lexicon: 'sowpods',
        points: 10,
      });
    expect(await audit(api, '#lexicon CSW19\n>a: WOK 8H WOK +20 20')).toMatchObject({
      variant: 'classic',
      lexicon: 'sowpods',
    });
  });

  test('stops start-up if it is not installed', async () => {
    const settings = { TILEJUDGE_LEXICON: 'csw24', TILEJUDGE_DATA_DIR: scratch(), PORT: '0' };
    expect(await tilejudge(['serve'], settings)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(
        /TILEJUDGE_LEXICON must be an installed lexicon \(sowpods.*not "csw24"/,
      ),
    });
  });
});

describe('files that were stored before', () => {
  const api = useApi({}, (dataDir) => {
    mkdirSync(lexiconFolder(dataDir));
    copyFileSync(inPackage('data', 'lexicons', 'csw07.sqlite'), lexiconFile(dataDir, 'collins'));
    install(dataDir, 'csw07', ['GLORP']);
    install(dataDir, 'twl06', ['GLORP']);
  });

  test('win as csw07, but never as twl06', async () => {
    expect((await api.read('/v1/words/glorp')).validIn).toEqual(['csw07']);
    const { lexicons, damaged } = await api.read('/v1/lexicons');
    expect(lexicons.find(({ id }) => id === 'csw07')).not.toHaveProperty('supersededBy');
    expect(damaged).toMatchObject([{ id: 'twl06' }]);
  });

  test('serve a record that names their edition, whatever their id', async () => {
    expect(await audit(api, '#lexicon CSW2007\n>a: CAT 8H CAT +10 10')).toMatchObject({
      lexicon: 'collins',
      notes: [],
    });
  });
});
