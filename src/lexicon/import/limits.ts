// How large a file may be. The largest real list, Polish, has 4.3 million words in 60 MB.
import { FormatError } from './reading';

export const MAX_BYTES = 400_000_000;
export const MAX_ENTRIES = 20_000_000;
/** Enough for a whole English list on one line. */
export const MAX_LINE_LENGTH = 5_000_000;
export const MAX_COLUMNS = 200;
/** JSON and tables are parsed whole, which takes some twenty times their size in memory. */
const MAX_PARSED_LENGTH = 100_000_000;

export function requireAtMost(count: number, limit: number, what: string): void {
  if (count > limit) throw new FormatError(`it has over ${limit.toLocaleString('en')} ${what}`);
}

export function requireParsable(text: string): string {
  requireAtMost(text.length, MAX_PARSED_LENGTH, 'characters, the limit for JSON and tables');
  return text;
}
