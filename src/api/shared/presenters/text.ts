import { printable } from '../../../rules/wording';
import type { Judged, Noted } from '../types/common';

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/**
 * Pads the cells of a table so that its columns line up. `alignment` has one letter for each
 * column: `l` for left or `r` for right.
 */
export function columns(
  rows: readonly (readonly (string | number)[])[],
  alignment: string,
): string[] {
  const cells = rows.map((row) => row.map((cell) => printable(String(cell))));
  const widths = [...alignment].map((_, at) =>
    cells.reduce((most, row) => Math.max(most, row.at(at)?.length ?? 0), 0),
  );
  return cells.map((row) =>
    row
      .map((cell, at) =>
        alignment[at] === 'r' ? cell.padStart(widths[at]) : cell.padEnd(widths[at]),
      )
      .join('  ')
      .trimEnd(),
  );
}

/** `+ 5` or `- 5`, to continue a sum. */
export const term = (points: number): string => `${points < 0 ? '-' : '+'} ${Math.abs(points)}`;

export const noteLines = ({ notes }: Noted): string[] => notes.map((note) => `Note: ${note}`);

export const footer = (answer: Judged): string[] => [
  `Lexicon: ${answer.lexiconName}`,
  ...noteLines(answer),
];

/** Writes a chance from 0 to 1 as a percentage. A near certainty is never rounded to 0% or 100%. */
export const percent = (chance: number): string =>
  `${(chance === 0 || chance === 1 ? 100 * chance : Math.max(0.1, Math.min(99.9, 100 * chance))).toFixed(1)}%`;
