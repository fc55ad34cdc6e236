import { isUtf8 } from 'node:buffer';

const SAMPLE_BYTES = 200;

function utf16Order(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes[0] !== 0 && bytes[1] !== 0) return undefined;
  // Without a byte-order mark, Latin text shows itself by a zero in every other byte.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) * 4 <= sample.length) return undefined;
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** Reads UTF-16 or UTF-8, with or without a byte-order mark, and anything else as Latin-1. */
export function decodeText(bytes: Buffer): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  const body =
    bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
  return body.toString(isUtf8(body) ? 'utf8' : 'latin1');
}
