// Corrects a play that was written on the wrong square, or with the wrong letters marked as blanks.
// Left as written, such a play would make later plays look wrong. Its recorded score and those
// later plays can show what was really played.
import { tilesOf, type Board } from '../rules/board';
import { scoreMove } from '../rules/legality';
import { isPlay, moved, type SpelledPlay } from '../rules/move';
import { DIRECTIONS } from '../rules/square';
import { blankAs, isBlank, letterOf, takeTiles, type Tile } from '../rules/tile';
import type { AuditTerms, Entry } from './record';

export interface MisfitPlay {
  readonly board: Board;
  readonly play: SpelledPlay;
  readonly rack?: readonly Tile[];
  readonly score: number;
  /** The record's lines after the play. */
  readonly later: readonly Entry[];
}

/**
 * Returns a corrected play that scores as recorded, if it fits the rack or the later plays better
 * than the play as written.
 */
export function repairPlay(
  { board, play, rack, score, later }: MisfitPlay,
  terms: AuditTerms,
): SpelledPlay | undefined {
  const judge = (reading: SpelledPlay): { after: Board; scores: boolean; isOnRack: boolean } => {
    const scored = scoreMove(board, reading, terms.settings.bingoBonus).play;
    const tiles = tilesOf(scored?.placement.tiles ?? []);
    return {
      after: scored?.placement.after ?? board,
      scores: !!scored && (!terms.scoresKnown || scored.score.total === score),
      isOnRack: !rack || takeTiles(rack, tiles).missing.length === 0,
    };
  };
  const written = judge(play);
  const misfits = countMisfits(board, written.after, later, terms);
  const readings = [...withOtherBlanks(play), withBoardLetters(board, play)];
  if (misfits > 0) readings.push(...onOtherSquares(board, play));

  let best = { misfits: written.isOnRack ? misfits : misfits + 1, play };
  for (const reading of readings) {
    const { after, scores, isOnRack } = judge(reading);
    const left = scores && isOnRack ? countMisfits(board, after, later, terms) : Infinity;
    if (left < best.misfits) best = { misfits: left, play: reading };
  }
  return best.play === play ? undefined : best.play;
}

/** Counts the later plays that do not fit the board, or do not score as recorded. */
export function countMisfits(
  beforeLast: Board,
  start: Board,
  later: readonly Entry[],
  { settings, scoresKnown }: AuditTerms,
): number {
  let [before, board, misfits] = [beforeLast, start, 0];
  for (const { action, score } of later) {
    if (action.kind === 'withdrawal') board = before;
    if (action.kind !== 'move' || !isPlay(action.move)) continue;
    const { play } = scoreMove(board, action.move, settings.bingoBonus);
    if (!play || (scoresKnown && score !== undefined && play.score.total !== score)) misfits++;
    [before, board] = [board, play?.placement.after ?? board];
  }
  return misfits;
}

/**
 * Versions of the play with no blanks, and with one or two letters switched between blank and real
 * tile.
 */
function withOtherBlanks(play: SpelledPlay): SpelledPlay[] {
  const change = (test: (at: number, tile: Tile) => boolean): SpelledPlay => ({
    ...play,
    squares: play.squares.map(({ tile, ...square }, at) => ({
      ...square,
      tile:
        tile === undefined || !test(at, tile)
          ? tile
          : isBlank(tile)
            ? letterOf(tile)
            : blankAs(tile),
    })),
  });
  return [
    change((_, tile) => isBlank(tile)),
    ...play.squares.flatMap((_, first) =>
      play.squares
        .slice(0, first + 1)
        .map((_, second) => change((at) => at === first || at === second)),
    ),
  ];
}

const withBoardLetters = (board: Board, play: SpelledPlay): SpelledPlay => ({
  ...play,
  squares: play.squares.map((spelled) => ({
    ...spelled,
    tile: board.at(spelled.square) ?? spelled.tile,
  })),
});

function onOtherSquares({ variant: { width, height } }: Board, play: SpelledPlay): SpelledPlay[] {
  return Array.from({ length: width * height }, (_, index) => ({
    row: Math.floor(index / width),
    column: index % width,
  })).flatMap((square) => DIRECTIONS.map((direction) => moved(play, square, direction)));
}
