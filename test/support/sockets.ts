import { connect } from 'node:net';

/** A raw connection to a server that the test started. A reset only closes it. */
export const socketTo = (url) =>
  connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);

/** All that a socket gives until it closes. */
export function readAll(socket): Promise<Buffer> {
  const chunks = [];
  return new Promise((resolve) =>
    socket
      .on('data', (chunk) => chunks.push(chunk))
      .on('close', () => resolve(Buffer.concat(chunks)))
      .resume(),
  );
}

/** Sends bytes as they are, and gives the first final answer, if there is one. */
export async function exchange(url, request, { halfClose = true } = {}) {
  const socket = socketTo(url);
  socket[halfClose ? 'end' : 'write'](Buffer.from(request, 'latin1'));
  const all = (await readAll(socket)).toString().replace(/^HTTP\/1.1 100 .*\r\n\r\n/, '');
  const [head, body = ''] = all.split('\r\n\r\n');
  return { status: Number(head.split(' ')[1]), head, body: body.split('\n')[0] };
}

/** A request whose answer, at 12 MB, is more than the system will buffer. */
export function askForHugeAnswer(url) {
  const body = `words=${Array(10_000).fill('\u0001'.repeat(100))}`;
  const request = `POST /v1/word-checks HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
  const socket = socketTo(url);
  socket.write(request + request);
  return socket;
}

/** The value of the first series that starts with `name`. */
export const metricIn = (text, name) =>
  Number(
    text
      .split('\n')
      .find((line) => line.startsWith(name))
      ?.split(' ')
      .pop(),
  );
