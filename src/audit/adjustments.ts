// What a record's challenge and time lines should score.
import { POINTS_AT_STAKE, ruleOnChallenge } from '../rules/challenge';
import { HOUSE_RULES } from '../rules/house-rules';
import type { ChallengeRule } from '../rules/settings';
import { counted, listed, signed } from '../rules/wording';
import type { AuditTerms, Expectation } from './record';

const ANY_WORD = { has: (): boolean => true };

/**
 * The scores that a challenge line could rightly have. There are several, because a record does not
 * say how many words were challenged, and seldom says which challenge rule applied.
 */
export function challengeScores(
  { settings, stated }: AuditTerms,
  wordCount: number,
  isPlayer: boolean,
): Expectation {
  const rules = stated.challenge
    ? [settings.challenge]
    : (Object.keys(POINTS_AT_STAKE) as ChallengeRule[]).filter((rule) => POINTS_AT_STAKE[rule] > 0);
  const ways = stated.challenge ? [settings.challengePoints] : HOUSE_RULES.challengePoints.choices;
  const scores = new Set<number>();
  for (const challenge of rules) {
    for (const challengePoints of ways) {
      for (let count = 1; count <= wordCount; count++) {
        const outcome = ruleOnChallenge(
          { challenge, challengePoints },
          ANY_WORD,
          Array<string>(count).fill(''),
        );
        scores.add(isPlayer ? outcome.bonus : outcome.challengerPoints);
      }
    }
  }
  const possible = [...scores.add(0)].sort((a, b) => Math.abs(a) - Math.abs(b));
  const who = isPlayer ? 'its player' : 'a challenger';
  return {
    scores: possible,
    why: `a failed challenge of the last play gives ${who} ${listed(possible.map(signed), 'or')}`,
  };
}

/**
 * A record does not give the time used, so the penalty for any whole number of minutes is accepted.
 */
export function timeScores(
  { settings: { clockMinutes, overtimePenalty, maxOvertimeMinutes = Infinity } }: AuditTerms,
  candidates: readonly number[],
): Expectation {
  if (clockMinutes === 0) return { scores: [0], why: 'these rules have no clock' };
  const nearest = (score: number): number =>
    0 -
    Math.min(Math.round(Math.max(0, -score) / (overtimePenalty || 1)), maxOvertimeMinutes) *
      overtimePenalty;
  const limit =
    maxOvertimeMinutes === Infinity ? '' : `, for at most ${counted(maxOvertimeMinutes, 'minute')}`;
  const whole = candidates.filter((score) => nearest(score) === score);
  return {
    scores: whole.length > 0 ? whole : [nearest(candidates.at(0) ?? 0)],
    why: `overtime costs ${overtimePenalty} for each minute${limit}`,
  };
}
