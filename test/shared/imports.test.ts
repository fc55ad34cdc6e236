import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { variants } from '../support/fixtures';
import { tilejudge } from '../support/processes';
import { useScratch } from '../support/scratch';
import { readJsonLines, readShared } from '../support/shared-data';

const scratch = useScratch();
const index = readJsonLines('imports', 'index.jsonl');

/** What a refusal must name, and the option that then imports the file. */
const REFUSED = {
  'hooks-front-word-back.txt': ['--column 2', ['--column', '2']],
  'alphagram-then-word.txt': ['--column 2', ['--column', '2']],
  'answers-and-guesses.json': ['--column allowed', ['--column', 'answers,allowed']],
  'hunspell-en.dic': ['unmunch'],
};

test('every file is tried', () => {
  expect(index).toHaveLength(9);
});

test.each(index)(
  '$file is imported rightly or refused',
  async ({ file, args, words, mayRefuse }) => {
    const folder = scratch();
    writeFileSync(path.join(folder, file), readShared('imports', file));
    const lexicon = (...more) => tilejudge(['lexicon', ...more], { TILEJUDGE_DATA_DIR: folder });
    const run = (...more) =>
      lexicon('import', path.join(folder, file), '--id', 'x', ...args, ...more);
    const first = await run();
    if (first.code !== 0) {
      const [named, option] = REFUSED[file];
      expect([mayRefuse, first.stderr]).toEqual([true, expect.stringContaining(named)]);
      if (option) await run(...option);
    }
    expect((await lexicon('export', 'x')).stdout.split('\n').filter(Boolean)).toEqual(words ?? []);
  },
);

test('each language has the tiles that its description gives', () => {
  const sets = [...String(readShared('languages.md')).matchAll(/^- `(\w+)` \((\d+)\): (.*)$/gm)];
  expect(sets).toHaveLength(7);
  for (const [, id, total, described] of sets) {
    const { tiles, tileSet, layout } = variants.get(id);
    expect(
      tiles.map(({ letter, count, points }) => `${letter} ${count} ${points}`).join(', '),
    ).toBe(described);
    expect([tileSet.length, layout]).toEqual([Number(total), variants.get('classic').layout]);
  }
});
