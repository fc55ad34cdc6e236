// Decides whether lower-case letters in a typed play are blanks or real tiles. If only one reading
// is plausible, that reading is used. If several are, the play is refused as ambiguous.
import { findBlankChoices, hasTiles } from '../rules/blank-choices';
import type { Board } from '../rules/board';
import { scoreMove } from '../rules/legality';
import type { SpelledSquare } from '../rules/move';
import type { Note } from '../rules/note';
import { squareName, startName, type Square } from '../rules/square';
import { isBlank, type Tile } from '../rules/tile';
import { listed, quoted } from '../rules/wording';
import { asWritten, type LowercaseMode, type WrittenLetter } from './letter';
import { NotationError } from './notation-error';
import type { Start } from './square';

export interface MoveContext {
  readonly board: Board;
  readonly lowercase: LowercaseMode;
  /**
   * The player's tiles, if they are known. They help to tell whether a lower-case letter is a
   * blank.
   */
  readonly rack?: readonly Tile[];
  /**
   * Used to show the score of each reading when a play is ambiguous. The default is the variant's
   * bonus.
   */
  readonly bingoBonus?: number;
  /**
   * Set if the play is only scored, and not checked. A capital that the rack lacks may then be read
   * as a blank, if there is only one way to do so.
   */
  readonly isScored?: boolean;
  /** Collects a note for each guess that was made about the input. */
  readonly notes: Note[];
}

/** One square of a play as it was typed. A dot has no letter. */
export interface WrittenSquare {
  readonly square: Square;
  readonly written?: WrittenLetter;
  readonly through: boolean;
}

interface WrittenPlay {
  readonly text: string;
  readonly start: Start;
  readonly squares: readonly WrittenSquare[];
  /** The letters that the play adds to the board. */
  readonly fresh: readonly NewLetter[];
}

interface NewLetter extends WrittenLetter {
  readonly square: Square;
}

/**
 * Decides which of a play's new tiles are blanks. Letter case is ignored for tiles that are already
 * on the board, since the board knows which of those are blanks.
 */
export function chooseBlanks(
  text: string,
  start: Start,
  squares: readonly WrittenSquare[],
  context: MoveContext,
): SpelledSquare[] {
  const fresh = squares.flatMap(({ square, written, through }): NewLetter[] =>
    written && !through && !context.board.isOccupied(square)
      ? [{ letter: written.letter, lower: written.lower, square }]
      : [],
  );
  const play = { text, start, squares, fresh };
  return spellWith(play, chooseTiles(play, context));
}

function spellWith({ squares, fresh }: WrittenPlay, tiles: readonly Tile[]): SpelledSquare[] {
  let next = 0;
  return squares.map(({ square, written, through }) => ({
    square,
    through,
    tile: fresh.at(next)?.square === square ? tiles[next++] : written?.letter,
  }));
}

function chooseTiles(play: WrittenPlay, context: MoveContext): Tile[] {
  const { squares, fresh } = play;
  const { board, lowercase, rack, notes } = context;
  if (lowercase === 'tile') return fresh.map(({ letter }) => letter);
  const written = fresh.map(asWritten);
  if (lowercase === 'blank') return written;
  const noting = (code: 'lower-case-blanks' | 'blanks-from-rack', tiles: Tile[]): Tile[] => {
    const blanks = fresh.filter((_, at) => isBlank(tiles[at]));
    const { alphabet } = board.variant;
    notes.push({
      code,
      blanks: blanks.map(
        ({ letter, square }) => `${alphabet.label(letter)} on ${squareName(square)}`,
      ),
    });
    return tiles;
  };

  // The letter case is trusted if no new tile is in lower case, or if there is a capital after the
  // first letter. A first capital proves nothing, because phones add one.
  const isCareful =
    !written.some(isBlank) || squares.slice(1).some((one) => one.written?.lower === false);
  if (isCareful) {
    if (!rack || !context.isScored || hasTiles(board, written, rack)) return written;
    const ways = findBlankChoices(board, written, rack);
    return ways.length === 1 ? noting('blanks-from-rack', ways[0]) : written;
  }

  const real = fresh.map(({ letter }) => letter);
  const mayBeBlanks = mayMeanBlanks(play, board) && hasTiles(board, written, rack);
  if (hasTiles(board, real, rack)) {
    if (mayBeBlanks) throw askWhich(play, [real, written], context);
    notes.push({ code: 'lower-case-tiles' });
    return real;
  }
  const ways = findBlankChoices(board, real, rack);
  if (mayBeBlanks) {
    // A phone capitalises the first letter of any word, so `Zoo` need not mean two blanks. If the
    // rack can also make the word with fewer blanks, as ZO?? can, the play is ambiguous.
    const others =
      rack && squares[0].written?.lower === false
        ? ways.filter((way) => way.join() !== written.join())
        : [];
    if (others.length > 0) throw askWhich(play, [...others, written], context);
    return noting('lower-case-blanks', written);
  }
  if (rack && ways.length === 1) return noting('blanks-from-rack', ways[0]);
  // A route that only scores will refuse the real tiles later, with its own list of the possible
  // blanks.
  if (ways.length > 0 && !context.isScored) throw askWhich(play, ways, context);
  return real;
}

/**
 * Whether lower case could mean blanks in this play. It cannot if the whole play is in lower case,
 * including its square, or if a lower-case letter spells a real tile that is already on the board.
 */
function mayMeanBlanks({ start, squares }: WrittenPlay, board: Board): boolean {
  if (start.lowerCase && squares.every(({ written }) => written?.lower !== false)) return false;
  return !squares.some(({ square, written }) => {
    const tile = board.at(square);
    return written?.lower === true && tile !== undefined && !isBlank(tile);
  });
}

function askWhich(play: WrittenPlay, readings: readonly Tile[][], context: MoveContext): Error {
  const { board, bingoBonus = board.variant.bingoBonus } = context;
  const { square, direction } = play.start;
  const choices = readings.map((tiles) => {
    const squares = spellWith(play, tiles);
    const score = scoreMove(board, { kind: 'spelled', direction, squares }, bingoBonus).play?.score;
    const word = board.variant.alphabet.writeInMove(squares.map(({ tile }) => tile));
    const what = tiles.some(isBlank) ? 'with blanks in lower case' : 'with real tiles';
    return `${startName(square, direction)} ${word} (${what}${score ? `, for ${score.total}` : ''})`;
  });
  const summary = `${quoted(play.text)} could be ${listed(choices, 'or')}`;
  const advice =
    'write real tiles in capitals, and for blanks send that spelling with lowercase=blank';
  return new NotationError(`${summary}; ${advice}`, 'ambiguous-blanks', summary);
}
