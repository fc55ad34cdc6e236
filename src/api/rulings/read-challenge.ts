import { isSeveralWords } from '../../notation/word';
import { chooseChallengedWords } from '../../rules/challenge';
import type { ScoredPlay } from '../../rules/legality';
import { wordsOf } from '../../rules/scoring';
import { listed, quoted } from '../../rules/wording';
import type { RulingContext } from '../shared/context';
import { hasMove, moveField, readMove, requireScore } from '../shared/move';
import type { Position } from '../shared/position';
import { badRequest, unprocessable } from '../shared/problem';
import { LIST_ADVICE, spellWord } from '../shared/words';
import type { ChallengeRequest } from './types';

/** The words to judge, and the play that formed them if it is given. */
export function readChallenge(
  context: RulingContext,
  position: Position,
  request: ChallengeRequest,
): { words: string[]; play?: ScoredPlay } {
  const { settings, notes } = context;
  const move = hasMove(request) ? readMove(request, position) : undefined;
  const play = move && requireScore(context, position.board, move, moveField(request));
  if (move && !play)
    throw unprocessable('move', 'only a play can be challenged, not an exchange or a pass');
  const named = request.words?.map((word, index) => readNamedWord(context, word, index)) ?? [];
  if (!play) {
    const words = [...new Set(named)];
    if (words.length < named.length)
      notes.push(
        'A repeated word was counted once. If the play formed it twice, give the play too.',
      );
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
    notes.push('Under the void rule every word of a play is judged, not only those named.');
  return { words: chosen.words, play };
}

/** A slip in typing the list must not take a good play off the board. */
function readNamedWord(context: RulingContext, typed: string, index: number): string {
  const word = spellWord(context, typed);
  const field = `words[${index}]`;
  if (word === '') throw badRequest(field, 'it is empty; give a word that the play formed');
  if (isSeveralWords(word))
    throw badRequest(field, `${quoted(word)} is more than one word; ${LIST_ADVICE}`);
  if (!context.variant.alphabet.readSpelled(word))
    context.notes.push(`Tiles cannot spell ${quoted(word)}. Was it typed as it lies on the board?`);
  return word;
}
