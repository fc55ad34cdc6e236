// Whose tiles a word graph means.
import path from 'node:path';
import { variantByLexiconName } from '../../../notation/peer-names';
import type { Alphabet } from '../../../rules/alphabet';
import { isInDefaultLanguage, languageOf } from '../../../rules/language';
import type { Variant } from '../../../rules/variant';
import { familyOfName } from '../../editions';
import type { ListFile } from '../list-file';
import { ChoiceNeededError, FormatError } from '../reading';
import type { ReadContext, Source } from '../source';
import { shareOf } from '../text/shapes';

/** By its name or, since a download may lose that, by its first bytes, which no text starts with. */
export function graphFormatOf({ name, bytes }: ListFile): 'dawg' | 'kwg' | undefined {
  if (/\.dawg(?:\.gz)?$/i.test(name)) return 'dawg';
  if (/\.(?:kwg|kad)(?:\.gz)?$/i.test(name)) return 'kwg';
  if (
    bytes.length >= 12 &&
    bytes[3] === 0 &&
    bytes[7] === 0 &&
    (bytes[2] & bytes[6] & 0xc0) === 0x40 &&
    bytes[11] !== 0
  )
    return 'kwg';
  return bytes[0] === 1 ? 'dawg' : undefined;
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

/** The one language whose tiles are just these letters. */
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

/** Where some tiles have several letters, brackets keep each tile as the file has it. */
export function labelsOf(letters: readonly string[]): string[] {
  const needsBrackets = letters.some((letter) => [...letter].length > 1);
  return letters.map((letter) => (needsBrackets ? `[${letter}]` : letter).toUpperCase());
}

export const isEnglish = (sample: readonly string[], { english }: ReadContext): boolean =>
  shareOf(sample, (word) => english?.has(word.toUpperCase()) === true) >= 0.3;

/** A file whose letters several languages share is taken for English only if its words are. */
export function requireLikelyTiles(
  source: Source,
  sample: readonly string[],
  show: (alphabet: Alphabet) => string | undefined,
): void {
  if (!source.context.force && !isEnglish(sample, source.context))
    throw askForTiles(
      source,
      'its words are not English, and its name does not tell their language',
      show,
    );
}

/** `show` gives what an alphabet makes of the file, or undefined if it cannot be the right one. */
export function askForTiles(
  { file, context }: Source,
  why: string,
  show: (alphabet: Alphabet) => string | undefined,
  mayForce = false,
): Error {
  const variants = (context.variants ?? []).filter(
    (variant) => !isInDefaultLanguage(variant) || variant.id === 'classic',
  );
  const choices = variants.flatMap(({ id, alphabet }) => {
    const gives = show(alphabet);
    return gives === undefined ? [] : { options: {}, variant: id, force: mayForce, gives };
  });
  return choices.length === 0
    ? new FormatError(why)
    : new ChoiceNeededError(`${file.name} was not imported: ${why}.`, choices);
}
