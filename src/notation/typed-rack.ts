// Reads tiles as a person types them. Words such as `blank` and `none` can also be read as tiles,
// so text that is ambiguous is refused.
import type { Alphabet } from '../rules/alphabet';
import type { Note } from '../rules/note';
import type { Tile } from '../rules/tile';
import { listed, quoted } from '../rules/wording';
import { anyWordOf, wholeWordOf } from './language-words';
import { readLetter, splitTiles } from './letter';
import { NotationError } from './notation-error';
import { parseRack } from './rack';
import { normalise, unquote } from './text';

/** `left` is what a player has left at the end, which may be nothing. `letters` are those of a word search. */
export type RackUse = 'rack' | 'left' | 'exchange' | 'letters';

const BLANK = wholeWordOf('blank');
const BLANKS = anyWordOf('blank', 'blanks');
const AND = `(?:${anyWordOf('and')}|[+&])`;

/**
 * Text that may be a description and not the tiles that it spells, with advice on what to write
 * instead.
 */
const OTHER_MEANINGS: readonly (readonly [
  uses: readonly RackUse[],
  words: RegExp,
  advice: string,
])[] = [
  [
    ['rack', 'left', 'exchange'],
    new RegExp(`(?:^|\\S)${BLANKS}$|^${anyWordOf('a-blank', 'some-blanks')}$`, 'i'),
    'for a blank, write ?',
  ],
  [['left'], wholeWordOf('no-tiles'), 'for a rack with no tiles, leave it empty'],
  [['exchange'], wholeWordOf('all-tiles'), 'to exchange the whole rack, name its tiles'],
];

/**
 * Phrases such as "two blanks", and the tiles that replace them. The text must have single spaces
 * between its words.
 */
const PHRASES = [
  [`(?<=^| )${anyWordOf('two-blanks')}`, '??'],
  [`(?<= ${AND} )${anyWordOf('a-blank')}`, '?'],
  [`(?<=^| )${anyWordOf('blank', 'one-blank')}`, '?'],
  [` ${AND}(?= )`, ''],
].map(([phrase, tiles]) => [new RegExp(`${phrase}(?= |$)`, 'gi'), tiles] as const);

/**
 * Words that describe tiles. In text of several words, such a word is probably not meant as tiles.
 */
const DESCRIBING = wholeWordOf('about-tiles', 'blanks');

const isCapitals = (text: string): boolean => !/\p{Ll}/u.test(text);

export function parseTypedRack(
  alphabet: Alphabet,
  typed: string,
  notes: Note[],
  use: RackUse = 'rack',
): Tile[] {
  const text = unquote(normalise(typed).trim())
    .replace(/[\s,]+/g, ' ')
    .trim();
  const symbols = text.includes(' ')
    ? PHRASES.reduce((rest, [phrase, tiles]) => rest.replace(phrase, tiles), text)
    : text;
  const doubt =
    use === 'letters' || isCapitals(text) ? undefined : findDoubt(alphabet, text, symbols, use);
  if (doubt)
    throw new NotationError(
      `${quoted(typed.trim())} may not mean the tiles that it spells; ${doubt}, and write tiles in capitals`,
    );
  // Set apart from its neighbours, as in `CH O Z A`, a tile needs no brackets.
  const asWord = use === 'letters' || isTileByTile(alphabet, symbols);
  const tiles = parseRack(alphabet, symbols, asWord);
  const reading = (): { typed: string; tiles: string[] } => ({
    typed: typed.trim(),
    tiles: tiles.map((tile) => alphabet.label(tile)),
  });
  const tile = findLongTile(alphabet, symbols);
  if (tile && use === 'left' && !asWord) {
    const ways = [`[${tile}] for the one tile`, `${[...tile].join(' ')} for separate ones`];
    throw new NotationError(
      `in ${quoted(typed.trim())}, ${tile} could be one tile or several; write ${listed(ways, 'or')}`,
    );
  }
  if (tile && !(asWord && use !== 'letters'))
    notes.push({ code: asWord ? 'long-tile-joined' : 'long-tile-split', ...reading(), tile });
  else if (symbols !== text || (use === 'letters' && (BLANK.test(text) || hasStrayLowerCase(text))))
    notes.push({ code: 'rack-reading', ...reading() });
  return tiles;
}

/**
 * If the text may not mean the tiles that it spells, returns advice on what to write. `symbols` is
 * the text with `PHRASES` replaced.
 */
function findDoubt(
  alphabet: Alphabet,
  text: string,
  symbols: string,
  use: RackUse,
): string | undefined {
  const meaning = OTHER_MEANINGS.find(
    ([uses, words]) => uses.includes(use) && words.test(text.replace(/[.!]$/, '')),
  );
  if (meaning) return meaning[2];
  const parts = symbols.split(' ');
  const isWord = (part: string): boolean =>
    DESCRIBING.test(part) ||
    /^\p{Lu}'?s$/u.test(part) ||
    // Leftover tiles can decide the winner, so for them any word with lower case in it is doubted.
    (use === 'left' && /\p{L}{2}/u.test(part) && !isCapitals(part) && !readLetter(alphabet, part));
  if (parts.length > 1 && (parts.some(isWord) || /(?:^| )a \p{Lu}(?: |$)/u.test(symbols)))
    return 'give only the tiles, such as EE? for two Es and a blank';
  return hasStrayLowerCase(symbols) && parts.length === 1 ? 'for a blank, write ?' : undefined;
}

const isTileByTile = (alphabet: Alphabet, text: string): boolean =>
  alphabet.longest > 1 &&
  text.includes(' ') &&
  text.split(' ').every((part) => part.length === 1 || readLetter(alphabet, part));

/** Finds letters, such as CH, that could be read as one tile or as several. */
function findLongTile(alphabet: Alphabet, text: string): string | undefined {
  if (!alphabet.spelling.longestTileWins) return undefined;
  const apart = new Set(splitTiles(alphabet, text));
  return splitTiles(alphabet, text, true)
    .find((symbol) => symbol.length > 1 && !apart.has(symbol))
    ?.toUpperCase();
}

/**
 * Lower case marks a blank on a board, so one or two such letters among capitals may be meant as
 * blanks in a rack too.
 */
function hasStrayLowerCase(text: string): boolean {
  const count = (letters: RegExp): number =>
    text.replace(/\[.*?\]/g, '').match(letters)?.length ?? 0;
  const lower = count(/(?!ß)\p{Ll}/gu);
  return lower > 0 && lower <= 2 && count(/\p{Lu}/gu) > 1;
}
