// GCG is the text format in which crossword-game programs record a game, a line for each turn.
// This sorts its lines by kind, before the tile set is known.
import { MAX_TURNS } from '../../rules/game/game';
import { quoted } from '../../rules/wording';
import { NotationError } from '../notation-error';
import { normalise, splitLines } from '../text';
import { isOwnDescription } from './extensions';
import { readScoredLine, type BadLine, type ScoredLine } from './scored-line';

/** A `#name value` line. */
export interface Pragma {
  readonly line: number;
  readonly name: string;
  readonly value: string;
}

export interface ScannedGcg {
  readonly pragmas: readonly Pragma[];
  readonly scored: readonly ScoredLine[];
  readonly bad: readonly BadLine[];
  /** The number of each `>` line, whether or not it can be read. */
  readonly turnLines: readonly number[];
}

/** The text of these `#` lines may continue on following lines that have no marker. */
const PROSE = new Set(['note', 'description', '-']);

export function scanGcg(text: string): ScannedGcg {
  const pragmas: Pragma[] = [];
  const scored: ScoredLine[] = [];
  const bad: BadLine[] = [];
  const turnLines: number[] = [];
  let inProse = false;
  for (const [index, raw] of splitLines(text).entries()) {
    const line = index + 1;
    const content = raw.trim() && normalise(raw).trim();
    if (content === '' || content === '\u001a') continue;
    if (content.startsWith('#')) {
      const [written = ''] = /^#(\S*)/.exec(content)?.slice(1) ?? [];
      const [name, value] = [written.toLowerCase(), content.slice(1 + written.length).trim()];
      inProse = PROSE.has(name);
      if (!inProse || isOwnDescription(name, value)) pragmas.push({ line, name, value });
    } else if (content.startsWith('>')) {
      const read = readScoredLine(line, content.slice(1));
      if ('action' in read) scored.push(read);
      else bad.push(read);
      turnLines.push(line);
      inProse = false;
    } else {
      const turn = readUnmarkedTurn(line, content, inProse);
      const message = `${quoted(content)} is not GCG, in which a line starts with # or >.`;
      if (turn) {
        scored.push(turn);
        turnLines.push(line);
      } else if (!inProse) bad.push({ line, message });
    }
    if (Math.max(scored.length + bad.length, pragmas.length) > MAX_TURNS) {
      throw new NotationError(
        `it has over ${MAX_TURNS} turns or other lines, notes aside; send one game at a time`,
      );
    }
  }
  return { pragmas, scored, bad, turnLines };
}

/**
 * Reads a turn that lacks its leading `>`. The test is strict, so that a line of prose is not taken
 * for a turn, and stricter still inside a note.
 */
function readUnmarkedTurn(line: number, content: string, inProse: boolean): ScoredLine | undefined {
  const turn = /^\S+:\s.*\d/.test(content) ? readScoredLine(line, content) : undefined;
  if (!turn || !('action' in turn) || turn.slip || turn.score === undefined) return undefined;
  return inProse && turn.total === undefined ? undefined : { ...turn, isUnmarked: true };
}
