// The lines of a score sheet that are not moves: a score such as `24`, and a challenge such as `challenge won`.
import { quoted } from '../rules/wording';
import { NotationError } from './notation-error';
import { normalise, unquote } from './text';

export interface WrittenScore {
  readonly kind: 'score';
  readonly score: number;
}

export interface WrittenChallenge {
  readonly kind: 'challenge';
  /** The challenger's name, as it was typed. */
  readonly challenger?: string;
  /**
   * Whether the challenge succeeded. It is given only if the players judged the words themselves.
   */
  readonly isWon?: boolean;
  readonly words: readonly string[];
}

/**
 * This leaves room for other variants: the best possible play with the usual set scores under
 * 2,000.
 */
const MAX_SCORE = 99_999;
const SCORE = /^\+?\d+$/;
const CHALLENGE = /^(?:([^]+):\s*)?challenged?(?:\s+([^:]*))?$/i;
const RESULT_AND_WORDS = /^(won|lost)?\s*(?:(?<!\S)of\s+(\S[^]*))?$/i;
const CHALLENGE_FORMS =
  'write "challenge" to have the words of the last play judged, "challenge of QI ZA" to name the words, ' +
  'or "challenge won" or "challenge lost" for the result that the challenger got';

/**
 * Reads a score or a challenge. The result is undefined for any other line, which the caller then
 * reads as a move.
 */
export function parseSheetLine(written: string): WrittenScore | WrittenChallenge | undefined {
  const text = unquote(normalise(written).trim());
  if (SCORE.test(text)) {
    if (Number(text) <= MAX_SCORE) return { kind: 'score', score: Number(text) };
    throw new NotationError(`${quoted(text)} is too high for one turn; at most ${MAX_SCORE}`);
  }
  const challenge = CHALLENGE.exec(text);
  if (!challenge) return undefined;
  const parts = RESULT_AND_WORDS.exec(challenge.at(2) ?? '');
  if (!parts) throw new NotationError(`${quoted(text)} is not a challenge; ${CHALLENGE_FORMS}`);
  const [result, words] = [parts.at(1), parts.at(2)];
  return {
    kind: 'challenge',
    challenger: challenge.at(1),
    isWon: result === undefined ? undefined : result.toLowerCase() === 'won',
    words: words?.split(/[\s,]+/) ?? [],
  };
}
