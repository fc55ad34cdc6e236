import { counted, listed, signed } from '../../rules/wording';
import type { AuditedTurn, GameAudit } from './audit-types';
import type { GameReview, ReviewedPlayer } from './review-types';
import type { ScoreSheet, SheetTurn } from './sheet-types';
import { tallyText } from '../shared/presenters/tally-text';
import { columns, footer, indented, noteLines, percent } from '../shared/presenters/text';

const nameMove = (move: string): string =>
  move === '-' ? 'pass' : move.replace(/^-/, 'exchange ');

/** Describes what happened on a turn that the score sheet's columns cannot show. */
function remarksOn({ player, invalidWords, challenge }: SheetTurn): string[] {
  const remarks = invalidWords.length > 0 ? [`not valid: ${listed(invalidWords)}`] : [];
  if (!challenge) return remarks;
  const { playRemoved, playerLosesTurn, challengerLosesTurn, pointsChange, total } = challenge;
  if (pointsChange !== 0) remarks.push(`${challenge.player} ${signed(pointsChange)} = ${total}`);
  if (playRemoved && !playerLosesTurn) remarks.push(`${challenge.player} tries again`);
  if (challengerLosesTurn) remarks.push(`${player} loses a turn`);
  return remarks;
}

export function sheetText(sheet: ScoreSheet): string[] {
  const { turns, players, result } = sheet;
  const rows = turns.map((turn, index) => [
    index + 1,
    turn.player,
    turn.kind === 'score' ? '(as scored)' : nameMove(turn.move),
    signed(turn.score),
    turn.total,
    remarksOn(turn).join('; '),
  ]);
  return [
    ...columns([['Turn', 'Player', 'Move', 'Score', 'Total'], ...rows], 'rllrrl'),
    `Totals: ${players.map(({ name, score }) => `${name} ${score}`).join(', ')}`,
    ...(result ? tallyText(result) : []),
    ...footer(sheet),
  ];
}

const nameAction = ({ move, kind }: AuditedTurn): string =>
  move === undefined ? `(${kind.replace('-', ' ')})` : nameMove(move);

export function auditText(audit: GameAudit): string[] {
  const { turns, discrepancies, phonies, players, lexiconName } = audit;
  const marks = new Map<number, string[]>();
  const mark = (line: number, text: string): void =>
    void marks.set(line, [...(marks.get(line) ?? []), text]);
  for (const { line, code, message } of discrepancies) mark(line, `!! ${code}: ${message}`);
  for (const { line, word } of phonies) mark(line, `* phony: ${word}`);

  const rows = new Map<number, (string | number)[]>(
    discrepancies.map(({ line, code }) => [
      line,
      [line, '', code === 'unreadable-line' ? '(unreadable)' : '(not scored)'],
    ]),
  );
  for (const turn of turns)
    rows.set(turn.line, [
      turn.line,
      turn.player,
      nameAction(turn),
      signed(turn.recordedScore),
      turn.recordedTotal,
    ]);
  const sorted = [...rows].sort(([a], [b]) => a - b);
  const [head, ...lines] = columns(
    [['Line', 'Player', 'Move', 'Score', 'Total'], ...sorted.map(([, row]) => row)],
    'rllrr',
  );

  return [
    `${discrepancies.length === 0 ? 'No faults' : counted(discrepancies.length, 'fault')} found.`,
    head,
    ...sorted.flatMap(([line], at) => [
      lines[at],
      ...indented(indented(indented(marks.get(line) ?? []))),
    ]),
    ...players.map(({ name, recordedScore, computedScore, unknownScore }) =>
      [
        `${name}: ${computedScore}`,
        ...(recordedScore === computedScore ? [] : [`not ${recordedScore} as recorded`]),
        ...(unknownScore === 'assumed' ? ['if an unknown score is what the totals imply'] : []),
        ...(unknownScore === 'left-out' ? ['without a score that is unknown'] : []),
      ].join(', '),
    ),
    ...(lexiconName ? [`Lexicon: ${lexiconName}`] : []),
    ...noteLines(audit),
  ];
}

const COSTLIEST_MARKED = 3;

function lossLine({ name, lost, reviewed, turns }: ReviewedPlayer): string {
  if (reviewed === 0) return `None of ${name}'s turns could be reviewed.`;
  const part =
    reviewed < turns ? `, in the ${reviewed} of ${turns} turns that could be reviewed` : '';
  return `${name} gave up ${lost.toFixed(1)} points${part}.`;
}

export function reviewText(review: GameReview): string[] {
  const { turns, players } = review;
  const costliest = turns
    .filter(({ lost }) => lost > 0)
    .sort((a, b) => b.lost - a.lost)
    .slice(0, COSTLIEST_MARKED);
  const rows = turns.map((turn) => {
    const { line, player, rack, move, score, total, win, lost, best } = turn;
    const better = lost > 0 ? `${nameMove(best[0].move)} ${signed(best[0].score)}` : '';
    const mark = costliest.includes(turn) ? '!!' : '';
    return [
      line,
      player,
      rack,
      nameMove(move) + (turn.withdrawn ? ' (challenged off)' : ''),
      signed(score),
      total,
      percent(win),
      lost.toFixed(1),
      mark,
      better,
    ];
  });
  return [
    ...columns(
      [['Line', 'Player', 'Rack', 'Move', 'Score', 'Total', 'Win', 'Lost', '', 'Best'], ...rows],
      'rlllrrrrll',
    ),
    ...players.map(lossLine),
    ...(costliest.length > 0 ? ['!! marks the costliest turns.'] : []),
    ...footer(review),
  ];
}
