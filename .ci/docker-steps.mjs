// Follows the Dockerfile without a Docker engine: each stage is a temporary folder,
// and the base image is a Node of the same major version, from conda-forge.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { checkServes } from './serving.mjs';

/** `.ci/run` passes a copy, because it builds the checkout meanwhile. */
const [document = 'openapi/openapi.json'] = process.argv.slice(2);

const NOBODY = 65534;
const ignored = readFileSync('.dockerignore', 'utf8').split('\n');
const instructions = readFileSync('Dockerfile', 'utf8')
  .replaceAll('\\\n', ' ')
  .split('\n')
  .filter((line) => /^[A-Z]/.test(line))
  .map((line) => /^(\w+) (.*)$/.exec(line).slice(1));

const scratch = mkdtempSync(path.join(tmpdir(), 'tilejudge-image-'));
chmodSync(scratch, 0o755);
const stages = new Map();
let stage;

/** The environment of a `node:24-…` image. */
function baseImage(name) {
  const [, major] = /^node:(\d+)/.exec(name);
  const prefix = path.join(scratch, `node-${major}`);
  if (!existsSync(prefix)) {
    const create = ['create', '-qy', '-p', prefix, '-c', 'conda-forge', `nodejs=${major}`];
    execFileSync('micromamba', create, { stdio: 'inherit' });
  }
  return { PATH: `${prefix}/bin:${process.env.PATH}`, npm_config_nodedir: prefix };
}

const follow = {
  FROM(text) {
    const name = text.split(' AS ')[1] ?? 'final';
    stage = { root: path.join(scratch, name), env: baseImage(text) };
    stages.set(name, stage);
  },
  WORKDIR(folder) {
    stage.cwd = path.join(stage.root, folder);
    mkdirSync(stage.cwd, { recursive: true });
  },
  COPY(text) {
    const sources = text.split(' ');
    const from = sources[0].startsWith('--from=') && stages.get(sources.shift().split('=')[1]);
    const target = sources.pop();
    for (const source of sources) {
      const destination = path.join(
        stage.cwd,
        target,
        target.endsWith('/') ? path.basename(source) : '',
      );
      const filter = (file) => !ignored.includes(file);
      cpSync(from ? path.join(from.root, source) : source, destination, {
        recursive: true,
        verbatimSymlinks: true,
        filter,
      });
    }
  },
  RUN(command) {
    const env = { ...process.env, ...stage.env, JOBS: 'max' };
    execSync(command, { cwd: stage.cwd, env, stdio: 'inherit' });
  },
  ENV: (text) =>
    Object.assign(stage.env, Object.fromEntries(text.split(' ').map((pair) => pair.split('=')))),
  USER: (name) => (stage.user = name),
  HEALTHCHECK: (text) => (stage.healthCheck = JSON.parse(text.slice(text.indexOf('[')))),
  CMD: (text) => (stage.command = JSON.parse(text)),
  EXPOSE() {},
};

try {
  for (const [instruction, text] of instructions) follow[instruction](text);
  assert(stage.user && stage.user !== 'root', 'the image must not run as root');
  assert(
    !existsSync(path.join(stage.cwd, 'node_modules', 'typescript')),
    'the image must be pruned',
  );

  const built = readFileSync(path.join(stage.cwd, 'openapi', 'openapi.json'), 'utf8');
  assert(built === readFileSync(document, 'utf8'), "the image's Node must build the same document");

  // As a user who owns none of the files, which shows that the service writes none.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const env = {
    ...stage.env,
    TILEJUDGE_DATA_DIR: path.join(stage.root, 'data'),
  };
  const checkHealth = (env) =>
    execFileSync(stage.healthCheck[0], stage.healthCheck.slice(1), { env });
  let served;
  await checkServes(stage.command, { cwd: stage.cwd, env, ...user }, ({ env }) =>
    checkHealth((served = env)),
  );
  assert.throws(() => checkHealth(served), 'the health check must fail once the service is down');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
