// A record's bytes stay as they are, so that the service can work out their encoding. The state has them as base 64.
import { filled, type Choice } from '../state';

export type RecordQuestion = Choice & { readonly record: string };

/** More than the longest record that the service takes, and little enough for an address. */
export const MOST_BYTES = 300_000;

export async function readRecord(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  // An empty file is still a file, and the service says what it lacks.
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('') || ' ');
}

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

/** A link that was cut short gives what is left of the record. */
function bytesOf(record: string): Uint8Array {
  const whole = record.replace(/[^A-Za-z\d+/]/g, '');
  return Uint8Array.from(
    atob(whole.slice(0, whole.length % 4 === 1 ? -1 : undefined)),
    (character) => character.charCodeAt(0),
  );
}
