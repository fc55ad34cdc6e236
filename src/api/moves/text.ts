import { counted, signed } from '../../rules/wording';
import type { Violation } from '../shared/types/common';
import type { BestMoves, BoardCheck, MoveCheck, MoveScore, TileScore, WordScore } from './types';
import type { EndgameSolution, MoveChoice, Simulation } from './strategy-types';
import { columns, footer, indented, percent } from '../shared/presenters/text';

function tileSum({ letter, blank, points, letterMultiplier }: TileScore): string {
  return `${blank ? 'blank ' : ''}${letter} ${points}${letterMultiplier > 1 ? `×${letterMultiplier}` : ''}`;
}

function wordSum({ word, at, tiles, wordMultiplier, score, valid }: WordScore): string {
  const sum = tiles.map(tileSum).join(' + ');
  const product = wordMultiplier > 1 ? `(${sum}) × ${wordMultiplier}` : sum;
  return `${word} at ${at}: ${product} = ${score}${valid ? '' : ' (not a valid word)'}`;
}

function arithmetic({ words = [], bingo, bonus = 0, score = 0 }: Partial<MoveScore>): string[] {
  const parts = [...words.map((word) => word.score), ...(bingo ? [bonus] : [])];
  return indented([
    ...words.map(wordSum),
    ...(bingo ? [`Bonus for playing the whole rack: ${bonus}`] : []),
    ...(parts.length > 1 ? [`Total: ${parts.join(' + ')} = ${score}`] : []),
  ]);
}

function nameMove(move: string | undefined): string {
  if (move === undefined) return 'The play';
  if (move === '-') return 'A pass';
  return move.startsWith('-') ? `Exchanging ${move.slice(1)}` : move;
}

const violationLines = (violations: readonly Violation[]): string[] =>
  indented(violations.map(({ message }) => `- ${message}`));

export function moveScoreText(answer: MoveScore): string[] {
  return [
    `${nameMove(answer.move)} scores ${answer.score}.`,
    ...arithmetic(answer),
    ...footer(answer),
  ];
}

export function moveCheckText(answer: MoveCheck): string[] {
  const { legal, violations, score = 0, words = [] } = answer;
  const verdict = legal
    ? [`${nameMove(answer.move)} is legal and scores ${score}.`]
    : [`${nameMove(answer.move)} is not legal:`, ...violationLines(violations)];
  const wouldScore = !legal && words.length > 0 ? [`If it stood, it would score ${score}.`] : [];
  return [...verdict, ...wouldScore, ...arithmetic(answer), ...footer(answer)];
}

export function boardCheckText(answer: BoardCheck): string[] {
  const { legal, violations, words, unseen, unseenCount } = answer;
  return [
    ...(legal
      ? ['The board is legal.']
      : ['The board is not legal:', ...violationLines(violations)]),
    `Words: ${words.map(({ word, at }) => `${word} (${at})`).join(', ') || 'none'}`,
    `Unseen, ${counted(unseenCount, 'tile')}: ${unseen || 'none'}`,
    ...footer(answer),
  ];
}

export function bestMovesText(answer: BestMoves): string[] {
  const { total, moves } = answer;
  const byEquity = moves.some(({ equity }) => equity !== undefined);
  const rows = moves.map(({ move, score, leave, equity }) => [
    move,
    score,
    leave && `leaves ${leave}`,
    ...(equity === undefined ? [] : ['equity', equity.toFixed(1)]),
  ]);
  return [
    ...(total === undefined ? [] : [`${counted(total, byEquity ? 'legal move' : 'legal play')}.`]),
    ...(total === undefined && moves.length === 0 ? ['No plays.'] : columns(rows, 'lrllr')),
    ...footer(answer),
  ];
}

export function endgameText(answer: EndgameSolution): string[] {
  const { spread, exact, moves, opponentRack } = answer;
  const gains = moves.map(({ score }, at) => (at % 2 === 0 ? score : 0 - score));
  const racks = spread - gains.reduce((sum, gain) => sum + gain, 0);
  const rows = moves.map(({ move }, at) => [
    at % 2 === 0 ? 'You' : 'Opponent',
    move === '-' ? 'pass' : move,
    signed(gains[at]),
  ]);
  return [
    `Against ${opponentRack}, you ${spread < 0 ? 'lose' : 'gain'} ${counted(Math.abs(spread), 'point')} ` +
      (exact
        ? 'with best play on both sides. That is proved.'
        : 'in the best line found. That is not proved.'),
    ...indented(columns([...rows, ['Racks', '', signed(racks)]], 'llr')),
    ...footer(answer),
  ];
}

export const moveChoiceText = (answer: MoveChoice): string[] => [
  `${nameMove(answer.move)} scores ${answer.score}.`,
  ...footer(answer),
];

export function simulationText(answer: Simulation): string[] {
  const rows = answer.moves.map(({ move, score, leave, win, equity, rollouts, exact }) => [
    move === '-' ? 'pass' : move,
    score,
    leave,
    percent(win),
    equity.toFixed(1),
    rollouts,
    exact && !answer.exact ? 'proved' : '',
  ]);
  return [
    ...columns([['Move', 'Score', 'Leave', 'Win', 'Equity', 'Rollouts'], ...rows], 'lrlrrrl'),
    answer.exact
      ? 'These chances are proved, with best play on both sides.'
      : `${answer.moves.some(({ exact }) => exact) ? 'The other' : 'These'} chances are estimates, from ${counted(answer.rollouts, 'rollout')}.`,
    ...footer(answer),
  ];
}
