import { statSync } from 'node:fs';
import { messageOf } from '../errors';

/**
 * A string that changes whenever the file does. It is undefined only if the file is certainly
 * missing. Any other error becomes the stamp, so that an unreadable file is not taken for a removed
 * one.
 */
export function stampOf(file: string): string | undefined {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats && [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join();
  } catch (error) {
    return messageOf(error);
  }
}
