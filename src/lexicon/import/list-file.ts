import { createReadStream } from 'node:fs';
import { once } from 'node:events';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { messageOf, propertyOf } from '../../errors';
import { MAX_BYTES, requireAtMost } from './limits';
import { FormatError } from './reading';

/** A file to import, unpacked if it was gzipped. */
export interface ListFile {
  readonly name: string;
  readonly bytes: Buffer;
}

const CHUNK_BYTES = 1 << 20;
const GZIP = Buffer.from([0x1f, 0x8b]);
const ZIP = Buffer.from('PK\x03\x04');

/** The content of a file or a pipe, unpacked as it is read. */
export async function streamFile(name: string): Promise<Readable> {
  const file = createReadStream(name, { highWaterMark: CHUNK_BYTES });
  await once(file, 'readable');
  const start = (file.read() as Buffer | null) ?? Buffer.alloc(0);
  file.unshift(start);
  if (start.subarray(0, ZIP.length).equals(ZIP))
    throw new FormatError('it is a zip archive or a spreadsheet; unzip it, or save it as CSV');
  if (!start.subarray(0, GZIP.length).equals(GZIP)) return file;
  // The callback ignores errors, because the stream's reader gets them too.
  return pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
}

/** Runs `read`. If the file is faulty or cannot be opened, the error gives its name and its role. */
export async function inFile<T>(name: string, role: string, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (cause) {
    const code = String(propertyOf(cause, 'code'));
    if (!(cause instanceof FormatError) && !/^(?:E[A-Z]+|Z_\w+)$/.test(code)) throw cause;
    let why = code === 'ENOENT' ? 'there is no such file' : messageOf(cause);
    if (code.startsWith('Z_')) why = `its gzip data is damaged (${why})`;
    throw new Error(`${name} cannot be read as ${role}: ${why}.`, { cause });
  }
}

export async function loadFile(name: string): Promise<ListFile> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (await streamFile(name)) as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    requireAtMost((size += chunk.length), MAX_BYTES, 'bytes');
  }
  return { name, bytes: Buffer.concat(chunks) };
}
