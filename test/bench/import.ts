// Times the import of a large list, and compares English lookups before and after it is installed.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readContext } from '../../dist/api/shared/context';
import { ruleOnWord } from '../../dist/api/words/look-up';
import { Catalog } from '../../dist/lexicon/catalog';
import { inPackage } from '../../dist/paths';
import { loadVariants } from '../../dist/server/variant-files';
import { meanMicros, measureYard, megabytes, printTable } from './measure';

const [file = '/usr/share/dict/polish', variant = 'polish'] = process.argv.slice(2);
const dataDir = mkdtempSync(path.join(tmpdir(), 'tilejudge-bench-'));
const REPORT = `data:text/javascript,process.on('exit',()=>console.log(JSON.stringify(process.resourceUsage())))`;

async function main() {
  const args = [
    'lexicon',
    'import',
    file,
    '--id',
    'large',
    '--variant',
    variant,
    '--data-dir',
    dataDir,
  ];
  const output = execFileSync(process.execPath, [
    '--import',
    REPORT,
    inPackage('dist', 'cli.js'),
    ...args,
  ]);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    String(output).trim().split('\n').at(-1),
  );
  const micros = userCPUTime + systemCPUTime;
  printTable(
    ['Import', 'CPU', 'Yards', 'Peak memory'],
    [
      [
        file,
        `${(micros / 1e6).toFixed(1)} s`,
        (micros / (await measureYard())).toFixed(0),
        megabytes(maxRSS * 1024),
      ],
    ],
  );

  const [without, beside] = [undefined, dataDir].map((folder) => ({
    catalog: new Catalog().refresh(folder),
    variants: loadVariants(),
  }));
  const words = without.catalog
    .find('twl06')
    .words()
    .filter((_, at) => at % 20 === 0);
  const time = (services) =>
    meanMicros(words, (word) => ruleOnWord(services, readContext(services, {}), word));
  const [before, after] = [time(without), time(beside)];
  printTable(
    ['English lookup', 'Without it', 'With it', 'Ratio'],
    [['µs', before.toFixed(2), after.toFixed(2), (after / before).toFixed(2)]],
  );
}

main().finally(() => rmSync(dataDir, { recursive: true }));
