import { counted, listed } from '../../rules/wording';
import type { ChallengeRuling, FirstPlayerRuling, OverdrawRuling } from './types';
import { footer, noteLines } from '../shared/presenters/text';

function consequence(ruling: ChallengeRuling): string {
  const {
    playRemoved,
    playerLosesTurn,
    challengerLosesTurn,
    pointsChange,
    challengerPointsChange,
  } = ruling;
  if (playRemoved && !playerLosesTurn) return 'The play is refused, and the player tries again.';
  if (playRemoved) {
    const points =
      pointsChange === undefined
        ? 'its points come'
        : `its ${counted(-pointsChange, 'point')} come`;
    return `The tiles go back to the rack, ${points} off, and the player loses the turn.`;
  }
  if (challengerLosesTurn) return 'The play stands, and the challenger loses their next turn.';
  if (pointsChange) return `The play stands, and the player gains ${pointsChange} points.`;
  if (challengerPointsChange)
    return `The play stands, and the challenger loses ${-challengerPointsChange} points.`;
  return 'The play stands, and the challenger loses nothing.';
}

export function challengeText(ruling: ChallengeRuling): string[] {
  const { playRemoved, words, invalidWords = [], rule } = ruling;
  return [
    `The play is ${playRemoved ? 'not acceptable' : 'acceptable'}. Challenged: ${listed(words)}.`,
    ...(invalidWords.length > 0 ? [`Not valid: ${listed(invalidWords)}.`] : []),
    consequence(ruling),
    `Rule: ${rule}`,
    ...footer(ruling),
  ];
}

export function firstPlayerText(ruling: FirstPlayerRuling): string[] {
  const { first, redraw = [] } = ruling;
  const verdict =
    first === undefined ? `${listed(redraw)} tie for best, and draw again.` : `${first} starts.`;
  return [`${verdict} The tile nearest to A is best, and a blank beats A.`, ...noteLines(ruling)];
}

export function overdrawText(ruling: OverdrawRuling): string[] {
  const { returned, rack } = ruling;
  return [
    `Put ${returned || 'nothing'} back in the bag, and keep ${rack || 'nothing'}.`,
    ...noteLines(ruling),
  ];
}
