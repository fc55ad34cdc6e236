import { once } from 'node:events';
import { createServer } from 'node:http';
import { Connections } from '../../src/server/connections';
import { eventually } from '../support/processes';
import { socketTo } from '../support/sockets';

const WRITE_SECONDS = 20;
/** One such answer is under the 64 MB that may wait to be read, and two are over. */
const ANSWER = Buffer.alloc(40 * 2 ** 20);
let server, connections;
const clients = [];

beforeEach(async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick'] });
  server = createServer({ headersTimeout: 0, requestTimeout: 0 }, (_, response) =>
    response.end(ANSWER),
  );
  connections = new Connections(server, WRITE_SECONDS);
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterEach(async () => {
  jest.useRealTimers();
  for (const client of clients.splice(0)) client.destroy();
  await connections.drain(0);
});

/** Asks, reads nothing, and gives the server's side of the connection. */
async function slowReader() {
  clients.push(socketTo(`http://127.0.0.1:${server.address().port}`));
  clients.at(-1).write('GET / HTTP/1.1\r\nHost: a\r\n\r\n');
  const [{ socket }] = await once(server, 'request');
  return socket;
}

test('a slow reader is cut off at the write limit, and not before', async () => {
  const socket = await slowReader();
  jest.advanceTimersByTime(WRITE_SECONDS * 1000);
  expect(socket.destroyed).toBe(false);
  jest.advanceTimersByTime(1000);
  expect(socket.destroyed).toBe(true);
});

test('slow readers who together hold too much are cut off long before the write limit', async () => {
  const sockets = [await slowReader(), await slowReader()];
  jest.advanceTimersByTime(2000);
  expect(sockets.map(({ destroyed }) => destroyed)).toEqual([true, true]);
});

test('a shutdown does not wait for a connection that has sent nothing', async () => {
  jest.useRealTimers();
  clients.push(socketTo(`http://127.0.0.1:${server.address().port}`));
  const [socket] = await once(server, 'connection');
  void connections.drain(0);
  await eventually(() => socket.destroyed);
});
