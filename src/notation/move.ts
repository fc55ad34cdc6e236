import type { Note } from '../rules/note';
import type { Alphabet } from '../rules/alphabet';
import { tilesOf, type Run } from '../rules/board';
import type { Exchange, Move, Pass, SpelledPlay } from '../rules/move';
import { place, type Placement } from '../rules/placement';
import { DIRECTIONS, squareName, startName, step } from '../rules/square';
import { listed, quoted } from '../rules/wording';
import { chooseBlanks, type MoveContext, type WrittenSquare } from './blanks';
import { notALetter, readLetter, splitTiles } from './letter';
import { NotationError } from './notation-error';
import { splitPlay, type PlayPhrase } from './play-phrase';
import type { Start } from './square';
import { normalise, unquote } from './text';
import { parseTypedRack } from './typed-rack';

const MAX_MOVE_LENGTH = 200;
const FORMS =
  'write 8H CAT (across), H8 CAT (down), H8 across CAT, -ABC (an exchange) or - (a pass)';
const PASS = /^(?:-|pass)$/i;
const EXCHANGE = /^(?:-|(?:exchange|exch|swap)(?:\s|$))([^]*)$/i;

export function parseMove(written: string, context: MoveContext): Move {
  if (written.length > MAX_MOVE_LENGTH) {
    throw new NotationError(
      `it has ${written.length} characters; a move has at most ${MAX_MOVE_LENGTH}`,
    );
  }
  const text = unquote(normalise(written).trim());
  const { alphabet } = context.board.variant;
  // The text is tried as a play first, because the word played may be SWAP or PASS.
  const play = splitPlay(text);
  if (play) {
    const { word } = play;
    const start = play.mayBeAcross ? chooseDirection(text, play, context) : play.start;
    const squares = chooseBlanks(text, start, readWord(alphabet, start, word), context);
    return { kind: 'spelled', direction: start.direction, squares };
  }
  if (PASS.test(text)) return { kind: 'pass' };
  const exchange = EXCHANGE.exec(text);
  if (exchange) return parseExchange(alphabet, exchange[1].trim(), context.notes);
  throw new NotationError(`${quoted(text)} is not a move; ${FORMS}`);
}

/**
 * For a play that does not state its direction, finds the one direction in which the word fits the
 * board. The play is refused if both directions fit, or neither does.
 */
function chooseDirection(
  text: string,
  { start, word }: PlayPhrase,
  { board, notes }: MoveContext,
): Start {
  const fitting = DIRECTIONS.map((direction) => ({ ...start, direction })).filter((one) => {
    const squares = readWord(board.variant.alphabet, one, word).map((square) => ({
      ...square,
      tile: square.written?.letter,
    }));
    return place(board, { kind: 'spelled', direction: one.direction, squares }).placement;
  });
  if (fitting.length !== 1) {
    const ways = DIRECTIONS.map((direction) => `${squareName(start.square)} ${direction} ${word}`);
    throw new NotationError(
      `${quoted(text)} does not say which way it goes; write ${listed(ways.map(quoted), 'or')}`,
    );
  }
  notes.push({ code: 'direction-from-board', text, direction: fitting[0].direction });
  return fitting[0];
}

function parseExchange(alphabet: Alphabet, text: string, notes: Note[]): Exchange {
  if (/^\d{1,3}$/.test(text)) return { kind: 'exchange', count: Number(text), tiles: [] };
  const tiles = parseTypedRack(alphabet, text, notes, 'exchange');
  return { kind: 'exchange', count: tiles.length, tiles };
}

function readWord(alphabet: Alphabet, start: Start, word: string): WrittenSquare[] {
  const squares: WrittenSquare[] = [];
  const unpaired = (): NotationError =>
    new NotationError(
      `the parentheses in ${quoted(word)} do not pair up; write it as in S(CAT)TER`,
    );
  let inParentheses = false;
  for (const symbol of splitTiles(alphabet, word, true)) {
    const square = step(start.square, start.direction, squares.length);
    if (symbol === '(' || symbol === ')') {
      if (inParentheses === (symbol === '(')) throw unpaired();
      inParentheses = !inParentheses;
    } else if (symbol === '.') {
      squares.push({ square, through: true });
    } else {
      const written = readLetter(alphabet, symbol);
      if (!written)
        throw notALetter(
          alphabet,
          symbol,
          ', in lower case for a blank, or a dot for a tile on the board',
        );
      squares.push({ square, written, through: inParentheses });
    }
  }
  if (inParentheses) throw unpaired();
  if (squares.length === 0) throw new NotationError(`${quoted(word)} has no letters; ${FORMS}`);
  return squares;
}

/**
 * Writes a play with its whole main word spelled out and blanks in lower case, such as `8H CAt`.
 */
export const formatPlay = ({ words: [main], after }: Placement): string =>
  formatRun(after.variant.alphabet, main);

export const formatRun = (alphabet: Alphabet, { tiles, direction }: Run): string =>
  `${startName(tiles[0].square, direction)} ${alphabet.writeInMove(tilesOf(tiles))}`;

export function formatNonPlay(alphabet: Alphabet, move: Exchange | Pass): string {
  return move.kind === 'pass' ? '-' : `-${alphabet.write(move.tiles) || move.count}`;
}

/** Whether the play, as written, leaves out tiles of the word that it forms. */
export function spellsOnlyPart({ squares, direction }: SpelledPlay, { after }: Placement): boolean {
  return (
    squares.length === 1 ||
    after.runThrough(squares[0].square, direction).tiles.length > squares.length
  );
}
