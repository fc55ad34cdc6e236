// From a file's bytes to its entries, whatever its format.
import { gunzipSync } from 'node:zlib';
import { messageOf } from '../../errors';
import { decodeFile } from '../../notation/encoding';
import { normalise, splitLines } from '../../notation/text';
import { readExportFile } from '../export-file';
import { readCsv } from './csv';
import type { ListEntry, ListReading } from './entry';
import { readPlainLines } from './plain-lines';

const MAX_BYTES = 400 * 1024 * 1024;

/** `column` is a CSV column's name or its number from 1. */
export function readList(bytes: Buffer, column?: string): ListReading {
  const text = decodeFile(unpack(bytes));
  if (text.includes('\0'))
    throw new Error('it is not text; export the words as plain text, CSV or JSON');
  if (/^\s*(?:\[\s*["{\]]|\{\s*")/.test(text)) return readJson(text);
  const exported = text.startsWith('#') ? readExportFile(splitLines(text.trimEnd())) : undefined;
  if (exported) return exported;
  // A form feed or a DOS end-of-file mark is not part of any word.
  const lines = splitLines(text.replaceAll('\u001a', '').replaceAll('\f', ''))
    // A list copied from a chat or a README comes in a code fence, which is as good as a comment.
    .map((line) => normalise(line.startsWith('```') ? `#${line}` : line));
  while (lines.at(-1) === '') lines.pop();
  return readCsv(lines, column) ?? readPlainLines(lines);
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

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const textOrNothing = (value: unknown): string | undefined =>
  typeof value === 'string' ? value : undefined;

/** An array of words or of `{ word, definition }`, an object that wraps one, or an object keyed by word. */
function readJson(text: string): ListReading {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new Error(`it starts like JSON but is not (${messageOf(cause)})`, { cause });
  }
  const object = isObject(json) ? json : {};
  const values = Object.values(object);
  const wrapped = values.filter((value) => Array.isArray(value));
  const isWrapper = !Array.isArray(json) && wrapped.length === 1;
  const items: unknown[] = Array.isArray(json)
    ? json
    : isWrapper
      ? wrapped[0]
      : Object.entries(object).map(([word, definition]) => ({ word, definition }));
  const entries = items.map((item, index): ListEntry => {
    const fields = isObject(item) ? item : { word: item };
    const word = normalise(textOrNothing(fields.word) ?? `(${JSON.stringify(item)})`).trim();
    return {
      line: index + 1,
      word,
      definition: textOrNothing(fields.definition)?.trim(),
      skip: word === '' ? 'blank' : undefined,
    };
  });
  return { format: 'JSON', entries };
}
