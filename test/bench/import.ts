// Times the import of a large list and of a gigabyte of Wiktionary, and compares English lookups
// before and after the list is installed.
import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readContext } from '../../dist/api/shared/readers/context';
import { ruleOnWord } from '../../dist/api/words/look-up';
import { Catalog } from '../../dist/lexicon/catalog';
import { inPackage } from '../../dist/paths';
import { loadVariants } from '../../dist/server/variant-files';
import { meanMicros, measureYard, megabytes, printTable } from './measure';

const [file = '/usr/share/dict/polish', variant = 'polish'] = process.argv.slice(2);
const dataDir = mkdtempSync(path.join(tmpdir(), 'tilejudge-bench-'));
const SAMPLES = path.join(
  process.env.SHARED_DATA ?? inPackage('..', 'shared', 'data'),
  'wiktionary',
);
const REPORT = `data:text/javascript,process.on('exit',()=>console.log(JSON.stringify(process.resourceUsage())))`;

/** A row of the table: the cost of one import, in a process of its own. */
async function measureImport(title, ...args) {
  const command = [
    inPackage('dist', 'cli.js'),
    'lexicon',
    'import',
    ...args,
    '--data-dir',
    dataDir,
  ];
  const output = execFileSync(process.execPath, ['--import', REPORT, ...command]);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(
    String(output).trim().split('\n').at(-1),
  );
  const micros = userCPUTime + systemCPUTime;
  const yards = micros / (await measureYard());
  return [title, `${(micros / 1e6).toFixed(1)} s`, yards.toFixed(0), megabytes(maxRSS * 1024)];
}

async function measureWiktionary() {
  if (!existsSync(SAMPLES)) return [];
  const samples = Buffer.concat(
    readdirSync(SAMPLES).map((name) => readFileSync(path.join(SAMPLES, name))),
  );
  const large = path.join(dataDir, 'wiktionary.jsonl');
  for (let size = 0; size < 1e9; size += samples.length) appendFileSync(large, samples);
  const copy = ['--from', 'sowpods', '--id', 'copy', '--dry-run'];
  return [
    await measureImport('A copy of sowpods', ...copy),
    await measureImport('The same with 1 GB of Wiktionary', ...copy, '--definitions', large),
  ];
}

async function main() {
  printTable(
    ['Import', 'CPU', 'Yards', 'Peak memory'],
    [
      ...(await measureWiktionary()),
      await measureImport(file, file, '--id', 'large', '--variant', variant),
    ],
  );

  const [without, beside] = [undefined, dataDir].map((folder) => ({
    catalog: new Catalog().refresh(folder),
    variants: loadVariants(),
    defaults: {},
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
