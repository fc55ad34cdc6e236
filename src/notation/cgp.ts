// CGP (Crossword Game Position) is a one-line text format for a board, racks and scores.
import { listed, quoted } from '../rules/wording';
import { isKnownBoard, variantIdOf } from './peer-names';

/** A whole CGP line: `board racks scores scoreless-turns operations`. */
export interface CgpLine {
  readonly board: string;
  readonly rack?: string;
  readonly lexicon?: string;
  /** The id of the variant that its board and tile set make. */
  readonly variant?: string;
  /** Say what else the line held. */
  readonly notes?: readonly string[];
}

const OPERATIONS_NAMED = 10;
const OPERATION = String.raw`(?:-[a-z]+|lex|bdn|ld) `;
const RACKS = String.raw`[^\s/\d]*(?:/[^\s/\d]*){0,3}`;
const SCORES = String.raw`-?\d+(?:/-?\d+)*`;
const LINE = new RegExp(
  String.raw`^(?:cgp )?(\S+)(?:(?= ${OPERATION}|$)| (${RACKS})(?: (${SCORES}))?(?: (\d+))?)(?: (-?[a-z].*))?$`,
);

/** Parts a whole CGP line. Any other text comes back as the board alone. */
export function splitCgpLine(text: string): CgpLine {
  const line = text.trim();
  if (!line.includes(' ') || /[\r\n]/.test(line)) return { board: text };
  const match: readonly (string | undefined)[] | null = LINE.exec(line.replace(/\s+/g, ' '));
  if (!match) return { board: text };
  const [, board = '', racks = '', scores, scoreless, rest = ''] = match;
  if (!/\/[^/]+\/[^/]+$/.test(board)) return { board: text };

  const [rack, ...otherRacks] = racks.split('/');
  const operations = splitOperations(rest);
  const take = (name: string, isKnown?: (value: string) => boolean): string | undefined => {
    const at = operations.findIndex((operation) => operation.startsWith(`${name} `));
    const value = at < 0 ? undefined : operations[at].slice(name.length + 1);
    if (value === undefined || isKnown?.(value) === false) return undefined;
    operations.splice(at, 1);
    return value;
  };
  const notes: string[] = [];
  const lexicon = take('lex');
  const names = {
    board: take('bdn', isKnownBoard) ?? take('var', isKnownBoard),
    tiles: take('ld'),
  };
  const variant = variantIdOf(names, notes);
  const ignored = [
    ...(otherRacks.some(Boolean) ? ['the other racks'] : []),
    ...(scores ? ['the scores'] : []),
    ...(scoreless ? ['the count of scoreless turns'] : []),
    ...operations.slice(0, OPERATIONS_NAMED).map(quoted),
  ];
  if (ignored.length > 0)
    notes.push(`The board is a whole CGP line, of which these were ignored: ${listed(ignored)}.`);
  return { board, rack: rack || undefined, lexicon, variant, notes };
}

/** CGP has `lex TWL06; ld english;`, where MAGPIE writes `-lex TWL06 -ld english`. */
const splitOperations = (text: string): string[] =>
  text
    .split(/;|(?:^| )-(?=[a-z])/)
    .map((operation) => operation.trim())
    .filter((operation) => operation !== '' && operation !== 'cgp');
