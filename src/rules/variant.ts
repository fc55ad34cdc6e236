import { Alphabet } from './alphabet';
import type { Spelling } from './spelling';
import type { Square } from './square';
import { BLANK, isBlank, type Letter, type Tile } from './tile';

export interface Premium {
  readonly letter: number;
  readonly word: number;
}

/** The symbols in which a board's layout is written. */
export const PREMIUMS: Readonly<Record<string, Premium>> = {
  '.': { letter: 1, word: 1 },
  d: { letter: 2, word: 1 },
  t: { letter: 3, word: 1 },
  q: { letter: 4, word: 1 },
  D: { letter: 1, word: 2 },
  T: { letter: 1, word: 3 },
  Q: { letter: 1, word: 4 },
};

export interface TileDefinition {
  readonly letter: string;
  readonly lower?: string;
  readonly count: number;
  readonly points: number;
}

/** A board and a tile set, as a variant file gives it. */
export interface VariantDefinition {
  readonly id: string;
  readonly name: string;
  readonly language?: string;
  readonly spelling?: Spelling;
  /** The prefixes of the names that other programs give to this variant's word lists. */
  readonly lexiconPrefixes?: readonly string[];
  readonly layout: readonly string[];
  readonly centre: Square;
  readonly tiles: readonly TileDefinition[];
  /** The tiles that count as vowels. By default, those that `USUAL_VOWEL` matches. */
  readonly vowels?: readonly string[];
  readonly blanks: number;
  readonly rackSize: number;
  readonly bingoBonus: number;
  /** The fewest tiles that the bag must hold for an exchange. By default, a rack's worth. */
  readonly exchangeMinimum?: number;
}

export interface Variant extends VariantDefinition {
  /**
   * The plain data that the variant was made from, so that another thread or process can make it
   * again.
   */
  readonly definition: VariantDefinition;
  readonly exchangeMinimum: number;
  readonly width: number;
  readonly height: number;
  readonly alphabet: Alphabet;
  readonly vowelLetters: readonly Letter[];
  /** Row by row. */
  readonly premiums: readonly Premium[];
  /** Every tile of the set, in order. */
  readonly tileSet: readonly Tile[];
}

/** Matches A, E, I, O or U with any accent, and the vowels that Unicode does not decompose. */
const USUAL_VOWEL = /^[AEIOUÆØŒ]\p{Mn}*$/u;

export function makeVariant(definition: VariantDefinition): Variant {
  const { layout, tiles, blanks, spelling, vowels } = definition;
  return {
    ...definition,
    definition,
    exchangeMinimum: definition.exchangeMinimum ?? definition.rackSize,
    width: layout[0].length,
    height: layout.length,
    alphabet: new Alphabet(
      tiles.map(({ letter, lower }) => ({ letter, lower: lower ?? letter.toLowerCase() })),
      spelling,
    ),
    vowelLetters: tiles.flatMap(({ letter }, at) =>
      (vowels?.includes(letter) ?? USUAL_VOWEL.test(letter.normalize('NFD'))) ? at : [],
    ),
    premiums: [...layout.join('')].map((symbol) => PREMIUMS[symbol]),
    tileSet: [
      ...tiles.flatMap(({ count }, letter) => Array<Tile>(count).fill(letter)),
      ...Array<Tile>(blanks).fill(BLANK),
    ],
  };
}

export const makeVariants = (definitions: readonly VariantDefinition[]): Map<string, Variant> =>
  new Map(definitions.map((definition) => [definition.id, makeVariant(definition)]));

export const premiumAt = (variant: Variant, { row, column }: Square): Premium =>
  variant.premiums[row * variant.width + column];

export const pointsOf = (variant: Variant, tile: Tile): number =>
  isBlank(tile) ? 0 : variant.tiles[tile].points;

export const faceValue = (variant: Variant, tiles: readonly Tile[]): number =>
  tiles.reduce((sum, tile) => sum + pointsOf(variant, tile), 0);

/** How many of this tile the set has. */
export const supplyOf = (variant: Variant, tile: Tile): number =>
  isBlank(tile) ? variant.blanks : variant.tiles[tile].count;

/** Whether the board is the same with its rows and columns swapped. */
export const isSameTransposed = ({ layout, width, height, centre }: Variant): boolean =>
  width === height &&
  centre.row === centre.column &&
  layout.every((symbols, row) => [...symbols].every((symbol, at) => symbol === layout[at][row]));
