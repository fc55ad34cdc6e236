import { readFileSync } from 'node:fs';
import { inPackage } from '../paths';

/** The lines of a file in `data`, without its comments, each split at `|`. */
export const readRows = (...path: string[]): string[][] =>
  readFileSync(inPackage('data', ...path), 'utf8')
    .split('\n')
    .filter((line) => line !== '' && !line.startsWith('#'))
    .map((line) => line.split('|').map((cell) => cell.trim()));

/** The words of a file in `data` that has only words, separated by spaces or line breaks. */
export const readWordSet = (...path: string[]): Set<string> =>
  new Set(readRows(...path).flatMap(([line]) => line.split(' ')));
