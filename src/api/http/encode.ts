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
  /**
   * The CRC-32 of the uncompressed text, for the ETag. A weak hash is enough, because an ETag is
   * compared only with other ETags of the same URL.
   */
  readonly checksum: number;
  /**
   * The content coding, which may be `identity`. It is set only for a body large enough to
   * compress.
   */
  readonly coding?: string;
}

/** The format and the compression in which the caller wants a job's output. */
export interface AnswerForm {
  readonly isText: boolean;
  readonly acceptEncoding: string;
}

const COMPRESS_FROM = 4096;
const HUGE_TEXT = 256 * 1024;

// Responses are so repetitive that the fastest levels compress nearly as well as the defaults.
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
  // Uncompressed text stays a string, because buffers that come from a background thread trigger
  // full garbage collections. Huge text is the exception, since so large a string is slow to write.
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
  // Each line is escaped, so that a line break in a player's name or a word cannot fake a line of
  // the ruling.
  const lines = isText ? text?.(output).map(printable) : undefined;
  if (lines) return encode(TEXT_TYPE, `${lines.join('\n')}\n`, acceptEncoding);
  return encode(
    mediaType,
    mediaType === JSON_TYPE ? toJsonLine(output) : String(output),
    acceptEncoding,
  );
}

/**
 * Encodes an error as JSON or as text. Unless `format` decides, a client whose Accept header lists
 * the problem type gets JSON, even if it prefers text for a successful response.
 */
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
