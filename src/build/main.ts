// Builds what is stale. It runs from source, before anything is compiled.
import { createHash } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { inPackage } from '../paths';
import { node } from './run';

interface Step {
  readonly name: string;
  /** Files and folders whose content decides whether the step runs again. */
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  readonly run: () => void;
}

const STAMPS = inPackage('node_modules', '.cache', 'tilejudge');

const STEPS: readonly Step[] = [
  {
    name: 'routes',
    inputs: ['src/api/controllers', 'src/api/types', 'tsoa.json', 'package.json'],
    outputs: ['src/generated/routes.ts', 'src/generated/swagger.json'],
    run: () => node('node_modules/@tsoa/cli/dist/cli.js', 'spec-and-routes'),
  },
  {
    name: 'code',
    inputs: ['src', 'src/generated/routes.ts', 'tsconfig.json'],
    outputs: ['dist/cli.js'],
    run: () => {
      rmSync(inPackage('dist'), { recursive: true, force: true });
      node('node_modules/typescript/bin/tsc');
      chmodSync(inPackage('dist', 'cli.js'), 0o755);
    },
  },
  {
    name: 'lexicons',
    inputs: [
      'src/lexicon',
      'src/rules/alphabet.ts',
      'src/build/lexicons.ts',
      'src/build/word-sources.ts',
      'src/build/wordnet.ts',
      'src/build/inflections.ts',
      'data/sources',
    ],
    outputs: ['data/lexicons/sowpods.sqlite', 'data/lexicons/twl06.sqlite'],
    run: () => node('dist/build/lexicons.js'),
  },
  {
    name: 'document',
    inputs: ['src', 'src/generated/swagger.json', 'data/sources', 'data/variants'],
    outputs: ['openapi/openapi.json'],
    run: () => node('dist/build/openapi.js'),
  },
  {
    name: 'client',
    inputs: ['src/client', 'src/build/client.ts', 'openapi/openapi.json'],
    outputs: ['src/generated/schema.ts', 'dist/client/index.js'],
    run: () => node('dist/build/client.js'),
  },
  {
    name: 'page',
    inputs: ['src'],
    outputs: ['dist/web/main.js'],
    run: () => node('dist/build/web.js'),
  },
];

function filesUnder(entry: string): string[] {
  if (!statSync(entry).isDirectory()) return [entry];
  return readdirSync(entry)
    .filter((name) => name !== 'generated')
    .sort()
    .flatMap((name) => filesUnder(path.join(entry, name)));
}

function digest({ inputs }: Step): string {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesUnder(inPackage(input)))) {
    hash.update(path.relative(inPackage(), file)).update(readFileSync(file));
  }
  return hash.digest('hex');
}

mkdirSync(STAMPS, { recursive: true });
for (const step of STEPS) {
  const stamp = path.join(STAMPS, step.name);
  const current = digest(step);
  const built = [stamp, ...step.outputs.map((output) => inPackage(output))].every((file) =>
    existsSync(file),
  );
  if (built && readFileSync(stamp, 'utf8') === current) continue;
  console.error(`Building the ${step.name}`);
  rmSync(stamp, { force: true });
  step.run();
  writeFileSync(stamp, current);
}
