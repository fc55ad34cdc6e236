import { useApi } from '../support/api';
import { expectCase } from '../support/cases';
import { readJsonLines } from '../support/shared-data';

const api = useApi();

describe.each([
  ['cases.jsonl', 58],
  ['released.jsonl', 167],
  ['disputes.jsonl', 19],
  ['languages.jsonl', 6],
])('%s', (file, count) => {
  const cases = readJsonLines(file);

  test('every case is run', () => {
    expect(cases).toHaveLength(count);
  });

  test.each(cases)('$name', (recorded) => expectCase(api, recorded));
});
