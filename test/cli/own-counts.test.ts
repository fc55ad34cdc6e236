import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { useApi } from '../support/api';
import { tilejudge } from '../support/processes';
import { useScratch } from '../support/scratch';

const scratch = useScratch();
const api = useApi({}, async (dataDir) => {
  const [list, counts] = ['list.txt', 'counts.txt'].map((name) => path.join(scratch(), name));
  writeFileSync(list, 'CALLE\nPERRO\nZUECO\n');
  // The word that is not in the list is part of the 4,000 that were counted.
  writeFileSync(counts, 'de 3890\ncalle 100\nperro 10\n');
  const importing = ['lexicon', 'import', '--variant', 'spanish', '--data-dir', dataDir];
  await tilejudge([...importing, list, '--id', 'es', '--frequencies', counts]);
  await tilejudge([...importing, '--from', 'es', '--id', 'copy']);
});

test.each(['es', 'copy'])('%s gives the uses in a million of its own counts', async (lexicon) => {
  const query = { lexicon, sort: 'frequency', include: 'frequency' };
  const { words } = await api.read('/v1/words', query);
  expect(words.map(({ frequency }) => frequency)).toEqual([25_000, 2500, undefined]);
});
