import { formatBoard } from '../../notation/board';
import { formatPlay } from '../../notation/move';
import type { Audit, AuditedEntry } from '../../audit/audit';
import { isPlay } from '../../rules/move';
import { laterWordNotes } from '../shared/presenters/later-words';
import { presentNotes } from '../shared/presenters/note-wording';
import type { AuditedTurn, GameAudit } from './audit-types';
import type { RecordToAudit } from './read-record';

export function presentAudit(
  audit: Audit,
  { players, terms, lexicon, notes }: RecordToAudit,
): GameAudit {
  const phonies = audit.phonies.map(({ word }) => word);
  return {
    players: players.map(({ name, nick }, seat) => ({
      name,
      nick,
      recordedScore: audit.players[seat].recorded,
      computedScore: audit.players[seat].computed,
    })),
    turns: audit.entries.map((entry) => presentTurn(entry, players[entry.seat].name)),
    discrepancies: [...audit.discrepancies],
    phonies: [...audit.phonies],
    board: formatBoard(audit.board),
    variant: audit.board.variant.id,
    scoresChecked: terms.scoresKnown,
    lexicon: lexicon?.id,
    lexiconName: lexicon?.metadata.name,
    ...presentNotes([...laterWordNotes(lexicon, phonies), ...notes, ...audit.notes]),
  };
}

function presentTurn(
  { entry, play, computedScore, computedTotal, board }: AuditedEntry,
  player: string,
): AuditedTurn {
  const { line, action, score = computedScore, total = computedTotal } = entry;
  return {
    line,
    player,
    kind: action.kind === 'move' ? (isPlay(action.move) ? 'play' : action.move.kind) : action.kind,
    rack: board.variant.alphabet.write(entry.rack) || undefined,
    move: action.kind === 'move' ? (play ? formatPlay(play.placement) : action.written) : undefined,
    recordedScore: score,
    computedScore,
    recordedTotal: total,
    computedTotal,
    board: formatBoard(board),
  };
}
