import { useApi } from '../support/api';
import { expectCase } from '../support/cases';
import { readJsonLines } from '../support/shared-data';

const api = useApi();
const cases = readJsonLines('finder.jsonl');

test('every case is run', () => {
  expect(cases).toHaveLength(8);
});

test.each(cases)('$name', (recorded) => expectCase(api, recorded));
