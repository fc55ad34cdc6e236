import { statSync } from 'node:fs';
import { messageOf } from '../errors';

/** Tells one state of a file from the next. Undefined only if it is surely not there. */
export function stampOf(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats && [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
  } catch (error) {
    return messageOf(error);
  }
}
