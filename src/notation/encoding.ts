import { createRequire } from 'node:module';
import { decode } from 'iconv-lite';
import type * as JsChardet from 'jschardet';

const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** A file's text. The detector takes 70 MB and 0.1 s to load, so it is loaded on first use. */
export function decodeFile(bytes: Buffer): string {
  const { chardet } = createRequire(__filename)('jschardet') as typeof JsChardet;
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  // The detector names none for a list that starts as a binary format does, as with DEX or OTTO.
  return decode(bytes, encoding ?? 'utf-8');
}
