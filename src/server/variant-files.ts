import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../errors';
import { decodeFile } from '../notation/encoding';
import { parseVariant } from '../notation/variant';
import { BUILT_IN_DATA, variantFolder } from '../paths';
import { isInDefaultLanguage } from '../rules/language';
import { makeVariant, type Variant } from '../rules/variant';

/**
 * Loads the built-in variants and the operator's own. An operator's variant replaces a built-in one
 * with the same id. Any bad file makes this throw, so that the operator notices.
 */
export function loadVariants(dataDir?: string): Map<string, Variant> {
  const builtIn = readVariants([variantFolder(BUILT_IN_DATA)]).sort(
    (a, b) => Number(isInDefaultLanguage(b)) - Number(isInDefaultLanguage(a)),
  );
  const variants = new Map(builtIn.map((variant) => [variant.id, variant]));
  for (const own of dataDir ? readVariants([variantFolder(dataDir), dataDir]) : []) {
    // A replacement inherits the built-in variant's `lexiconPrefixes` by default, because other
    // programs' game records identify the tile set by the name of the lexicon. It inherits the
    // vowels too, because a copy of an older file names none.
    const { lexiconPrefixes, vowels } = variants.get(own.id)?.definition ?? {};
    variants.set(own.id, makeVariant({ lexiconPrefixes, vowels, ...own.definition }));
  }
  return variants;
}

function readVariants(folders: readonly string[]): Variant[] {
  const variants: Variant[] = [];
  for (const file of new Set(folders.flatMap(jsonFilesIn))) {
    try {
      const json: unknown = JSON.parse(decodeFile(readFileSync(file)).text);
      // Skip a JSON word list, which may have been left in the data directory after it was
      // imported.
      if (Array.isArray(json) && typeof json[0] === 'string') continue;
      const variant = parseVariant(json);
      if (variants.some(({ id }) => id === variant.id))
        throw new Error(`id: ${variant.id} is taken by another variant`);
      variants.push(variant);
    } catch (cause) {
      throw new Error(`The variant file ${file} cannot be used. ${messageOf(cause)}`, { cause });
    }
  }
  return variants;
}

function jsonFilesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => name.toLowerCase().endsWith('.json') && !name.startsWith('.'))
    .sort()
    .map((name) => path.resolve(folder, name));
}
