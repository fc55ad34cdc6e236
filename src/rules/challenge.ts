import type { Dictionary } from './dictionary';
import type { ChallengeRule, Settings } from './settings';
import { takeOne } from './tile';

export interface ChallengeOutcome {
  readonly invalidWords: readonly string[];
  readonly playRemoved: boolean;
  readonly playerLosesTurn: boolean;
  readonly challengerLosesTurn: boolean;
  /** What a failed challenge gives the player. */
  readonly bonus: number;
  /** 0 or less. */
  readonly challengerPoints: number;
}

export const POINTS_AT_STAKE: Readonly<Record<ChallengeRule, number>> = {
  'lose-turn': 0,
  free: 0,
  'five-point': 5,
  'ten-point': 10,
  void: 0,
};

export function ruleOnChallenge(
  { challenge, challengePoints }: Pick<Settings, 'challenge' | 'challengePoints'>,
  dictionary: Dictionary,
  words: readonly string[],
): ChallengeOutcome {
  const invalidWords = [...new Set(words)].filter((word) => !dictionary.has(word));
  const playRemoved = invalidWords.length > 0;
  const stake = playRemoved ? 0 : POINTS_AT_STAKE[challenge];
  return {
    invalidWords,
    playRemoved,
    playerLosesTurn: playRemoved && challenge !== 'void',
    challengerLosesTurn: !playRemoved && challenge === 'lose-turn',
    bonus: { 'per-word': stake * words.length, 'per-play': stake, 'from-challenger': 0 }[
      challengePoints
    ],
    challengerPoints: challengePoints === 'from-challenger' ? 0 - stake : 0,
  };
}

/** The named words, each at most as often as the play formed it. Naming none challenges them all. */
export function challengedWords(
  formed: readonly string[],
  named: readonly string[] = [],
): string[] {
  if (named.length === 0) return [...formed];
  const left = [...named];
  return formed.filter((word) => takeOne(left, word));
}
