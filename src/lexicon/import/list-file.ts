// From a file's bytes to its entries, whatever its format.
import { gunzipSync } from 'node:zlib';
import { messageOf } from '../../errors';
import { decodeFile } from '../../notation/encoding';
import { normalise, splitLines } from '../../notation/text';
import { readExportFile } from '../export-file';
import type { ListReading } from './entry';
import { readJsonList } from './json-list';
import { Lines } from './lines';
import { readTextList } from './text-list';

const MAX_BYTES = 400 * 1024 * 1024;

/** `column` chooses among several columns or lists. */
export function readList(bytes: Buffer, column?: string): ListReading {
  const text = decodeFile(unpack(bytes));
  if (text.includes('\0'))
    throw new Error('it is not text; export the words as plain text, CSV or JSON');
  if (/^\s*(?:\[\s*["{[\]]|\{\s*")/.test(text)) return readJsonList(text, column);
  const exported = text.startsWith('#') ? readExportFile(splitLines(text.trimEnd())) : undefined;
  if (exported) return exported;
  const tidy = normalise(text)
    // A form feed or a DOS end-of-file mark is not part of any word.
    .replaceAll('\u001a', '')
    .replaceAll('\f', '')
    .replace(/\r\n?/g, '\n');
  return readTextList(new Lines(tidy.trimEnd()), column);
}

function unpack(bytes: Buffer): Buffer {
  if (bytes.subarray(0, 4).toString('latin1') === 'PK\x03\x04') {
    throw new Error('it is a zip archive or a spreadsheet; unzip it, or save it as CSV');
  }
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES });
  } catch (cause) {
    throw new Error(`its gzip data cannot be unpacked (${messageOf(cause)})`, { cause });
  }
}
