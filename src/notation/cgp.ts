// CGP (Crossword Game Position) is a one-line text format for a board, racks and scores.
import { quoted } from '../rules/wording';
import type { PeerNames } from './peer-names';

/** A whole CGP line: `board racks scores scoreless-turns operations`. */
export interface CgpLine {
  readonly board: string;
  readonly rack?: string;
  readonly lexicon?: string;
  readonly names?: PeerNames;
  /**
   * The values of the operations `bb` (the bingo bonus) and `cr` (the challenge rule), not yet
   * parsed.
   */
  readonly bingoBonus?: string;
  readonly challenge?: string;
  /** The racks and the scores both start with those of the player to move. */
  readonly racks?: readonly string[];
  readonly scores?: readonly number[];
  /** The parts of the line that the service does not use, so that a note can list them. */
  readonly others?: readonly string[];
}

const OPERATIONS_NAMED = 10;
const OPERATION = String.raw`(?:-[a-z]+|lex|bdn|ld|bb|cr) `;
const RACKS = String.raw`[^\s/\d]*(?:/[^\s/\d]*){0,3}`;
const SCORES = String.raw`-?\d+(?:/-?\d+)*`;
const LINE = new RegExp(
  String.raw`^(?:cgp )?(\S+)(?:(?= ${OPERATION}|$)| (${RACKS})(?: (${SCORES}))?(?: (\d+))?)(?: (-?[a-z].*))?$`,
);

/** Splits a whole CGP line. Any other text comes back as the board alone. */
export function splitCgpLine(text: string): CgpLine {
  const line = text.trim();
  if (!line.includes(' ') || /[\r\n]/.test(line)) return { board: text };
  const match: readonly (string | undefined)[] | null = LINE.exec(line.replace(/\s+/g, ' '));
  if (!match) return { board: text };
  const [, board = '', racks = '', scores, scoreless, rest = ''] = match;
  if (!/\/[^/]+\/[^/]+$/.test(board)) return { board: text };

  const operations = splitOperations(rest);
  const take = (name: string): string | undefined => {
    const at = operations.findIndex((operation) => operation.startsWith(`${name} `));
    return at < 0 ? undefined : operations.splice(at, 1)[0].slice(name.length + 1);
  };
  const [lexicon, layout, kind, tiles] = ['lex', 'bdn', 'var', 'ld'].map(take);
  return {
    board,
    rack: racks.split('/')[0] || undefined,
    lexicon,
    // The site Woogles writes `var classic` for a game on either of its boards, so in that case the
    // board's layout (`bdn`) decides.
    names: { board: kind === undefined || kind === 'classic' ? (layout ?? kind) : kind, tiles },
    bingoBonus: take('bb'),
    challenge: take('cr'),
    racks: racks.split('/'),
    scores: scores?.split('/').map(Number),
    others: [
      ...(scoreless ? ['the count of scoreless turns'] : []),
      ...operations.slice(0, OPERATIONS_NAMED).map(quoted),
    ],
  };
}

/** CGP has `lex TWL06; ld english;`, where MAGPIE writes `-lex TWL06 -ld english`. */
const splitOperations = (text: string): string[] =>
  text
    .split(/;|(?:^| )-(?=[a-z])/)
    .map((operation) => operation.trim())
    .filter((operation) => operation !== '' && operation !== 'cgp');
