import { formatBoard } from '../../notation/board';
import { formatPlay } from '../../notation/move';
import { auditRecord, type AuditedEntry } from '../../rules/audit/audit';
import { isPlay } from '../../rules/move';
import { readRecord } from '../input/record';
import type { Services } from '../services';
import type { AuditedTurn, GameAudit } from '../types/audit';
import type { TableQuery } from '../types/common';
import { limitNotes } from './common';

export function answerAudit(services: Services, text: string, query: TableQuery): GameAudit {
  const { players, record, terms, lexicon, notes } = readRecord(services, text, query);
  const audit = auditRecord(record, terms);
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
    notes: limitNotes(notes),
  };
}

function presentTurn(
  { entry, play, computedScore, computedTotal, board }: AuditedEntry,
  player: string,
): AuditedTurn {
  const { line, deed, score, total } = entry;
  return {
    line,
    player,
    kind: deed.kind === 'move' ? (isPlay(deed.move) ? 'play' : deed.move.kind) : deed.kind,
    move: deed.kind === 'move' ? (play ? formatPlay(play.placement) : deed.written) : undefined,
    recordedScore: score,
    computedScore,
    recordedTotal: total,
    computedTotal,
    board: formatBoard(board),
  };
}
