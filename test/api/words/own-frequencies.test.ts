import { writeLexicon } from '../../../src/lexicon/write';
import { lexiconFile } from '../../../src/paths';
import { expectProblem, useApi } from '../../support/api';
import { classic, sourceWords } from '../../support/fixtures';

/** Each is used once more than the one before it, so there are more counts than a search has sort keys. */
const words = sourceWords('twl06').filter((word) => word.length === 6);
const counts = Object.fromEntries(words.map((word, at) => [word, at + 1]));

const api = useApi({}, (dataDir) => {
  const { alphabet } = classic;
  const frequencies = { credit: 'Made up', counts, common: [] };
  writeLexicon(lexiconFile(dataDir, 'counted'), { name: 'counted', alphabet, words, frequencies });
  writeLexicon(lexiconFile(dataDir, 'plain'), { name: 'plain', alphabet, words: ['CAT'] });
});

test.each([0, 7500, 11_500, 15_000])(
  'a large corpus orders the page from %i exactly',
  async (offset) => {
    const page = await api.read('/v1/words', {
      lexicon: 'counted',
      sort: 'frequency',
      offset,
      limit: 500,
    });
    expect(page.words).toHaveLength(500);
    expect(page.words.map(({ word }) => word)).toEqual(
      words.toReversed().slice(offset, offset + 500),
    );
  },
);

test('a list without frequencies refuses to list common plays', async () => {
  const response = await api.get('/v1/moves/best?lexicon=plain&rack=CAT&common=true');
  expectProblem(response, 422, 'common', 'no word frequencies');
});
