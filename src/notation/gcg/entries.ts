// Parses each line of a record with a variant's tiles. The result is an entry with any mistakes in
// how it was written, or the reason why the line cannot be read.
import type { Note } from '../../rules/note';
import type {
  Entry,
  Fault,
  RackLine,
  RecordedAction,
  RecordLine,
  UnreadableLine,
} from '../../audit/record';
import { sameTiles } from '../../audit/racks';
import { Board } from '../../rules/board';
import { isPlay } from '../../rules/move';
import { MAX_PLAYERS } from '../../rules/settings';
import type { Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { listed, quoted } from '../../rules/wording';
import { parseMove } from '../move';
import { NotationError } from '../notation-error';
import { parseRack } from '../rack';
import type { GcgHeader } from './header';
import { seatsOf, type RecordedPlayer } from './players';
import type { Pragma, ScannedGcg } from './scan';
import { SHAPE, UNKNOWN_RACK, type ScoredLine } from './scored-line';

export const KEYWORDS = new Map<string, 'withdrawal' | 'challenge' | 'time'>([
  ['--', 'withdrawal'],
  ['(challenge)', 'challenge'],
  ['(time)', 'time'],
]);

/** `checkpoint` may throw to stop. */
export function readEntries(
  variant: Variant,
  players: readonly RecordedPlayer[],
  scanned: ScannedGcg,
  notes: Note[],
  checkpoint: () => void,
): RecordLine[] {
  const everyone = players.map((_, seat) => seat);
  const suspects = (nick: string): number[] =>
    seatsOf(players, nick).length > 0 ? seatsOf(players, nick) : everyone;
  // An empty board is enough. The parser needs a board only to tell what lower case means, and in
  // GCG lower case always means a blank.
  const board = new Board(variant);
  const strangers = new Set<string>();

  const read = (scored: ScoredLine): Entry | UnreadableLine => {
    checkpoint();
    const { line, nick, score, total, slip, isUnmarked } = scored;
    const seats = suspects(nick);
    const { rack, slips } = readRack(variant, scored.rack);
    const nicks = (): string =>
      listed(
        players.map((player) => quoted(player.nick)),
        'or',
      );
    const stranger =
      seatsOf(players, nick).length === 0 ? `${quoted(nick)} is not ${nicks()}.` : undefined;
    const doubt = isUnmarked ? `It reads like a turn but lacks the >; ${SHAPE}.` : stranger;
    // An unknown nickname is reported only on its first line.
    const message = (isUnmarked || !strangers.has(nick) ? doubt : undefined) ?? slip;
    strangers.add(nick);
    if (message) slips.push({ code: 'unreadable-line', message });
    try {
      return {
        line,
        seats,
        rack,
        action: readAction(board, scored, rack),
        score,
        total,
        slips,
        doubt,
      };
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      return doubt
        ? { line, seats, message: doubt }
        : { line, seats, message: `${error.message}.`, score, total };
    }
  };
  const bad = scanned.bad.map(({ line, message, nick }) => ({
    line,
    message,
    seats: nick === undefined ? [] : suspects(nick),
  }));
  const racks = scanned.pragmas.flatMap((pragma) => readRackLine(variant, players, pragma) ?? []);
  const entries = withMissingFigures(scanned.scored.map(read), notes);
  return [...entries, ...racks, ...bad].sort((a, b) => a.line - b.line);
}

/** Some programs leave out every total, and the scores of exchanges. That is valid, not an error. */
function withMissingFigures(
  lines: readonly (Entry | UnreadableLine)[],
  notes: Note[],
): RecordLine[] {
  const turns = lines.filter(
    (line): line is Entry => 'action' in line && line.action.kind === 'move',
  );
  const hasScores = turns.length === 0 || turns.some(({ score }) => score !== undefined);
  const hasTotals = turns.length === 0 || turns.some(({ total }) => total !== undefined);
  const absent = [...(hasScores ? [] : ['scores']), ...(hasTotals ? [] : ['running totals'])];
  if (absent.length > 0) notes.push({ code: 'figures-absent', figures: absent });

  return lines.map((line) => {
    if (!('action' in line) || line.slips.some(({ code }) => code === 'unreadable-line'))
      return line;
    const { action, score, total, slips } = line;
    const needsScore = hasScores && (hasTotals || action.kind !== 'move' || isPlay(action.move));
    const missing = [
      ...(needsScore && score === undefined ? ['score'] : []),
      ...(hasTotals && total === undefined ? ['total'] : []),
    ];
    if (missing.length === 0) return line;
    const message = `It has no ${listed(missing, 'or')}; ${SHAPE}.`;
    return { ...line, slips: [...slips, { code: 'missing-figure', message }] };
  });
}

/**
 * A rack that cannot be read is reported, and then treated as not given. A rack with `_` for an
 * unknown tile is also treated as not given, but is not a fault.
 */
function readRack({ alphabet }: Variant, text: string): { rack: Tile[]; slips: Fault[] } {
  try {
    return { rack: text.includes('_') ? [] : parseRack(alphabet, text), slips: [] };
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const message = `In the rack ${quoted(text)}, ${error.message}.`;
    return { rack: [], slips: [{ code: 'impossible-rack', message }] };
  }
}

/** Reads a line such as `#rack1 AEINRST`, which gives a player's tiles in an unfinished game. */
function readRackLine(
  variant: Variant,
  players: readonly RecordedPlayer[],
  { line, name, value }: Pragma,
): RackLine | undefined {
  const seat = Number(/^rack([1-4])$/.exec(name)?.[1]) - 1;
  if (!(seat < players.length) || value === UNKNOWN_RACK) return undefined;
  return toRackLine(variant, line, seat, value);
}

/**
 * Adds the racks that this service stores in the `#description` line. They go after the last turn
 * that had been played when that line was written.
 */
export function withDescribedRacks(
  variant: Variant,
  lines: readonly RecordLine[],
  { racks, racksLine }: GcgHeader,
  { turnLines }: ScannedGcg,
): readonly RecordLine[] {
  if (!racks) return lines;
  const nextTurn = turnLines.at(racks.after) ?? Infinity;
  return [
    ...lines.filter(({ line }) => line < nextTurn),
    ...racks.tiles.map((text, seat) => toRackLine(variant, racksLine, seat, text)),
    ...lines.filter(({ line }) => line >= nextTurn),
  ];
}

const toRackLine = (variant: Variant, line: number, seat: number, text: string): RackLine => ({
  line,
  seats: [seat],
  ...readRack(variant, text.slice(0, 100)),
});

function readAction(
  board: Board,
  { action: written, score = 0 }: ScoredLine,
  rack: readonly Tile[],
): RecordedAction {
  const { alphabet, rackSize } = board.variant;
  const keyword = KEYWORDS.get(written.toLowerCase());
  // `(TIME)` in capitals may also be the four leftover tiles T, I, M and E. The usual time penalty
  // is a negative multiple of 10, and no built-in set subtracts that for those tiles.
  const isTiles = written === '(TIME)' && (score > 0 || score % 10 !== 0);
  if (keyword && !isTiles) return { kind: keyword };
  if (!/^\(\S+\)$/.test(written))
    return {
      kind: 'move',
      written,
      move: parseMove(written, { board, lowercase: 'blank', notes: [] }),
    };
  const tiles = parseRack(alphabet, written.slice(1, -1));
  if (tiles.length > rackSize * (MAX_PLAYERS - 1) || /^\([a-z]{4,}\)$/.test(written)) {
    throw new NotationError(
      `${quoted(written)} is not (challenge), (time) or the tiles left at the end`,
    );
  }
  const isOwn = score < 0 || (rack.length > 0 && sameTiles(tiles, rack));
  return { kind: isOwn ? 'rack-penalty' : 'going-out', tiles };
}
