// Installs npm pack's tarball outside the checkout, and uses its command and its client there.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkServes } from './serving.mjs';

/** Compiling better-sqlite3 takes minutes, so this install borrows the checkout's binary. */
const BORROW_SQLITE = `mkdir -p node_modules/better-sqlite3/build/Release && cp "${process.cwd()}/node_modules/better-sqlite3/build/Release/better_sqlite3.node" node_modules/better-sqlite3/build/Release/`;

const { scripts, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const cwd = mkdtempSync(path.join(tmpdir(), 'tilejudge-install-'));
const env = { PATH: process.env.PATH, HOME: path.join(cwd, 'home') };
const command = path.join(cwd, 'node_modules', '.bin', 'tilejudge');

try {
  execSync(`npm pack --loglevel warn --pack-destination "${cwd}"`, { stdio: 'inherit' });
  const [tarball] = readdirSync(cwd);
  writeFileSync(path.join(cwd, 'package.json'), '{ "private": true }');
  const install = () =>
    execSync(
      `rm -rf node_modules/tilejudge && npm install --ignore-scripts ./${tarball} && ${BORROW_SQLITE}`,
      { cwd, stdio: 'inherit' },
    );
  install();
  assert(!existsSync(path.join(cwd, 'node_modules', '@scarf')), 'It installs telemetry.');

  // The docs' links must lead to files and headings that the package holds.
  const plugin = import.meta.resolve('remark-validate-links');
  execSync(scripts['lint:links'].replace('validate-links', fileURLToPath(plugin)), {
    cwd: path.join(cwd, 'node_modules', 'tilejudge'),
    env: { PATH: `${path.resolve('node_modules', '.bin')}${path.delimiter}${env.PATH}` },
    stdio: 'inherit',
  });
  assert.equal(execFileSync(command, ['--version'], { env, encoding: 'utf8' }), `${version}\n`);

  writeFileSync(path.join(cwd, 'words.txt'), 'ok\new\n');
  execSync(`"${command}" lexicon import words.txt --id mine`, { cwd, env, stdio: 'inherit' });
  assert(existsSync(path.join(env.HOME, '.local/share/tilejudge/lexicons/mine.sqlite')));
  // An upgrade replaces the package, and must keep what was imported.
  install();

  const local = `require('tilejudge/local').createLocalClient().GET('/v1/words?pattern=e?&lexicon=mine').then(({ data }) => console.log(data.total))`;
  assert.equal(execFileSync('node', ['-e', local], { cwd, env, encoding: 'utf8' }), '1\n');

  await checkServes([command, 'serve'], { cwd, env }, async ({ origin }) => {
    const use = `createClient('${origin}').GET('/v1/words/{word}', { params: { path: { word: 'ok' } } }).then(({ data }) => console.log(data.validIn.join()));`;
    writeFileSync(
      path.join(cwd, 'use.mjs'),
      `import { createClient } from 'tilejudge/client'; ${use}`,
    );
    writeFileSync(
      path.join(cwd, 'use.cjs'),
      `const { createClient } = require('tilejudge/client'); ${use}`,
    );
    assert.equal(
      execSync('node use.mjs && node use.cjs', { cwd, env, encoding: 'utf8' }),
      'sowpods,twl,mine\n'.repeat(2),
    );
  });
} finally {
  rmSync(cwd, { recursive: true, force: true });
}
