// Tiles as a person types them. Words such as `blank` are also tiles, so each reading gets a note.
import type { Alphabet } from '../rules/alphabet';
import type { Tile } from '../rules/tile';
import { listed, quoted } from '../rules/wording';
import { readLetter, splitTiles } from './letter';
import { parseRack } from './rack';
import { normalise, unquote } from './text';

/** What a whole text may have meant in place of the tiles that it spells, and how to write that. */
type OtherMeanings = readonly (readonly [RegExp, string])[];

const A_BLANK = [/^blanks?$/i, 'For a blank, write ?'] as const;

const OTHER_MEANINGS = {
  rack: [
    A_BLANK,
    [
      /^(?:none|empty|nothing|nil|null|zero|no tiles|(?:went |is |all )?out)$/i,
      'For a rack with no tiles, leave it empty',
    ],
  ],
  exchange: [A_BLANK, [/^all$/i, 'To exchange the whole rack, name its tiles']],
  letters: [[/^blank$/i, A_BLANK[1]]],
} satisfies Record<string, OtherMeanings>;

/** Separate words, in text whose words are parted by single spaces, and the tiles that they stand for. */
const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/(?<=^| )(?:two|2) blanks(?= |$)/gi, '??'],
  [/(?<= (?:and|plus|with|[+&]) )a blank(?= |$)/gi, '?'],
  [/(?<=^| )(?:(?:one|1) )?blank(?: tile)?(?= |$)/gi, '?'],
  [/ (?:and|plus|with|[+&])(?= )/gi, ''],
];

export function parseTypedRack(
  alphabet: Alphabet,
  typed: string,
  notes: string[],
  use: keyof typeof OTHER_MEANINGS = 'rack',
): Tile[] {
  const text = unquote(normalise(typed).trim())
    .replace(/[\s,]+/g, ' ')
    .trim();
  const advice = OTHER_MEANINGS[use].find(([words]) => words.test(text))?.[1];
  const symbols =
    advice === undefined && text.includes(' ')
      ? PHRASES.reduce((rest, [phrase, tiles]) => rest.replace(phrase, tiles), text)
      : text;
  // Parted from its neighbours, as in `CH O Z A`, a tile needs no brackets.
  const asWord = use === 'letters' || isTileByTile(alphabet, symbols);
  const tiles = parseRack(alphabet, symbols, asWord);
  const why =
    advice ??
    (symbols === text
      ? (mayMeanBlanks(text) && A_BLANK[1]) || adviseOnLongTiles(alphabet, text, asWord)
      : 'To be exact, write only the tiles, with ? for a blank');
  if (why) {
    const names = tiles.map((tile) => alphabet.label(tile).replace('?', 'a blank'));
    notes.push(
      `${quoted(typed.trim())} was read as ${listed(names)}. ${why.replace(/\?$/, '? instead')}.`,
    );
  }
  return tiles;
}

const isTileByTile = (alphabet: Alphabet, text: string): boolean =>
  alphabet.longest > 1 &&
  text.includes(' ') &&
  text.split(' ').every((part) => part.length === 1 || readLetter(alphabet, part));

/** Where letters may be one tile or several. */
function adviseOnLongTiles(alphabet: Alphabet, text: string, asWord: boolean): string | undefined {
  if (!alphabet.spelling.longestTileWins) return undefined;
  const apart = new Set(splitTiles(alphabet, text));
  const tile = splitTiles(alphabet, text, true)
    .find((symbol) => symbol.length > 1 && !apart.has(symbol))
    ?.toUpperCase();
  if (tile === undefined) return undefined;
  return asWord
    ? `For separate tiles, write ${[...tile].join(',')}`
    : `For the one tile, write [${tile}]`;
}

/** Lower case is a blank on a board, so a little of it among capitals may be meant as one here. */
function mayMeanBlanks(text: string): boolean {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  const lower = count(/\p{Ll}/gu);
  return (
    (lower > 0 && lower <= 2 && count(/\p{Lu}/gu) > 1) || /.blanks?(?: |$)|^blanks? ?./.test(text)
  );
}
