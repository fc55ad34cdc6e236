import type { Board } from '../rules/board';
import { scoreMove } from '../rules/legality';
import type { SpelledSquare } from '../rules/move';
import { squareName, type Square } from '../rules/square';
import { BLANK, blankAs, isBlank, takeOne, takeTiles, type Tile } from '../rules/tile';
import { listed, quoted } from '../rules/wording';
import { asWritten, type LowercaseMode, type WrittenLetter } from './letter';
import { NotationError } from './notation-error';
import type { Start } from './square';

export interface MoveContext {
  readonly board: Board;
  readonly lowercase: LowercaseMode;
  /** Helps to tell what lower case means. */
  readonly rack?: readonly Tile[];
  /** For the score that a note gives. The default is the variant's. */
  readonly bingoBonus?: number;
  /** Receives a sentence for each reading that was chosen. */
  readonly notes: string[];
}

/** One square of a play as it was typed. A dot has no letter. */
export interface WrittenSquare {
  readonly square: Square;
  readonly written?: WrittenLetter;
  readonly through: boolean;
}

interface NewLetter extends WrittenLetter {
  readonly square: Square;
}

const asOrdinary = ({ letter }: WrittenLetter): Tile => letter;

/** Decides which new tiles are blanks. For a tile played through, the board has already decided. */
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
  const tiles = chooseTiles(text, start, squares, fresh, context);
  let next = 0;
  return squares.map(({ square, written, through }) => ({
    square,
    through,
    tile: fresh.at(next)?.square === square ? tiles[next++] : written?.letter,
  }));
}

function chooseTiles(
  text: string,
  start: Start,
  squares: readonly WrittenSquare[],
  fresh: readonly NewLetter[],
  context: MoveContext,
): Tile[] {
  const { board, lowercase, rack, notes } = context;
  if (lowercase === 'tile') return fresh.map(asOrdinary);
  if (lowercase === 'blank' || !fresh.some(({ lower }) => lower)) return fresh.map(asWritten);
  // A capital past the first letter shows that case was typed with care.
  if (squares.slice(1).some(({ written }) => written?.lower === false)) return fresh.map(asWritten);

  const noting = (tiles: Tile[], why: string): Tile[] => {
    const blanks = fresh.flatMap(({ square, letter }, index) =>
      isBlank(tiles[index])
        ? [`${board.variant.alphabet.label(letter)} on ${squareName(square)}`]
        : [],
    );
    const reading = blanks.length > 0 ? `with a blank for ${listed(blanks)}` : 'as ordinary tiles';
    const couldBeReal = !rack || takeTiles(rack, fresh.map(asOrdinary)).missing.length === 0;
    const score = blanks.length > 0 && couldBeReal ? realScore(start, squares, context) : undefined;
    const advice =
      score === undefined
        ? 'Set lowercase to blank or tile to say which you mean.'
        : `With real tiles it scores ${score}: for that, write the word in capitals, or set lowercase to tile.`;
    notes.push(`${quoted(text)} was read ${reading}${why}. ${advice}`);
    return tiles;
  };

  if (rack) {
    const written = fresh.map(asWritten);
    const allowed = takeTiles(rack, written).missing.length === 0;
    return noting(allowed ? written : realTilesFirst(fresh, rack), ', going by the rack');
  }
  const lowerCount = squares.filter(({ written }) => written?.lower).length;
  if (start.lowerCase || lowerCount > board.variant.blanks)
    return noting(fresh.map(asOrdinary), '');
  if (squares[0].written?.lower === false) return noting(fresh.map(asWritten), '');
  throw new NotationError(
    `the lower case in ${quoted(text)} could be blanks or ordinary tiles; ` +
      'write ordinary tiles in capitals, or set lowercase to blank or tile',
    'ambiguous-blanks',
  );
}

/** What the play scores with no blank, if it can lie there. */
function realScore(
  { direction }: Start,
  written: readonly WrittenSquare[],
  { board, bingoBonus = board.variant.bingoBonus }: MoveContext,
): number | undefined {
  const squares = written.map((square) => ({ ...square, tile: square.written?.letter }));
  return scoreMove(board, { kind: 'spelled', direction, squares }, bingoBonus).play?.score.total;
}

function realTilesFirst(fresh: readonly NewLetter[], rack: readonly Tile[]): Tile[] {
  const left = [...rack];
  return fresh.map(({ letter }) =>
    takeOne(left, letter) || !takeOne(left, BLANK) ? letter : blankAs(letter),
  );
}
