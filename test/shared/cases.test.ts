import { useApi } from '../support/api';
import { expectCase } from '../support/cases';
import { readJsonLines } from '../support/shared-data';

const [released, fresh] = [useApi({ TILEJUDGE_LEXICON: 'csw07' }), useApi()];

describe.each([
  ['cases.jsonl', 58, released],
  ['released.jsonl', 181, released],
  ['disputes.jsonl', 17, released],
  ['languages.jsonl', 6, released],
  ['words.jsonl', 15, fresh],
  ['rulings.jsonl', 19, released],
])('%s', (file, count, api) => {
  const cases = readJsonLines(file);

  test('every case is run', () => {
    expect(cases).toHaveLength(count);
  });

  test.each(cases)('$name', (recorded) => expectCase(api, recorded));
});
