import { writeLexicon } from '../../../src/lexicon/write';
import { packGame, unpackGame } from '../../../src/notation/game-envelope';
import { lexiconFile } from '../../../src/paths';
import { expectProblem, useApi } from '../../support/api';
import { classic, variants } from '../../support/fixtures';
import { audit } from '../../support/records';

const api = useApi();
const french = useApi({ TILEJUDGE_LEXICON: 'fr' }, (dataDir) => {
  const { alphabet, language } = variants.get('french');
  writeLexicon(lexiconFile(dataDir, 'fr'), {
    name: 'fr',
    variant: 'french',
    language,
    alphabet,
    words: ['WU'],
  });
  writeLexicon(lexiconFile(dataDir, 'us'), {
    name: 'Ours',
    alphabet: classic.alphabet,
    words: ['ZO'],
  });
});
const british = useApi({ TILEJUDGE_LEXICON: 'Collins' });

describe('a list by its usual name', () => {
  test.each([
    ...['collins', 'CSW', 'uk', 'International'].map((name) => [name, 'sowpods']),
    ...['nwl', 'NASPA', 'us', 'american'].map((name) => [name, 'twl']),
  ])('%s is %s', async (name, lexicon) => {
    expect(await api.read('/v1/words/zo', { lexicon: name })).toMatchObject({
      lexicon,
      valid: lexicon === 'sowpods',
    });
    const { lexicons } = await api.read('/v1/lexicons');
    expect(lexicons.find(({ id }) => id === lexicon).aliases).toContain(name.toLowerCase());
  });

  test('gives way to a list with that id', async () => {
    expect((await french.read('/v1/words/zo?lexicon=us')).lexiconName).toBe('Ours');
  });

  test('brings the English tiles, whatever the default ones are', async () => {
    // W is worth 4 in English and 10 in French.
    expect((await french.read('/v1/words/wo?lexicon=uk')).points).toBe(4 + 1);
  });

  test('does not stand in for the removed list of a saved game', async () => {
    const started = await api.ask('/v1/games/start', { players: ['Ann', 'Bo'] });
    const game = packGame({ ...unpackGame(started.game), lexicon: 'us' });
    const response = await api.post('/v1/games/turn', { game, player: 'Ann', resign: true });
    expectProblem(response, 422, 'game', 'no longer installed');
  });
});

describe('Words With Friends', () => {
  test('is judged by twl, with a note', async () => {
    const judged = { lexicon: 'twl', noteCodes: ['own-list-differs'] };
    expect(await api.read('/v1/words/zo?variant=wwf')).toMatchObject({ ...judged, valid: false });
    expect(await api.read('/v1/moves/check?variant=wwf&move=8H+ZO')).toMatchObject({
      ...judged,
      legal: false,
    });
    expect(await api.ask('/v1/games/start', { variant: 'wwf', players: ['A', 'B'] })).toMatchObject(
      judged,
    );
    expect(await audit(api, '>a: OZ 8H ZO +11 11', '?variant=wwf')).toMatchObject(judged);
  });

  test.each([
    ['the request', api, '&lexicon=sowpods'],
    ['its rules', api, '&rules=wespa'],
    ['the operator', british, ''],
  ])('unless %s chose a list', async (_, service, query) => {
    expect(await service.read(`/v1/words/zo?variant=wwf${query}`)).toMatchObject({
      lexicon: 'sowpods',
      valid: true,
      notes: [],
    });
  });
});
