// Reads Wordle guesses with the colours that they got, such as `SPEED:--y-y`.
import type { Alphabet } from '../rules/alphabet';
import { MAX_SIDE } from '../rules/square';
import type { Letter } from '../rules/tile';
import { counted, quoted } from '../rules/wording';
import { NotationError } from './notation-error';
import { parseFragment } from './pattern';
import { normalise, unquote } from './text';

export type Colour = 'green' | 'yellow' | 'grey';

export interface Guess {
  readonly letters: readonly Letter[];
  readonly colours: readonly Colour[];
}

/**
 * The marks for each colour include the emoji squares in which Wordle shares a result, in both its
 * usual and its high-contrast colours.
 */
const MARKS: Readonly<Record<Colour, readonly string[]>> = {
  green: ['g', '🟩', '🟧'],
  yellow: ['y', '🟨', '🟦'],
  grey: [...'-_.xb', '⬜', '⬛'],
};
const COLOURS = new Map(
  (Object.keys(MARKS) as Colour[]).flatMap((colour) =>
    MARKS[colour].map((mark) => [mark, colour] as const),
  ),
);

const MAX_ROWS = 50;

const FORM = 'such as SPEED:--y-y, with g for green, y for yellow and - for grey';

/**
 * Commas, semicolons or spaces separate the rows. All the guessed words must have the same length.
 */
export function parseGuesses(alphabet: Alphabet, text: string): Guess[] {
  // A phone turns two hyphens into a long dash, and may follow a square with a variation selector.
  const plain = normalise(text.replaceAll('—', '--').replaceAll('\ufe0f', ''));
  const rows = unquote(plain.trim())
    .replace(/\s*[:=]\s*/g, ':')
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (rows.length > MAX_ROWS)
    throw new NotationError(`it has ${rows.length} rows; at most ${MAX_ROWS} are accepted`);
  const guesses = rows.map((row) => parseGuess(alphabet, row));
  const odd = guesses.findIndex(({ letters }) => letters.length !== guesses[0].letters.length);
  if (odd < 0) return guesses;
  throw new NotationError(`${quoted(rows[odd])} and ${quoted(rows[0])} differ in length`);
}

function parseGuess(alphabet: Alphabet, row: string): Guess {
  const [, word = '', marks = ''] = /^([^:]+):([^:]+)$/.exec(row) ?? [];
  if (!word) throw new NotationError(`${quoted(row)} is not a word and its colours, ${FORM}`);
  const letters = parseFragment(alphabet, word);
  if (letters.length > MAX_SIDE)
    throw new NotationError(`${quoted(word)} has more than ${MAX_SIDE} letters`);
  const colours = [...marks.toLowerCase()].map((mark) => {
    const colour = COLOURS.get(mark);
    if (colour) return colour;
    throw new NotationError(
      `${quoted(mark)} in ${quoted(row)} is not a colour; write a row ${FORM}`,
    );
  });
  if (colours.length === letters.length) return { letters, colours };
  throw new NotationError(
    `${quoted(row)} has ${counted(letters.length, 'letter')} and ${counted(colours.length, 'colour')}; give one colour for each letter`,
  );
}
