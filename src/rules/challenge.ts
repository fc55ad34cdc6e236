import type { Dictionary } from './dictionary';
import type { ChallengeRule, Settings } from './settings';
import { takeOne } from './tile';

export interface ChallengeOutcome {
  readonly playRemoved: boolean;
  readonly playerLosesTurn: boolean;
  readonly challengerLosesTurn: boolean;
  /** The points that the challenged player gains when the challenge fails. */
  readonly bonus: number;
  /** The change to the challenger's score, which is 0 or negative. */
  readonly challengerPoints: number;
}

export const POINTS_AT_STAKE: Readonly<Record<ChallengeRule, number>> = {
  'lose-turn': 0,
  free: 0,
  'five-point': 5,
  'ten-point': 10,
  void: 0,
};

type ChallengeSettings = Pick<Settings, 'challenge' | 'challengePoints'>;

export const pointsDependOnWordCount = ({
  challenge,
  challengePoints,
}: ChallengeSettings): boolean => POINTS_AT_STAKE[challenge] > 0 && challengePoints === 'per-word';

export const invalidWordsAmong = (dictionary: Dictionary, words: readonly string[]): string[] =>
  [...new Set(words)].filter((word) => !dictionary.has(word));

export function ruleOnChallenge(
  settings: ChallengeSettings,
  dictionary: Dictionary,
  words: readonly string[],
): ChallengeOutcome & { readonly invalidWords: readonly string[] } {
  const invalidWords = invalidWordsAmong(dictionary, words);
  return { invalidWords, ...outcomeOfChallenge(settings, invalidWords.length > 0, words.length) };
}

/** The points and lost turns that follow from a challenge, once its words have been judged. */
export function outcomeOfChallenge(
  { challenge, challengePoints }: ChallengeSettings,
  playRemoved: boolean,
  wordCount: number,
): ChallengeOutcome {
  const stake = playRemoved ? 0 : POINTS_AT_STAKE[challenge];
  return {
    playRemoved,
    playerLosesTurn: playRemoved && challenge !== 'void',
    challengerLosesTurn: !playRemoved && challenge === 'lose-turn',
    bonus: { 'per-word': stake * wordCount, 'per-play': stake, 'from-challenger': 0 }[
      challengePoints
    ],
    challengerPoints: challengePoints === 'from-challenger' ? 0 - stake : 0,
  };
}

/**
 * Chooses which of a play's words a challenge judges. A word counts at most as often as the play
 * formed it, because points may be given for each word. If the challenger names no words, or the
 * rule is `void`, all the words are judged.
 */
export function chooseChallengedWords(
  rule: ChallengeRule,
  formed: readonly string[],
  named: readonly string[] = [],
): { words: string[] } | { unformedWord: string } {
  const unformedWord = named.find((word) => !formed.includes(word));
  if (unformedWord !== undefined) return { unformedWord };
  if (named.length === 0 || rule === 'void') return { words: [...formed] };
  const left = [...named];
  return { words: formed.filter((word) => takeOne(left, word)) };
}
