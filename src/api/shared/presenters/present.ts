import type { Note } from '../../../rules/note';
import { formatNonPlay, formatPlay } from '../../../notation/move';
import { NO_LEXICON } from '../../../rules/dictionary';
import type { FinalTally } from '../../../rules/endgame';
import type { ScoredPlay } from '../../../rules/legality';
import { isPlay, type Move } from '../../../rules/move';
import { squareName } from '../../../rules/square';
import type { Variant } from '../../../rules/variant';
import type { Violation as RuleViolation } from '../../../rules/violation';
import type { RulingContext } from '../readers/context';
import { presentNotes } from './note-wording';
import type { Tally } from '../types/tally';
import type { Judged, Violation } from '../types/common';

export function presentViolation({ code, message, squares, word }: RuleViolation): Violation {
  return { code, message, squares: squares?.map(squareName), word };
}

/**
 * The closing fields of every answer that used a lexicon: the lexicon's id and name, and the notes.
 */
export function judgedBy({ lexicon, notes }: RulingContext): Judged {
  return {
    lexicon: lexicon?.id ?? NO_LEXICON,
    lexiconName: lexicon?.metadata.name ?? 'None: every word stands',
    ...presentNotes(notes),
  };
}

export function presentMove({ alphabet }: Variant, move: Move, play?: ScoredPlay): string {
  if (play) return formatPlay(play.placement);
  return isPlay(move) ? '' : formatNonPlay(alphabet, move);
}

export function presentTally(
  { alphabet }: Variant,
  result: FinalTally,
  notes: readonly Note[] = [],
): Tally {
  return {
    ending: result.ending,
    players: result.players.map((player) => ({ ...player, rack: alphabet.write(player.rack) })),
    winners: [...result.winners],
    tieBroken: result.tieBroken,
    clockMinutes: result.clockMinutes,
    ...presentNotes(notes),
  };
}
