// Alternative ways to write some fields, such as `26:30` for a number of seconds. The OpenAPI
// document leaves them out, because a union of types makes generated clients awkward. A value that
// is not in an alternative form is passed on unchanged, for the validator to judge.
import { SECONDS_A_MINUTE } from '../../../rules/clock';

type Respell = (value: unknown) => unknown;

const forEachItem =
  (respell: Respell): Respell =>
  (value) =>
    Array.isArray(value) ? value.map(respell) : respell(value);

/** Minutes and seconds, as in `26:30`, or hours too, as in `1:02:30`. */
const CLOCK_READING = /^\s*\d{1,6}(?::[0-5]\d){1,2}\s*$/;

const fromClockReading: Respell = (value) =>
  typeof value === 'string' && CLOCK_READING.test(value)
    ? value.split(':').reduce((seconds, part) => seconds * SECONDS_A_MINUTE + Number(part), 0)
    : value;

const BOOLEANS = new Map([
  ...['true', '1', 'yes', 'on'].map((text) => [text, true] as const),
  ...['false', '0', 'no', 'off'].map((text) => [text, false] as const),
]);

export const readBoolean = (text: string): boolean | undefined =>
  BOOLEANS.get(text.trim().toLowerCase());

const countFromFlag: Respell = (value) => {
  const flag = typeof value === 'string' ? readBoolean(value) : undefined;
  return flag === undefined ? value : Number(flag);
};

const joinRows: Respell = (value) =>
  Array.isArray(value) && value.every((row) => typeof row === 'string') ? value.join('\n') : value;

/**
 * A score on a sheet may be sent as a JSON number. A negative number is left for the validator to
 * refuse, because the text `-3` would mean an exchange.
 */
const scoreAsText: Respell = (value) =>
  typeof value === 'number' && value >= 0 ? String(value) : value;

export const OTHER_SPELLINGS: ReadonlyMap<string, Respell> = new Map<string, Respell>([
  ['seed', (value) => (typeof value === 'number' ? String(value) : value)],
  ['board', joinRows],
  ['moves', forEachItem(scoreAsText)],
  ['secondsUsed', forEachItem(fromClockReading)],
  ['secondsSpent', fromClockReading],
  ['doubleWord', countFromFlag],
  ['tripleWord', countFromFlag],
]);
