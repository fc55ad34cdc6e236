// CGP (Crossword Game Position) is a one-line text format for a board, racks and scores.
import { listed, quoted } from '../rules/wording';

/** A whole CGP line: `board racks scores scoreless-turns operations`. */
export interface CgpLine {
  readonly board: string;
  readonly rack?: string;
  readonly lexicon?: string;
  /** Says what else the line held, if anything. */
  readonly note?: string;
}

const OPERATIONS_NAMED = 10;
const LINE =
  /^(?:cgp )?(\S+) ([^\s/\d]*(?:\/[^\s/\d]*){0,3})(?: (-?\d+(?:\/-?\d+)*))?(?: (\d+))?(?: ([a-z].*))?$/;

/** Parts a whole CGP line. Any other text comes back as the board alone. */
export function splitCgpLine(text: string): CgpLine {
  const line = text.trim();
  if (!line.includes(' ') || /[\r\n]/.test(line)) return { board: text };
  const match: readonly (string | undefined)[] | null = LINE.exec(line.replace(/\s+/g, ' '));
  if (!match) return { board: text };
  const [, board = '', racks = '', scores, scoreless, rest = ''] = match;
  if (!/\/[^/]+\/[^/]+$/.test(board)) return { board: text };

  const [rack, ...otherRacks] = racks.split('/');
  const operations = rest
    .split(';')
    .map((operation) => operation.trim())
    .filter(Boolean);
  const lex = operations.find((operation) => operation.startsWith('lex '));
  const ignored = [
    ...(otherRacks.some(Boolean) ? ['the other racks'] : []),
    ...(scores ? ['the scores'] : []),
    ...(scoreless ? ['the count of scoreless turns'] : []),
    ...operations
      .filter((operation) => operation !== lex)
      .slice(0, OPERATIONS_NAMED)
      .map(quoted),
  ];
  return {
    board,
    rack: rack || undefined,
    lexicon: lex?.slice('lex '.length),
    note:
      ignored.length > 0
        ? `The board is a whole CGP line, of which these were ignored: ${listed(ignored)}.`
        : undefined,
  };
}
