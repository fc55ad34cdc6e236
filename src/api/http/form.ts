import { decodeText } from '../../notation/encoding';
import { quoted } from '../../rules/wording';
import { ProblemError, unreadable } from '../problem';

/** The fields of a query or a form, each with every value that it was given. */
export type Form = Map<string, string[]>;

/** Room for the longest list, one item at a time, and the other fields. */
const MAX_PAIRS = 11_000;

export function addToForm(form: Form, name: string, value: string): void {
  const key = name.endsWith('[]') ? name.slice(0, -2) : name;
  const values = form.get(key);
  if (values) values.push(value);
  else form.set(key, [value]);
}

/** Unlike the usual parsers, it refuses bad percent-encoding rather than guess. */
export function parseForm(text: string): Form {
  const form: Form = new Map();
  if (text === '') return form;
  const pairs = text.split('&', MAX_PAIRS + 1);
  if (pairs.length > MAX_PAIRS) {
    throw new ProblemError(
      400,
      'invalid-request',
      `A form has at most ${MAX_PAIRS} fields, and a list at most 10000 items.`,
    );
  }
  for (const pair of pairs) {
    if (pair === '') continue;
    const equals = pair.indexOf('=');
    const rawName = equals < 0 ? pair : pair.slice(0, equals);
    const name = decode(rawName, rawName);
    addToForm(form, name, equals < 0 ? '' : decode(pair.slice(equals + 1), name));
  }
  return form;
}

export function parseQuery(url: string): Form {
  const mark = url.indexOf('?');
  const query = mark < 0 ? '' : url.slice(mark + 1);
  // curl sends what is typed, and Node hands over each raw byte as one character.
  return parseForm(
    /[\u0080-\u00ff]/.test(query) ? decodeText(Buffer.from(query, 'latin1')) : query,
  );
}

function decode(text: string, field: string): string {
  const spaced = text.includes('+') ? text.replaceAll('+', ' ') : text;
  if (!spaced.includes('%')) return spaced;
  try {
    return decodeURIComponent(spaced);
  } catch {
    throw unreadable(
      field.slice(0, 100),
      `${quoted(text)} is not percent-encoded UTF-8; write a percent sign as %25`,
    );
  }
}
