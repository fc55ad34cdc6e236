// `>nick: RACK action +score total`, split into its fields before the tile set is known.
import { quoted } from '../../rules/wording';
import { readStart } from '../square';

export interface ScoredLine {
  readonly line: number;
  readonly nick: string;
  /** Empty if the line gives no rack. */
  readonly rack: string;
  readonly action: string;
  readonly score?: number;
  readonly total?: number;
  /** A mistake in how the line is written that did not stop it from being read. */
  readonly slip?: string;
  /** Whether the line lacks its leading `>`, and so may be prose and not a turn. */
  readonly isUnmarked?: boolean;
}

export interface BadLine {
  readonly line: number;
  readonly message: string;
  /**
   * The nickname that the line seems to have, or empty if that is unclear. Left out if the line
   * seems to affect nobody's score.
   */
  readonly nick?: string;
}

export const SHAPE = 'a turn looks like >nick: RACK 8D WORD +30 30';

const MAX_LENGTH = 1000;
const SIGNED = /^(?:\+-?|-)\d{1,7}$/;
const NUMBER = /^[+-]?\d{1,8}$/;
/** What Quackle writes for a rack that it does not know. */
export const UNKNOWN_RACK = 'UNKNOWN';

export function readScoredLine(line: number, content: string): ScoredLine | BadLine {
  const colon = content.search(/:\s/) > 0 ? content.search(/:\s/) : content.indexOf(':');
  const nickEnd = colon < 0 ? content.search(/\s/) : colon;
  if (nickEnd < 1) return { line, nick: '', message: `It names no player; ${SHAPE}.` };
  const nick = content.slice(0, nickEnd).trim();
  if (content.length > MAX_LENGTH)
    return { line, nick, message: `It has over ${MAX_LENGTH} characters; ${SHAPE}.` };
  const fields = content
    .slice(nickEnd + 1)
    .trim()
    .split(/\s+/);

  const actionAt = findAction(fields);
  const figuresAt = fields.findIndex((_, at) => at > actionAt && isFigure(fields, at));
  const action = fields.slice(actionAt, figuresAt < 0 ? undefined : figuresAt).join(' ');
  const figures = figuresAt < 0 ? {} : readFigures(fields.slice(figuresAt));
  if (!figures)
    return { line, nick, message: `It does not end in a signed score and a total; ${SHAPE}.` };
  const rack = fields.slice(0, actionAt).join(' ');
  return {
    line,
    nick,
    rack: rack === UNKNOWN_RACK ? '' : rack,
    action,
    ...figures,
    ...(colon < 0 && { slip: `It lacks the colon after the nickname; ${SHAPE}.` }),
  };
}

/** The action starts at a square, a dash or a parenthesis, or else just after the rack. */
function findAction(fields: readonly string[]): number {
  const at = fields.findIndex(
    (field, index) =>
      /^[-(+]/.test(field) || (readStart(field) && !readStart(fields[index + 1] ?? '')),
  );
  return at < 0 || fields[at].startsWith('+') ? Math.min(1, fields.length - 1) : at;
}

const isFigure = (fields: readonly string[], at: number): boolean =>
  /^(?:\+|-?\d)/.test(fields[at]) &&
  !/^(?:exchange|exch|swap) \d$/i.test(`${fields[at - 1]} ${fields[at]}`);

type Figures = Pick<ScoredLine, 'score' | 'total' | 'slip'>;

const toNumber = (field: string): number => Number(field.replace('+', '')) || 0;

/**
 * Reads the score and the total. Some programs list the crosswise words after them, which are
 * ignored. A digit or `>` there may be the start of a second turn, so the line is then unreadable.
 */
function readFigures([first, ...rest]: readonly string[]): Figures | undefined {
  const second = /\d/.test(rest.at(0) ?? '') ? rest.shift() : undefined;
  if (rest.some((field) => /[\d>]/.test(field))) return undefined;
  if (second === undefined && !SIGNED.test(first) && NUMBER.test(first))
    return { total: toNumber(first) };
  const score = SIGNED.test(first) || NUMBER.test(first) ? toNumber(first) : undefined;
  const total = second !== undefined && NUMBER.test(second) ? toNumber(second) : undefined;
  if (score === undefined || (second !== undefined && total === undefined))
    return {
      score,
      total,
      slip: `${quoted(score === undefined ? first : (second ?? ''))} is not a number.`,
    };
  return {
    score,
    total,
    slip: SIGNED.test(first) ? undefined : `The score ${first} lacks its sign; ${SHAPE}.`,
  };
}
