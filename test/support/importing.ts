import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Lexicon } from '../../src/lexicon/lexicon';
import { lexiconFile } from '../../src/paths';
import { tilejudge } from './processes';
import { useScratch } from './scratch';

/** A data directory of its own, with the `lexicon` command for it. */
export function useImports() {
  const scratch = useScratch();
  const dataDir = scratch();
  const lexicon = (...args) => tilejudge(['lexicon', ...args], { TILEJUDGE_DATA_DIR: dataDir });
  return {
    dataDir,
    lexicon,
    open: (id) => Lexicon.open(lexiconFile(dataDir, id)),
    fileOf(content, name = 'list.txt') {
      const file = path.join(scratch(), name);
      writeFileSync(file, content);
      return file;
    },
  };
}

/** The arguments of each command that a refusal shows. */
export const commandsIn = (stderr) =>
  [...stderr.matchAll(/^ {2}tilejudge lexicon (.*)/gm)].map(([, command]) =>
    command.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", '')),
  );
