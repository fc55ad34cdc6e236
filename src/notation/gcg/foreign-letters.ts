// A record need not name its language, but its letters can show that it is not the variant's.
import { Alphabet } from '../../rules/alphabet';
import { makeVariant, type Variant } from '../../rules/variant';
import { splitTiles } from '../letter';
import { readStart } from '../square';
import { KEYWORDS } from './entries';
import type { ScannedGcg } from './scan';
import type { ScoredLine } from './scored-line';

/** The letters that a line uses as tiles, in capitals. */
function lettersOf(alphabet: Alphabet, { rack, action }: ScoredLine): string[] {
  const text = [rack, ...action.split(' ')]
    .filter((field) => !KEYWORDS.has(field.toLowerCase()) && !readStart(field))
    .join(' ');
  return [...new Set(splitTiles(alphabet, text))]
    .map((symbol) => symbol.replace(/^\[|\]$/g, ''))
    .filter((letter) => /^[\p{L}·]+$/u.test(letter))
    .map((letter) =>
      letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter,
    );
}

/**
 * The letters of a record that the alphabet lacks. Returns none if they are on just one line of a
 * longer record, which is more likely a typing mistake.
 */
export function foreignLetters(alphabet: Alphabet, { scored }: ScannedGcg): string[] {
  const byLine = scored.map((line) =>
    lettersOf(alphabet, line).filter((letter) => alphabet.find(letter) === undefined),
  );
  const lines = byLine.filter(({ length }) => length > 0).length;
  return lines > 1 || lines * 4 >= scored.length ? [...new Set(byLine.flat())] : [];
}

/** The variant whose tiles have all of a record's letters, if a single one can be chosen. */
export function variantByLetters(
  variants: readonly Variant[],
  scanned: ScannedGcg,
): Variant | undefined {
  const having = (among: readonly Variant[], isTile: (count: number) => boolean): Variant[] =>
    among.filter(({ alphabet, tiles }) => {
      // The variant's spelling rules are left out here, because many tile sets would fit if accents
      // were dropped.
      const strict = new Alphabet(
        alphabet.forms.filter((_, letter) => isTile(tiles[letter].count)),
        { longestTileWins: alphabet.spelling.longestTileWins },
      );
      return foreignLetters(strict, scanned).length === 0;
    });
  const fitting = having(variants, () => true);
  const choices = [
    fitting,
    // A variant with no language was added by the operator, so it is preferred to the built-in
    // ones.
    fitting.filter(({ language }) => language === undefined),
    having(fitting, (count) => count > 0),
  ];
  return choices.find(({ length }) => length === 1)?.[0];
}

/** The most letters that fit in the bits of a `Tile`. */
const MOST_LETTERS = 62;

/**
 * For a record whose tile set is not installed: the same board with plenty of every letter, each
 * worth 0, so that the plays can still be laid out.
 */
export function withUnknownTiles(variant: Variant, foreign: readonly string[]): Variant {
  const letters = [...variant.tiles.map(({ letter }) => letter), ...foreign].slice(0, MOST_LETTERS);
  const plenty = variant.width * variant.height;
  const { id, name, layout, centre, rackSize, bingoBonus } = variant;
  return makeVariant({
    id,
    name,
    layout,
    centre,
    rackSize,
    bingoBonus,
    blanks: plenty,
    tiles: letters.map((letter) => ({ letter, count: plenty, points: 0 })),
  });
}
