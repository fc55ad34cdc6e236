// How large a file may be. The largest real list, Polish, has 4.3 million words in 60 MB.
import { FormatError } from './reading';

export const MAX_BYTES = 400_000_000;
export const MAX_ENTRIES = 20_000_000;
/** Enough for a whole English list on one line. */
const MAX_LINE_BYTES = 5_000_000;
export const MAX_COLUMNS = 200;
/** JSON and tables are parsed whole, and each record or row then takes some hundred bytes. */
const MAX_PARSED_LENGTH = 100_000_000;
export const MAX_RECORDS = 5_000_000;

export function requireAtMost(count: number, limit: number, what: string): void {
  if (count > limit) throw new FormatError(`it has over ${limit.toLocaleString('en')} ${what}`);
}

/** `recordSigns` are the characters that start a record, and `separator` comes between values. */
export function requireParsable(text: string, recordSigns: string, separator: string): string {
  const countOf = (signs: string): number => {
    let count = 0;
    for (const sign of signs)
      for (let at = text.indexOf(sign); at >= 0; at = text.indexOf(sign, at + 1)) count++;
    return count;
  };
  const limit = 'the limit for JSON and tables';
  requireAtMost(text.length, MAX_PARSED_LENGTH, `characters, ${limit}`);
  requireAtMost(countOf(recordSigns), MAX_RECORDS, `records, ${limit}`);
  requireAtMost(countOf(separator), MAX_ENTRIES, `values, ${limit}`);
  return text;
}

/** Checked before the bytes are decoded, which takes far longer. JSON may be all on one line. */
export function requireFewAndShortLines(bytes: Buffer): void {
  const isJson = /^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*[[{]/.test(
    bytes.toString('latin1', 0, 100),
  );
  const lineEnd = bytes.includes('\n') ? 10 : 13;
  for (let start = 0, line = 1; start < bytes.length; line++) {
    const next = bytes.indexOf(lineEnd, start) + 1 || bytes.length;
    requireAtMost(line, MAX_ENTRIES, 'lines');
    if (!isJson && next - start > MAX_LINE_BYTES)
      requireAtMost(next - start, MAX_LINE_BYTES, `bytes on line ${line}`);
    start = next;
  }
}
