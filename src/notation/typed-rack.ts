// Tiles as a person types them. Words such as `blank` and `none` are also tiles, so some text is refused.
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

/** What a whole text may mean in place of the tiles that it spells, and how to write that. */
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

/** Separate words, in text with single spaces between its words, and the tiles that they stand for. */
const PHRASES = [
  [`(?<=^| )${anyWordOf('two-blanks')}`, '??'],
  [`(?<= ${AND} )${anyWordOf('a-blank')}`, '?'],
  [`(?<=^| )${anyWordOf('blank', 'one-blank')}`, '?'],
  [` ${AND}(?= )`, ''],
].map(([phrase, tiles]) => [new RegExp(`${phrase}(?= |$)`, 'gi'), tiles] as const);

/** Words that describe tiles. Beside others, they are not tiles themselves. */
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

/** How to write what the text may have meant instead. `symbols` is the text with its known phrases replaced. */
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
    // At the end of a game the winner depends on it, so there any word in lower case counts.
    (use === 'left' && /\p{L}{2}/u.test(part) && !isCapitals(part) && !readLetter(alphabet, part));
  if (parts.length > 1 && (parts.some(isWord) || /(?:^| )a \p{Lu}(?: |$)/u.test(symbols)))
    return 'give only the tiles, such as EE? for two Es and a blank';
  return hasStrayLowerCase(symbols) && parts.length === 1 ? 'for a blank, write ?' : undefined;
}

const isTileByTile = (alphabet: Alphabet, text: string): boolean =>
  alphabet.longest > 1 &&
  text.includes(' ') &&
  text.split(' ').every((part) => part.length === 1 || readLetter(alphabet, part));

/** Letters that may be one tile or several. */
function findLongTile(alphabet: Alphabet, text: string): string | undefined {
  if (!alphabet.spelling.longestTileWins) return undefined;
  const apart = new Set(splitTiles(alphabet, text));
  return splitTiles(alphabet, text, true)
    .find((symbol) => symbol.length > 1 && !apart.has(symbol))
    ?.toUpperCase();
}

/** Lower case is a blank on a board, so a little of it among capitals may be meant as one here. */
function hasStrayLowerCase(text: string): boolean {
  const count = (letters: RegExp): number =>
    text.replace(/\[.*?\]/g, '').match(letters)?.length ?? 0;
  const lower = count(/(?!ß)\p{Ll}/gu);
  return lower > 0 && lower <= 2 && count(/\p{Lu}/gu) > 1;
}
