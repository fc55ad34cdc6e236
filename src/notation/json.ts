import { messageOf } from '../errors';
import { printable } from '../rules/wording';
import { NotationError } from './notation-error';

const MAX_DEPTH = 8;
const MAX_VALUES = 100_000;
/**
 * How many keys of one object are remembered in order to find a repeated key. No valid request has
 * this many.
 */
const MAX_KEYS = 100;

const HINTS = [
  [/^[ \t]*(?:\/[/*]|#)/m, '; JSON has no comments'],
  [/[\u201c\u201d']/, '; JSON needs straight double quotes'],
] as const;

export class RepeatedKeyError extends NotationError {
  constructor(readonly key: string) {
    super('it is given twice; give it once');
  }
}

/**
 * `JSON.parse` for untrusted text. It refuses a huge or deeply nested structure before building it.
 */
export function parseJson(text: string): unknown {
  checkStructure(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const hint = HINTS.find(([sign]) => sign.test(text))?.[1] ?? '';
    throw new NotationError(`it is not valid JSON (${printable(messageOf(error))})${hint}`);
  }
}

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

/**
 * Checks the depth and the number of values. It also refuses a repeated key, because `JSON.parse`
 * would silently keep only the last value.
 */
function checkStructure(text: string): void {
  const keysAt: string[][] = [];
  let [opening, closing, values] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      opening = at;
      closing = at = endOfString(text, at);
    } else if (character === ',') {
      if (++values > MAX_VALUES) throw new NotationError(`it has over ${MAX_VALUES} values`);
    } else if (character === '{' || character === '[') {
      values++;
      if (keysAt.push([]) > MAX_DEPTH)
        throw new NotationError(`it is nested more than ${MAX_DEPTH} deep`);
    } else if (character === '}' || character === ']') {
      keysAt.pop();
    } else if (character === ':' && closing > opening) {
      const key = text.slice(opening + 1, closing);
      const keys = keysAt.at(-1) ?? [];
      if (keys.includes(key)) throw new RepeatedKeyError(key);
      if (keys.length < MAX_KEYS) keys.push(key);
      opening = closing;
    }
  }
}
