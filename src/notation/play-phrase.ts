// A play as people say it: a square, a word and perhaps `across` or `down`, in any order.
import { DIRECTIONS, type Direction } from '../rules/square';
import { quoted } from '../rules/wording';
import { NotationError } from './notation-error';
import { readStart, type Start } from './square';
import { unquote } from './text';

export interface PlayPhrase {
  readonly start: Start;
  readonly word: string;
  /**
   * Set for a phrase such as `CAT at H8`. In notation `H8` means down, but in such a phrase it may
   * only name the square.
   */
  readonly mayBeAcross?: boolean;
}

const BEFORE_SQUARE = /^(?:at|on|from)$/i;

const withoutStop = (part: string): string => part.replace(/[.:;]$/, '');
const isCapitals = (part: string): boolean => part === part.toUpperCase();
const directionOf = (part: string): Direction | undefined =>
  DIRECTIONS.find((direction) => direction === withoutStop(part).toLowerCase());

/** Undefined if the text is not a play. */
export function splitPlay(text: string): PlayPhrase | undefined {
  const parts = text.split(/[\s,]+/).filter(Boolean);
  const starts = parts.map((part) => readStart(withoutStop(part)));
  const at = starts.findIndex(Boolean);
  const start = starts.at(at);
  if (!start) return undefined;
  const words = parts.filter((_, index) => index !== at);
  if (at > 0 && isPreposition(words, at - 1)) words.splice(at - 1, 1);
  if (words.length === 2) return withDirection(text, start, words);
  if (words.length !== 1) return undefined;

  const word = unquote(words[0]);
  if (directionOf(word) && !isCapitals(word))
    throw new NotationError(
      `${quoted(text)} has a direction but no word; give the word too or, to play the word ${word.toUpperCase()}, write it in capitals`,
    );
  return { start, word, mayBeAcross: at > 0 && start.direction === 'down' };
}

/**
 * Whether the word at `index` only introduces the square, as `at` does in `CAT at H8`. In
 * `across AT H8`, AT is the word played.
 */
function isPreposition(words: readonly string[], index: number): boolean {
  if (!BEFORE_SQUARE.test(words[index])) return false;
  const others = words.filter((_, at) => at !== index);
  return (
    others.length > 1 ||
    others.some((word) => !directionOf(word) || (isCapitals(word) && !isCapitals(words[index])))
  );
}

function withDirection(text: string, start: Start, words: string[]): PlayPhrase | undefined {
  // If both words could be the direction, as in `H8 DOWN across`, the one in capitals is the word
  // played.
  const [word, other] = words.toSorted(
    (a, b) =>
      Number(!!directionOf(a)) - Number(!!directionOf(b)) ||
      Number(isCapitals(b)) - Number(isCapitals(a)),
  );
  const direction = directionOf(other);
  if (!direction) return undefined;
  if ((directionOf(word) ?? direction) !== direction && isCapitals(word) === isCapitals(other)) {
    throw new NotationError(
      `in ${quoted(text)} either word could be the direction; write only the word played in capitals`,
    );
  }
  return { start: { ...start, direction }, word: unquote(word) };
}
