// Which format a word graph has, and which variant's tiles its letters stand for.
import path from 'node:path';
import { variantByLexiconName } from '../../../notation/peer-names';
import { isInDefaultLanguage, languageOf } from '../../../rules/language';
import type { Variant } from '../../../rules/variant';
import { familyOfName } from '../../editions';
import type { ListFile } from '../list-file';
import { FormatError, UnclearError, type ReadContext } from '../reading';
import { shareOf } from '../text/shapes';

export function graphFormatOfName(name: string): 'dawg' | 'kwg' | undefined {
  if (/\.dawg(?:\.gz)?$/i.test(name)) return 'dawg';
  return /\.(?:kwg|kad)(?:\.gz)?$/i.test(name) ? 'kwg' : undefined;
}

/** Goes by the file's name or, since a download may lose the name, by its first bytes. */
export function graphFormatOf({ name, bytes }: ListFile): 'dawg' | 'kwg' | undefined {
  // A .kwg starts with two nodes that have no tile and no sibling, and then one that has a tile.
  const isRoot = (at: number): boolean => bytes[at + 3] === 0 && (bytes[at + 2] & 0xc0) === 0x40;
  const isKwg = isRoot(0) && isRoot(4) && bytes[11] > 0;
  // A .kbwg starts with the same nodes, but has their flags in the first byte.
  const isKbwg = bytes[0] === 0x40 && bytes[4] === 0x40 && bytes.subarray(0, 8).includes(0);
  if (!isKwg && (isKbwg || /\.kbwg(?:\.gz)?$/i.test(name)))
    throw new FormatError(
      "it is wolges's big word graph, a .kbwg, which is not read; use the list's .kwg or text file",
    );
  return graphFormatOfName(name) ?? (isKwg ? 'kwg' : bytes[0] === 1 ? 'dawg' : undefined);
}

/** The tiles that other programs use with a list of this name, such as FRA24.kwg. */
export function variantOfName(file: string, variants: readonly Variant[]): Variant | undefined {
  const name = path.basename(file);
  const isEnglishName = familyOfName(name) !== undefined || /^(?:osw|cel|ecwl)/i.test(name);
  return (
    variantByLexiconName(variants, name) ??
    variants.find((variant) =>
      isEnglishName
        ? variant.id === 'classic'
        : name.toLowerCase().startsWith(languageOf(variant).toLowerCase()),
    )
  );
}

/** A variant whose tiles are exactly these letters, unless several languages have such tiles. */
export function variantOfLetters(
  letters: readonly string[],
  variants: readonly Variant[],
): Variant | undefined {
  const fitting = variants.filter(
    ({ alphabet }) =>
      alphabet.size === letters.length &&
      letters.every((letter) => alphabet.find(letter) !== undefined),
  );
  return new Set(fitting.map(languageOf)).size === 1 ? fitting[0] : undefined;
}

export const isEnglish = (sample: readonly string[], { english }: ReadContext): boolean =>
  shareOf(sample, (word) => english?.has(word.toUpperCase()) === true) >= 0.3;

/** `show` says what the file gives with a variant. Only `classic` is offered for English. */
export function askForTiles(
  why: string,
  among: readonly Variant[],
  show: (variant: Variant) => string,
): Error {
  const offers = among
    .filter(
      (one) => one.language === undefined || !isInDefaultLanguage(one) || one.id === 'classic',
    )
    .map((variant) => ({ options: { variant: variant.id }, gives: show(variant) }));
  return offers.length === 0 ? new FormatError(why) : new UnclearError(why, offers);
}
