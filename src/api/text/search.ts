import { counted } from '../../rules/wording';
import type { BestMoves, WordMatches } from '../types/search';
import { columns, footer, indented } from './layout';

export function wordMatchesText(answer: WordMatches): string[] {
  const { total, words } = answer;
  const rows = words.map(({ word, points, blanks }) => [
    word,
    points,
    blanks.length > 0 ? `blank ${blanks.join(', ')}` : '',
  ]);
  return [
    `${counted(total, 'word')}${words.length < total ? `, of which this page has ${words.length}` : ''}.`,
    ...indented(columns(rows, 'lrl')),
    ...footer(answer),
  ];
}

export function bestMovesText(answer: BestMoves): string[] {
  const { total, moves } = answer;
  const rows = moves.map(({ move, score, leave }) => [move, score, leave && `leaves ${leave}`]);
  return [
    ...(total === undefined ? [] : [`${counted(total, 'legal play')}.`]),
    ...(total === undefined && moves.length === 0 ? ['No plays.'] : columns(rows, 'lrl')),
    ...footer(answer),
  ];
}
