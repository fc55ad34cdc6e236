import { Catalog } from '../../src/lexicon/catalog';
import { writeLexicon } from '../../src/lexicon/write';
import { lexiconFile } from '../../src/paths';
import { classic } from '../support/fixtures';
import { tilejudge } from '../support/processes';
import { useSandboxedApi } from '../support/sandboxed-api';

// This keeps the service in the moment before it next looks at its files.
beforeAll(() => jest.spyOn(Catalog.prototype, 'refreshInBackground').mockResolvedValue());

const api = useSandboxedApi({}, (dataDir) => {
  for (const id of ['sowpods', 'mine'])
    writeLexicon(lexiconFile(dataDir, id), { name: id, alphabet: classic.alphabet, words: ['QI'] });
});

test('a thread that had not opened a removed lexicon does not call it damaged', async () => {
  for (const id of ['sowpods', 'mine'])
    expect((await tilejudge(['--data-dir', api.dataDir, 'lexicon', 'remove', id])).code).toBe(0);
  // A simulation always runs on a background thread, and only the built-in list has a play for this rack.
  const simulate = (lexicon) =>
    api.post('/v1/moves/simulate', { rack: 'BEJKOUX', rollouts: 10, lexicon });
  expect(await simulate('sowpods')).toMatchObject({
    status: 200,
    text: expect.stringContaining('JUKEBOX'),
  });
  expect((await simulate('mine')).body.code).toBe('unknown-lexicon');
});
