// The log is JSON lines on standard output. Only the primary process writes there: a worker that
// shared it would switch it to blocking as it started, and an unread log would then hang them all.
import type { Readable } from 'node:stream';
import { pino, type Logger } from 'pino';
import type { Config } from './config';

/** If nothing reads the log, lines are dropped past this, and requests go on. */
const MOST_UNWRITTEN = 4 * 1024 * 1024;

const BATCH_BYTES = 32 * 1024;
const BATCH_MS = 100;

/** Writes in batches. pino's own batching never returns at exit if the pipe is closed or full. */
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
  // A reader that has gone away is no reason to stop serving.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return pino({ level }, { write: (line) => writeOrDrop(process.stdout, line) });
}

/** Passes a worker's output on in whole lines, so that those of several workers never mix. */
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
