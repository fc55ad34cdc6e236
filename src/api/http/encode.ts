import { brotliCompressSync, constants, crc32, deflateSync, gzipSync } from 'node:zlib';
import Negotiator from 'negotiator';
import { printable } from '../../rules/wording';
import type { ProblemError } from '../shared/errors/problem';
import type { AnswerKind } from '../shared/job';
import { JSON_TYPE, prefersText, PROBLEM_TYPE, TEXT_TYPE } from './media-types';

/** A body that is ready to send. */
export interface Encoded {
  readonly mediaType: string;
  readonly content: string | Uint8Array;
  /** Of the text. An ETag is compared only with others of its own URL, so this is hash enough. */
  readonly checksum: number;
  /** Only if it is large enough to compress: the coding chosen, which may be `identity`. */
  readonly coding?: string;
}

/** How the caller wants a job's output. */
export interface AnswerForm {
  readonly isText: boolean;
  readonly acceptEncoding: string;
}

const COMPRESS_FROM = 4096;
const HUGE_TEXT = 256 * 1024;

// Answers repeat themselves so much that the fastest levels do nearly as well as the defaults.
const CODINGS: Readonly<Record<string, (bytes: Buffer) => Buffer>> = {
  gzip: (bytes) => gzipSync(bytes, { level: 1, chunkSize: 4096 }),
  br: (bytes) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }),
  deflate: (bytes) => deflateSync(bytes, { level: 1, chunkSize: 4096 }),
  identity: (bytes) => bytes,
};

/** The line feed leaves the shell's prompt on a line of its own after curl. */
export const toJsonLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

export function encode(mediaType: string, text: string, acceptEncoding = ''): Encoded {
  if (text.length < COMPRESS_FROM) return { mediaType, content: text, checksum: crc32(text) };
  const negotiator = new Negotiator({ headers: { 'accept-encoding': acceptEncoding } });
  const coding = negotiator.encoding(Object.keys(CODINGS)) ?? 'identity';
  // A buffer from a thread brings on full garbage collections, but huge text is slow to write.
  if (coding === 'identity' && text.length < HUGE_TEXT)
    return { mediaType, content: text, checksum: crc32(text), coding };
  const bytes = Buffer.from(text);
  return { mediaType, content: CODINGS[coding](bytes), checksum: crc32(bytes), coding };
}

export function encodeOutput<Output>(
  { text, mediaType = JSON_TYPE }: AnswerKind<Output>,
  output: Output,
  { isText, acceptEncoding }: AnswerForm,
): Encoded {
  // Escaping each line here means that no name or word can forge a line of a ruling.
  const lines = isText ? text?.(output).map(printable) : undefined;
  if (lines) return encode(TEXT_TYPE, `${lines.join('\n')}\n`, acceptEncoding);
  return encode(
    mediaType,
    mediaType === JSON_TYPE ? toJsonLine(output) : String(output),
    acceptEncoding,
  );
}

/** A client that lists the problem's own type can read it, whatever it wants of a good answer. */
export function encodeProblem(
  problem: ProblemError,
  format: string | undefined,
  accept = '',
  acceptEncoding = '',
): Encoded {
  const document = problem.toDocument();
  const wantsText = format
    ? format.trim().toLowerCase() === 'text'
    : !accept.includes(PROBLEM_TYPE) && prefersText(accept);
  return wantsText
    ? encode(TEXT_TYPE, `${document.title}. ${printable(document.detail)}\n`, acceptEncoding)
    : encode(PROBLEM_TYPE, toJsonLine(document), acceptEncoding);
}
