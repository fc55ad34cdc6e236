import { z } from 'zod';
import { Board } from '../rules/board';
import { MAX_PLAYERS } from '../rules/settings';
import { MAX_SIDE } from '../rules/square';
import { MAX_LETTERS } from '../rules/tile';
import { makeVariant, PREMIUMS, type Variant } from '../rules/variant';
import { quoted } from '../rules/wording';
import { NotationError } from './notation-error';
import { readStart } from './square';

/** The id of a variant or a lexicon, which is also used as a file name. */
export const ID_PATTERN = /^[a-z0-9][a-z0-9_-]{0,39}$/;
export const ID_RULE =
  'must be up to 40 lower-case letters, digits, - or _, starting with a letter or digit';

/** These keep the search for plays short, and every score inside 32 bits. */
export const MAX_RACK_SIZE = 9;
const MAX_BLANKS = 4;
const MAX_ROW_MULTIPLIER = 4096;
const MIN_SIDE = 5;

const letters = (pattern: RegExp, rule: string): z.ZodString =>
  z.string().normalize('NFC').regex(pattern, rule);

const variantFile = z.strictObject({
  formatVersion: z.literal([1, 2, 3, 4]).default(1),
  id: z.string().regex(ID_PATTERN, ID_RULE),
  name: z.string().min(1).max(100),
  language: z.string().trim().normalize('NFC').min(1).max(40).optional(),
  lexiconPrefixes: z.array(z.string().trim().min(1).max(20)).max(20).optional(),
  spelling: z
    .strictObject({
      dropAccents: z.boolean().optional(),
      replace: z.record(z.string().normalize('NFC'), z.string().normalize('NFC').max(3)).optional(),
      longestTileWins: z.boolean().optional(),
      capitalsMarkNames: z.boolean().optional(),
    })
    .optional(),
  rackSize: z.int().min(2).max(MAX_RACK_SIZE),
  bingoBonus: z.int().min(0).max(1000),
  exchangeMinimum: z.int().min(1).max(100).optional(),
  centre: z.string(),
  layout: z.array(z.string().min(MIN_SIDE).max(MAX_SIDE)).min(MIN_SIDE).max(MAX_SIDE),
  blanks: z.int().min(0).max(MAX_BLANKS),
  tiles: z
    .array(
      z.strictObject({
        letter: letters(/^\p{Lu}[\p{Lu}·]{0,2}$/u, 'must be 1 to 3 capital letters'),
        lower: letters(/^\p{Ll}[\p{Ll}·]{0,2}$/u, 'must be 1 to 3 lower-case letters').optional(),
        count: z.int().min(0).max(100),
        points: z.int().min(0).max(100),
      }),
    )
    .min(2)
    .max(MAX_LETTERS),
  vowels: z.array(z.string().normalize('NFC')).min(1).max(MAX_LETTERS).optional(),
});

/** Checks the JSON of a variant file. */
export function parseVariant(json: unknown): Variant {
  const parsed = variantFile.safeParse(json);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(
      ({ path, message }) => `${z.core.toDotPath(path) || 'the file'}: ${message}`,
    );
    throw new NotationError(faults.join('; '));
  }
  const centre = readStart(parsed.data.centre)?.square;
  if (!centre)
    throw new NotationError(`centre: ${quoted(parsed.data.centre)} is not a square such as H8`);
  const variant = makeVariant({ ...parsed.data, centre });
  const fault =
    layoutFault(variant) ?? tileFault(variant) ?? vowelFault(variant) ?? spellingFault(variant);
  if (fault) throw new NotationError(fault);
  return variant;
}

function layoutFault(variant: Variant): string | undefined {
  const { layout, width, centre, rackSize } = variant;
  for (const [row, symbols] of layout.entries()) {
    const unknownSymbol = [...symbols].find((symbol) => !Object.hasOwn(PREMIUMS, symbol));
    if (unknownSymbol)
      return `layout: row ${row + 1} has ${quoted(unknownSymbol)}; use ${Object.keys(PREMIUMS).join(' ')}`;
    if (symbols.length !== width)
      return `layout: row ${row + 1} has ${symbols.length} squares; row 1 has ${width}`;
  }
  const columns = [...layout[0]].map((_, column) =>
    layout.map((symbols) => symbols[column]).join(''),
  );
  const mostMultiplied = (line: string): number =>
    [...line]
      .map((symbol) => PREMIUMS[symbol].word)
      .sort((a, b) => b - a)
      .slice(0, rackSize)
      .reduce((product, multiplier) => product * multiplier);
  if ([...layout, ...columns].some((line) => mostMultiplied(line) > MAX_ROW_MULTIPLIER)) {
    return `layout: the word premiums in one line multiply to over ${MAX_ROW_MULTIPLIER}`;
  }
  return new Board(variant).contains(centre) ? undefined : 'centre: it is off the board';
}

function tileFault({ alphabet, tileSet, rackSize }: Variant): string | undefined {
  for (const [index, { letter, lower }] of alphabet.forms.entries()) {
    if (alphabet.find(letter) !== index) return `tiles: ${letter} is listed twice`;
    if (lower === letter || alphabet.find(lower) !== index) {
      return `tiles: ${letter} has no lower case of its own, which its blank needs; give one in "lower"`;
    }
  }
  const needed = MAX_PLAYERS * rackSize;
  return tileSet.length < needed
    ? `tiles: there are ${tileSet.length}; ${MAX_PLAYERS} racks need ${needed}`
    : undefined;
}

function vowelFault({ tiles, vowels }: Variant): string | undefined {
  const stray = vowels?.find((vowel) => !tiles.some(({ letter }) => letter === vowel));
  return stray === undefined
    ? undefined
    : `vowels: ${quoted(stray)} is not the letter of a tile; list each vowel in capitals, as in ["A", "E"]`;
}

function spellingFault({ alphabet, spelling }: Variant): string | undefined {
  const onTiles = alphabet.forms.map(({ letter }) => letter).join('');
  for (const [from, to] of Object.entries(spelling?.replace ?? {})) {
    if (!/^[^\0-~]$/u.test(from) || alphabet.find(from) !== undefined)
      return `spelling.replace: ${quoted(from)} must be one character, outside ASCII and on no tile`;
    if (![...to.toUpperCase()].every((character) => onTiles.includes(character)))
      return `spelling.replace: ${quoted(to)} has a character that is on no tile`;
  }
  return undefined;
}
