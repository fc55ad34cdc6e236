import { destination, pino, type Logger } from 'pino';
import type { Config } from './config';

/** A write up to this size is atomic on a pipe, so the lines of several workers never mix. */
const ATOMIC_WRITE = 4096;
/** If nothing reads the log, lines are dropped past this, and requests go on. */
const MOST_UNWRITTEN = 4 * 1024 * 1024;

/** JSON lines on standard output. A buffered log writes in batches, at most a tenth of a second late. */
export function createLogger(level: Config['logLevel'], buffered: boolean): Logger {
  if (level === 'silent') return pino({ level }, { write: () => undefined });
  const batches = {
    sync: false,
    minLength: ATOMIC_WRITE - 1024,
    maxWrite: ATOMIC_WRITE,
    maxLength: MOST_UNWRITTEN,
    periodicFlush: 100,
  };
  return pino({ level }, destination(buffered ? batches : { sync: true }));
}
