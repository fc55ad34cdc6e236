import { squaresOf } from '../../rules/board';
import { formatBoard } from '../../notation/board';
import { formatPlay } from '../../notation/move';
import type { Audit, AuditedEntry } from '../../audit/audit';
import { isPlay } from '../../rules/move';
import { squareName } from '../../rules/square';
import { laterWordNotes } from '../shared/presenters/later-words';
import { presentNotes } from '../shared/presenters/note-wording';
import { presentTiles } from '../shared/presenters/turn';
import type { AuditedTurn, GameAudit } from './audit-types';
import type { RecordToAudit } from './read-record';

export function presentAudit(
  audit: Audit,
  { players, terms, lexicon, notes }: RecordToAudit,
): GameAudit {
  const phonies = audit.phonies.map(({ word }) => word);
  const faultSquares = findFaultSquares(audit);
  return {
    players: players.map(({ name, nick }, seat) => ({
      name,
      nick,
      recordedScore: audit.players[seat].recorded,
      computedScore: audit.players[seat].computed,
      unknownScore: audit.players[seat].unknownScore,
    })),
    turns: audit.entries.map((entry) => ({
      ...presentTurn(entry, players[entry.seat].name),
      seat: entry.seat,
      faultSquares: faultSquares.get(entry.entry.line),
    })),
    discrepancies: audit.discrepancies.map(({ line, code, message }) => ({ line, code, message })),
    phonies: audit.phonies.map(({ line, word }) => ({ line, word })),
    board: formatBoard(audit.board),
    variant: audit.board.variant.id,
    scoresChecked: terms.scoresKnown,
    lexicon: lexicon?.id,
    lexiconName: lexicon?.metadata.name,
    ...presentNotes([...laterWordNotes(lexicon, phonies), ...notes, ...audit.notes]),
  };
}

/**
 * The squares to highlight, by line number. A wrong score highlights the tiles that were played.
 */
function findFaultSquares({
  discrepancies,
  phonies,
  entries,
  board,
}: Audit): Map<number, string[]> {
  const plays = new Map(
    entries.map(({ entry, play }) => [entry.line, play?.placement.tiles ?? []]),
  );
  const faults = discrepancies.map(({ line, code, squares }) => ({
    line,
    squares: code === 'wrong-score' ? squaresOf(plays.get(line) ?? []) : squares,
  }));
  const byLine = new Map<number, string[]>();
  for (const { line, squares = [] } of [...faults, ...phonies]) {
    const names = squares.filter((square) => board.contains(square)).map(squareName);
    if (names.length > 0) byLine.set(line, [...new Set([...(byLine.get(line) ?? []), ...names])]);
  }
  return byLine;
}

function presentTurn(
  { entry, play, computedScore, computedTotal, unknownScore, board }: AuditedEntry,
  player: string,
): Omit<AuditedTurn, 'seat'> {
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
    unknownScore,
    board: formatBoard(board),
    tiles: play && presentTiles(board.variant, play.placement.tiles),
  };
}
