import { createRequire } from 'node:module';
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { decode, encodingExists } from 'iconv-lite';
import type * as JsChardet from 'jschardet';

export interface DecodedFile {
  readonly text: string;
  readonly encoding: string;
  /** Whether the bytes themselves show the encoding, so that it cannot be wrong. */
  readonly isUnicode: boolean;
}

const USUAL_ENCODING = 'windows-1252';

export const isEncoding = (name: string): boolean => encodingExists(name);

const includeEncodings = ['ascii', 'utf-8', 'utf-16-le', 'utf-16-be', USUAL_ENCODING];
/** Without these in front, the detector takes a list that starts with OTTO for a font. */
const BLANK_LINES = Buffer.from('\n\n');

/** The detector takes 70 MB and 0.1 s to load, so it is loaded on first use. */
function detectUnicode(bytes: Buffer): string | undefined {
  const { chardet } = createRequire(__filename)('jschardet') as typeof JsChardet;
  const text = Buffer.concat([BLANK_LINES, bytes]);
  const { encoding } = chardet.detect(text, { includeEncodings, maxBytes: text.length + 1 });
  return encoding
    ?.toLowerCase()
    .replace('ascii', 'utf-8')
    .match(/^utf.*/)?.[0];
}

/** A file's text. Unless `declared` is certain, it holds only for a file that is not valid Unicode. */
export function decodeFile(
  bytes: Buffer,
  declared = USUAL_ENCODING,
  { isCertain = false } = {},
): DecodedFile {
  const unicode = getBOMEncoding(bytes) ?? (isCertain ? undefined : detectUnicode(bytes));
  const encoding = unicode ?? declared;
  return { text: decode(bytes, encoding), encoding, isUnicode: unicode !== undefined };
}
