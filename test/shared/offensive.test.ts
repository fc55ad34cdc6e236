import { useApi } from '../support/api';
import { readShared } from '../support/shared-data';

const api = useApi();
const { offensive, ordinary } = JSON.parse(readShared('offensive.json').toString());

const marked = async (words) =>
  (await api.ask('/v1/word-checks', { words })).results
    .filter((one) => one.offensive)
    .map(({ word }) => word);

test('at least 95% of the offensive sample is marked', async () => {
  expect(offensive).toHaveLength(143);
  expect((await marked(offensive)).length).toBeGreaterThanOrEqual(0.95 * offensive.length);
});

test('no ordinary word is marked', async () => {
  expect(ordinary).toHaveLength(16);
  expect(await marked(ordinary)).toEqual([]);
});
