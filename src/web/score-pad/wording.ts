// Describes the lines of a score sheet in plain words for the players.
import type { Schemas } from '../../client';
import { counted, listed, signed } from '../../rules/wording';
import { nameMove, shortName } from '../messages';
import { plain } from '../tiles';
import { isChallenge, isScore, type Turn } from './turns';

type Line = Schemas['SheetTurn'];

/**
 * A turn's short name, such as `QUIZ`, `Pass` or `Exchange 3`. The name is empty for a turn that
 * was entered only as points.
 */
export function nameTurn({ move, words }: Turn, line?: Line): string {
  if (isScore(move)) return plain(words.split(' ')[0]).toUpperCase();
  return nameMove((line?.move ?? move).replace(/^\S+ /, '').toUpperCase());
}

/** The label of a turn that the service has not scored. */
export const nameWaitingTurn = (turn: Turn): string =>
  isChallenge(turn)
    ? 'Challenge'
    : `${nameTurn(turn)} ${isScore(turn.move) ? turn.move : ''}`.trim();

/** What a challenge did to the scores and the turns. */
export function listEffects({ player, score, challenge }: Line): string[] {
  if (!challenge) return [];
  return [
    challenge.pointsChange !== 0 && `${challenge.player} ${signed(challenge.pointsChange)}`,
    score !== 0 && `${player} ${signed(score)}`,
    challenge.challengerLosesTurn && `${player} loses a turn`,
    challenge.playRemoved && !challenge.playerLosesTurn && `${challenge.player} tries again`,
  ].filter((effect) => effect !== false);
}

function describeWords(turn: Turn, line: Line, lexiconName: string): string {
  const words = line.challenge?.playRemoved ? line.invalidWords : (line.challenge?.words ?? []);
  // `challenge won` and `challenge lost` mean that the players judged the words themselves, so the
  // word list is not cited.
  if (turn.move !== 'challenge') return '';
  const verb = `${words.length === 1 ? 'is' : 'are'}${line.challenge?.playRemoved ? ' not' : ''}`;
  return `${plain(listed(words))} ${verb} in ${shortName(lexiconName)}. `;
}

export function describeLine(turn: Turn, line: Line, lexiconName: string): string {
  const { kind, player, score, challenge } = line;
  if (challenge) {
    const effects = listEffects(line);
    const result = `The play ${challenge.playRemoved ? 'comes off' : 'stands'}`;
    return `${describeWords(turn, line, lexiconName)}${result}${effects.length > 0 ? `: ${listed(effects)}` : ''}.`;
  }
  if (kind === 'pass') return `${player} passed.`;
  if (kind === 'exchange') return `${player} exchanged tiles.`;
  const name = nameTurn(turn, line);
  return `${player} scored ${counted(score, 'point')}${name && ` with ${name}`}.`;
}
