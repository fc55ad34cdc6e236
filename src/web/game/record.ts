// A game record is sent as the file's original bytes, so that the service can detect the text
// encoding. The state stores the bytes in base64.
import { filled, type Choice } from '../state';

export type RecordQuestion = Choice & { readonly record: string };

/** Larger than the longest record that the service accepts, but small enough to fit in a URL. */
export const MOST_BYTES = 300_000;

export async function readRecord(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // An empty string would mean that no record is loaded, so an empty file becomes one space. The
  // service then reports what the record lacks.
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('') || ' ');
}

/** The client options that send a record as raw bytes. `body` is only a placeholder. */
export const sending = (
  { record, ...choice }: RecordQuestion & { readonly offensiveWords?: 'show' | 'hide' },
  signal: AbortSignal,
): {
  params: { query: Partial<Choice> };
  body: string;
  bodySerializer: () => Uint8Array;
  signal: AbortSignal;
} => ({
  params: { query: filled(choice) },
  body: '',
  bodySerializer: () => bytesOf(record),
  signal,
});

/** Decodes the base64 leniently, so that a truncated link still gives the start of the record. */
function bytesOf(record: string): Uint8Array {
  const whole = record.replace(/[^A-Za-z\d+/]/g, '');
  return Uint8Array.from(
    atob(whole.slice(0, whole.length % 4 === 1 ? -1 : undefined)),
    (character) => character.charCodeAt(0),
  );
}
