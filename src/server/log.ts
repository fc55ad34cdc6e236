// The log is JSON lines on standard output. Only the primary process writes to the real output, and
// each worker writes to a pipe that the primary relays. A worker that shared the output would
// switch it to blocking mode as the worker started, and an unread log would then hang every
// process.
import type { Readable } from 'node:stream';
import { pino, type Logger } from 'pino';
import type { Config } from './config';

/** Once this much of the log is unread, further lines are dropped so that requests can go on. */
const MOST_UNWRITTEN = 4 * 1024 * 1024;

const BATCH_BYTES = 32 * 1024;
const BATCH_MS = 100;

/**
 * A logger that writes its lines in batches. pino's own batching is not used, because it hangs at
 * exit if the pipe is closed or full.
 */
export function createWorkerLogger(level: Config['logLevel']): Logger {
  let batch = '';
  const flush = (): void => {
    writeOrDrop(process.stdout, batch);
    batch = '';
  };
  const write = (line: string): void => {
    if (batch === '') setTimeout(flush, BATCH_MS).unref();
    if ((batch += line).length > BATCH_BYTES) flush();
  };
  if (level !== 'silent') process.on('exit', flush);
  return pino({ level }, { write });
}

export function createPrimaryLogger(level: Config['logLevel']): Logger {
  // Ignore write errors, so that the service keeps running if the log's reader goes away.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return pino({ level }, { write: (line) => writeOrDrop(process.stdout, line) });
}

/** Relays a worker's output in whole lines, so that the lines of different workers never mix. */
export function relayLines(from: Readable | null, to: NodeJS.WriteStream): void {
  let unfinished = '';
  from?.setEncoding('utf8').on('data', (chunk: string) => {
    const text = unfinished + chunk;
    const end = text.lastIndexOf('\n') + 1;
    writeOrDrop(to, text.slice(0, end));
    unfinished = text.slice(end);
  });
}

function writeOrDrop(stream: NodeJS.WriteStream, text: string): void {
  if (stream.writableLength < MOST_UNWRITTEN) stream.write(text);
}
