import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a command, checks that it rules by both built-in lexicons, runs `meanwhile`, and stops it. */
export async function checkServes([command, ...args], options, meanwhile) {
  const port = await freePort();
  const env = { ...options.env, HOST: '127.0.0.1', PORT: String(port) };
  const server = spawn(command, args, { ...options, env, stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(server, 'exit');
  const origin = `http://127.0.0.1:${port}`;
  try {
    for (let tries = 0; !(await fetch(`${origin}/readyz`).catch(() => undefined))?.ok; tries++) {
      assert(tries < 1500 && server.exitCode === null, 'the service did not start');
      await sleep(200);
    }
    const ask = async (path) => (await fetch(origin + path)).json();
    assert.deepEqual((await ask('/v1/words/qi')).validIn, ['sowpods', 'twl', 'csw07', 'twl06']);
    assert.equal((await ask('/v1/moves/score?move=8H+QI')).score, 22);
    // This one runs on the search thread.
    assert.equal((await ask('/v1/words?pattern=q?')).total, 1);
    await meanwhile({ env, origin });
  } finally {
    server.kill();
    await exited;
  }
}
