// GCG is the text format in which crossword-game programs record a game, a line for each turn.
// This splits its lines into fields, before the tile set is known.
import { MAX_TURNS } from '../../rules/game/game';
import { quoted } from '../../rules/wording';
import { NotationError } from '../notation-error';
import { normalise, splitLines } from '../text';

export interface Pragma {
  readonly line: number;
  readonly name: string;
  readonly value: string;
}

/** `>nick: fields +score total`. */
export interface ScoredLine {
  readonly line: number;
  readonly nick: string;
  readonly fields: readonly string[];
  readonly score: number;
  readonly total: number;
}

export interface BadLine {
  readonly line: number;
  readonly message: string;
  /** Whose it seems to be, or empty if that is unclear. Left out if it seems to hold no score. */
  readonly nick?: string;
}

export interface ScannedGcg {
  readonly pragmas: readonly Pragma[];
  readonly scored: readonly ScoredLine[];
  readonly bad: readonly BadLine[];
}

/** Their text may run on in bare lines. */
const PROSE = new Set(['note', 'description', '-']);
const SCORE = /^(?:\+-?|-)\d{1,7}$/;
const TOTAL = /^-?\d{1,8}$/;
const MAX_SCORED_LENGTH = 1000;
const SHAPE = 'a turn looks like >nick: RACK 8D WORD +30 30';

export function scanGcg(text: string): ScannedGcg {
  const pragmas: Pragma[] = [];
  const scored: ScoredLine[] = [];
  const bad: BadLine[] = [];
  let inProse = false;
  for (const [index, raw] of splitLines(text).entries()) {
    const line = index + 1;
    const content = raw.trim() && normalise(raw).trim();
    if (content === '' || content === '\u001a') continue;
    if (content.startsWith('#')) {
      const [name = ''] = /^#(\S*)/.exec(content)?.slice(1) ?? [];
      inProse = PROSE.has(name.toLowerCase());
      if (!inProse)
        pragmas.push({
          line,
          name: name.toLowerCase(),
          value: content.slice(1 + name.length).trim(),
        });
    } else if (content.startsWith('>')) {
      const read = readScoredLine(line, content.slice(1));
      if ('fields' in read) scored.push(read);
      else bad.push(read);
      inProse = false;
    } else {
      // A turn that has lost its > must not pass for the rest of a note.
      const turn = /^\S+:\s/.test(content) ? readScoredLine(line, content) : undefined;
      if (turn && 'fields' in turn)
        bad.push({
          line,
          nick: turn.nick,
          message: `It reads like a turn but lacks the >; ${SHAPE}.`,
        });
      else if (!inProse)
        bad.push({
          line,
          message: `${quoted(content)} is not GCG, in which a line starts with # or >.`,
        });
    }
    if (Math.max(scored.length + bad.length, pragmas.length) > MAX_TURNS) {
      throw new NotationError(
        `it has over ${MAX_TURNS} turns or other lines, notes aside; send one game at a time`,
      );
    }
  }
  return { pragmas, scored, bad };
}

function readScoredLine(line: number, content: string): ScoredLine | BadLine {
  const colon = content.search(/:\s/) > 0 ? content.search(/:\s/) : content.indexOf(':');
  if (colon < 1) return { line, nick: '', message: `It names no player; ${SHAPE}.` };
  const nick = content.slice(0, colon).trim();
  const fields =
    content.length > MAX_SCORED_LENGTH
      ? []
      : content
          .slice(colon + 1)
          .trim()
          .split(/\s+/);
  // Some programs list the cross words after the total, so the score is found by its shape.
  const at = fields.findLastIndex(
    (field, index) => SCORE.test(field) && TOTAL.test(fields[index + 1] ?? ''),
  );
  if (at < 1 || fields.slice(at + 2).some((field) => /[\d>]/.test(field))) {
    return { line, nick, message: `It does not end in a signed score and a total; ${SHAPE}.` };
  }
  return {
    line,
    nick,
    fields: fields.slice(0, at),
    score: Number(fields[at].replace('+', '')) || 0,
    total: Number(fields[at + 1]) || 0,
  };
}
