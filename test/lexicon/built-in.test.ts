import { createHash } from 'node:crypto';
import Database from 'better-sqlite3';
import { Catalog } from '../../src/lexicon/catalog';
import { LOOKUPS } from '../../src/lexicon/format';
import { inPackage } from '../../src/paths';

describe.each([
  ['sowpods', 268_669, '851d04ef9724a41c758404d7375a685a79beb37e070771e61158d64fa150071b'],
  ['twl', 181_746, '28dd9eb0e7432c12b957d31befc6b2b804d55720f0c848b22dd404fb8f110e2e'],
  ['csw07', 267_751, '8fa1b8384c6121b2cd16697f68c46569570b788204ca2633a79b2b61ef71886b'],
  ['twl06', 178_691, '576f29fa16c7ee47621300c877b5ce338beeb5d34fff1d289ed37310522bfee8'],
])('the file of %s', (id, count, checksum) => {
  const database = new Database(inPackage('data', 'lexicons', `${id}.sqlite`), { readonly: true });
  afterAll(() => database.close());

  test('holds exactly the published list', () => {
    const words = database.prepare('SELECT word FROM words').pluck().all().sort();
    expect(words).toHaveLength(count);
    expect(
      createHash('sha256')
        .update(`${words.join('\n')}\n`)
        .digest('hex'),
    ).toBe(checksum);
  });

  test.each(Object.entries(LOOKUPS))('answers the lookup "%s" by an index', (_, sql) => {
    const steps = database
      .prepare(`EXPLAIN QUERY PLAN ${sql}`)
      .all('[]')
      .map(({ detail }) => detail);
    expect(steps).toContainEqual(
      expect.stringMatching(/^SEARCH \w+ .*USING (PRIMARY KEY|(COVERING )?INDEX)/),
    );
    // Only the caller's own list may be scanned.
    expect(
      steps.filter((step) => /SCAN|TEMP B-TREE/.test(step) && !step.includes('VIRTUAL TABLE')),
    ).toEqual([]);
  });
});

test.each([
  ['csw07', 'sowpods'],
  ['twl06', 'twl'],
])('%s, answered through the graph of %s, has exactly the words of its own file', (id, later) => {
  const catalog = new Catalog().refresh(undefined, 'graph');
  const [old, successor] = [catalog.find(id), catalog.find(later)];
  expect([old.isGraphLoaded, old.successor.lexicon.id]).toEqual([false, later]);
  const own = new Set(old.words());
  expect([...own, ...successor.words()].filter((word) => old.has(word) !== own.has(word))).toEqual(
    [],
  );
  catalog.close();
});
