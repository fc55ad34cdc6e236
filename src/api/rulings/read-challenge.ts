import { chooseChallengedWords } from '../../rules/challenge';
import type { ScoredPlay } from '../../rules/legality';
import { wordsOf } from '../../rules/scoring';
import { listed, quoted } from '../../rules/wording';
import type { RulingContext } from '../shared/readers/context';
import { hasMove, moveField, readMove } from '../shared/readers/move';
import { requireScore } from '../shared/readers/score';
import type { Position } from '../shared/readers/position';
import { unprocessable } from '../shared/errors/problem';
import { spellChallengedWord } from '../shared/readers/words';
import type { ChallengeRequest } from './types';

/** The words to judge, and the play that formed them if it is given. */
export function readChallenge(
  context: RulingContext,
  position: Position,
  request: ChallengeRequest,
): { words: string[]; play?: ScoredPlay } {
  const { settings, notes } = context;
  const move = hasMove(request) ? readMove(request, position) : undefined;
  const play = move && requireScore(context, position, move, moveField(request));
  if (move && !play)
    throw unprocessable('move', 'only a play can be challenged, not an exchange or a pass');
  const named =
    request.words?.map((word, index) => spellChallengedWord(context, word, `words[${index}]`)) ??
    [];
  if (!play) {
    const words = [...new Set(named)];
    if (words.length < named.length) notes.push({ code: 'repeated-word' });
    return { words };
  }
  const formed = wordsOf(play.score);
  const chosen = chooseChallengedWords(settings.challenge, formed, named);
  if ('unformedWord' in chosen) {
    throw unprocessable(
      `words[${named.indexOf(chosen.unformedWord)}]`,
      `the play does not form ${quoted(chosen.unformedWord)}; it forms ${listed(formed)}`,
    );
  }
  if (settings.challenge === 'void' && named.length > 0 && new Set(named).size < formed.length)
    notes.push({ code: 'void-judges-all' });
  return { words: chosen.words, play };
}
