import { codesOf, useApi } from '../support/api';
import { readJsonLines } from '../support/shared-data';

const api = useApi();
const cases = readJsonLines('cases.jsonl');

test('every case is run', () => {
  expect(cases).toHaveLength(58);
});

test.each(cases)('$name', async ({ method, path, body, status, expect: expected, violations }) => {
  const response = await api.send(method.toLowerCase(), path, body);
  expect(response.body).toMatchObject(expected);
  expect(response.status).toBe(status);
  if (violations) expect(codesOf(response.body)).toEqual(violations.toSorted());
});
