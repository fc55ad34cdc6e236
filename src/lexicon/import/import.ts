import { readFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf, propertyOf } from '../../errors';
import type { Alphabet } from '../../rules/alphabet';
import { listed } from '../../rules/wording';
import type { Metadata, Sense } from '../format';
import type { Lexicon } from '../lexicon';
import { writeLexicon, type Definitions } from '../write';
import { readList } from './list-file';
import { selectWords, type Selection, type SelectOptions } from './select';

export interface ImportPlan extends SelectOptions {
  readonly target: string;
  readonly name: string;
  readonly file?: string;
  readonly column?: string;
  /** A lexicon whose words and definitions the new one starts with. */
  readonly base?: Lexicon;
  /** A lexicon that lends its definitions to words that have none. */
  readonly definitionSource?: Lexicon;
  /** Files of words to leave out. */
  readonly without: readonly string[];
  readonly onProgress: (stage: string) => void;
}

export interface ReadFile extends Selection {
  readonly file: string;
  readonly format: string;
}

export interface ImportReport {
  readonly metadata: Metadata;
  readonly list?: ReadFile;
  readonly exclusions: readonly (ReadFile & { readonly removed: number })[];
}

export function importLexicon(plan: ImportPlan): ImportReport {
  const { alphabet, base, onProgress } = plan;
  const list = plan.file === undefined ? undefined : readFile(plan.file, plan, plan.column);
  const words = new Set([...(base ? wordsOf(base, alphabet) : []), ...(list?.words.keys() ?? [])]);
  const exclusions = plan.without.map((file) => {
    // A word to leave out counts however it is capitalised.
    const read = readFile(file, { ...plan, keepProperNouns: true });
    return { ...read, removed: [...read.words.keys()].filter((word) => words.delete(word)).length };
  });
  if (words.size === 0) throw new Error('No word is left to import.');

  const definitions = gatherDefinitions(plan, list);
  const metadata = writeLexicon(plan.target, {
    name: plan.name,
    aliases: [],
    alphabet,
    words: [...words],
    definitions,
    onProgress,
  });
  return { metadata, list, exclusions };
}

function readFile(file: string, plan: ImportPlan, column?: string): ReadFile {
  plan.onProgress(`Reading ${file}`);
  try {
    const { format, entries } = readList(readFileSync(file), column);
    const selection = selectWords(entries, plan);
    if (selection.words.size === 0) throw new Error('it holds no word that the tiles can spell');
    return { ...selection, file, format };
  } catch (cause) {
    const why = propertyOf(cause, 'code') === 'ENOENT' ? 'there is no such file' : messageOf(cause);
    throw new Error(`${file} cannot be read as a word list: ${why}.`, { cause });
  }
}

function wordsOf(base: Lexicon, alphabet: Alphabet): string[] {
  if (alphabet.covers(base.alphabet)) return base.words();
  throw new Error(
    `${base.id} uses ${listed(alphabet.lacks(base.alphabet))}, for which the variant has no tile.`,
  );
}

function gatherDefinitions(
  { base, definitionSource = base, name }: ImportPlan,
  list: ReadFile | undefined,
): Definitions {
  // The same sense comes back as a new object for each word that shares it, and should be stored once.
  const senses = new Map<string, Sense>();
  const shared = (sense: Sense): Sense => {
    const key = `${sense.lemma} ${sense.partOfSpeech ?? ''} ${sense.text}`;
    if (!senses.has(key)) senses.set(key, sense);
    return senses.get(key) ?? sense;
  };
  const hasOwn = [...(list?.words.values() ?? [])].some(Boolean);
  const sources = [
    hasOwn && list ? `${name} (${path.basename(list.file)})` : undefined,
    definitionSource?.metadata.definitionSource,
  ];
  return {
    of: (word) =>
      list?.words.get(word)?.map((text) => ({ lemma: word, text })) ??
      definitionSource?.senses(word).map(shared) ??
      [],
    source: sources.filter(Boolean).join('; ') || undefined,
    licence: definitionSource?.metadata.definitionLicence,
  };
}
