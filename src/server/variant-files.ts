import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../errors';
import { decodeFile } from '../notation/encoding';
import { parseVariant } from '../notation/variant';
import { BUILT_IN_DATA, variantFolder } from '../paths';
import type { Variant } from '../rules/variant';

/** The built-in variants and the operator's. One bad file fails them all, so that it is noticed. */
export function loadVariants(dataDir?: string): Map<string, Variant> {
  const folders = [
    variantFolder(BUILT_IN_DATA),
    ...(dataDir ? [variantFolder(dataDir), dataDir] : []),
  ];
  const variants = new Map<string, Variant>();
  for (const file of new Set(folders.flatMap(jsonFilesIn))) {
    try {
      const bytes = readFileSync(file);
      const isOurs = path.dirname(file) === folders[0];
      const json: unknown = JSON.parse(isOurs ? bytes.toString() : decodeFile(bytes));
      // A word list may well be left in the data directory after it is imported.
      if (Array.isArray(json) && typeof json[0] === 'string') continue;
      const variant = parseVariant(json);
      if (variants.has(variant.id))
        throw new Error(`id: ${variant.id} is taken by another variant`);
      variants.set(variant.id, variant);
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
