import { createLocalClient } from 'tilejudge/local';
import { useApi, useStoppedClock } from '../support/api';
import { expectCase, expectSameLocally } from '../support/cases';
import { readJsonLines } from '../support/shared-data';

const [released, fresh] = [useApi({ TILEJUDGE_LEXICON: 'csw07' }), useApi()];
useStoppedClock();

describe.each([
  ['cases.jsonl', 58, released],
  ['released.jsonl', 185, released],
  ['disputes.jsonl', 17, released],
  ['languages.jsonl', 6, released],
  ['words.jsonl', 15, fresh],
  ['everyday.jsonl', 15, fresh],
  ['rulings.jsonl', 19, released],
  ['apps.jsonl', 7, released],
])('%s', (file, count, api) => {
  const cases = readJsonLines(file);

  test('every case is run', () => {
    expect(cases).toHaveLength(count);
  });

  test.each(cases)('$name', (recorded) => expectCase(api, recorded));

  test('the local client gives the same answers', async () => {
    const env = jest.replaceProperty(process, 'env', {
      TILEJUDGE_LEXICON: api === released ? 'csw07' : undefined,
    });
    const local = createLocalClient({ dataDir: api.dataDir });
    env.restore();
    // Only the API is local: the guide and the pages need a server.
    // How far a review gets in a set time differs from one run to the next.
    const comparable = cases.filter(
      ({ path }) => /^\/v1\/./.test(path) && !path.includes('milliseconds='),
    );
    for (const recorded of comparable) {
      // Without a seed, a new game differs each time.
      const isRandom = recorded.path.startsWith('/v1/games/start') && recorded.status === 200;
      const body = isRandom ? { seed: 'same', ...recorded.body } : recorded.body;
      await expectSameLocally(api, local, { ...recorded, body });
    }
    await local.close();
  });
});
