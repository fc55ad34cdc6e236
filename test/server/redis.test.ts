import { once } from 'node:events';
import { createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { pino } from 'pino';
import { createReplicaCounter } from '../../src/server/access/counter';
import { RedisCounter } from '../../src/server/access/redis-counter';
import { readConfig } from '../../src/server/config';
import { eventually } from '../support/processes';

const opened = [];
afterEach(() => opened.splice(0).forEach((one) => one.close()));

/** Points a counter at the test's own listener, through the setting as an operator writes it. */
async function connect(server, start) {
  await once(server.listen(0, 'localhost'), 'listening');
  opened.push(server);
  const { redisUrl } = readConfig({ TILEJUDGE_REDIS_URL: `${start}:${server.address().port}` });
  opened.push(new RedisCounter(redisUrl, 250, createReplicaCounter(), pino({ enabled: false })));
}

test('rediss:// sends the server name, by which a hosted Redis routes', async () => {
  let name;
  const SNICallback = (given, done) => {
    name = given;
    done(new Error('This listener has no certificate.'));
  };
  await connect(createTlsServer({ SNICallback }), 'rediss://localhost');
  expect(await eventually(() => name)).toBe('localhost');
});

test.each([
  ['100%', '100%'],
  ['a%zz%41', 'a%zz%41'],
  ['50%ab', '50%ab'],
  ['p@ss%', 'p@ss%'],
  ['100%25', '100%'],
])('the password %s in the URL reaches Redis as %s', async (written, password) => {
  let heard = '';
  const server = createServer((socket) =>
    socket.on('error', () => undefined).on('data', (chunk) => (heard += chunk)),
  );
  await connect(server, `redis://:${written}@localhost`);
  await eventually(() => /auth/i.test(heard));
  expect(heard.split('\r\n')).toContain(password);
});
