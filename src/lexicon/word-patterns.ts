// A list of words that may have wildcards, as in `data/offensive`. The README there has the notation.
import { readdirSync, readFileSync } from 'node:fs';
import { inPackage } from '../paths';
import type { Alphabet } from '../rules/alphabet';
import { MAX_LETTERS } from '../rules/tile';
import { countBefore, findWordId, wordAt, type WordTable } from './graph/word-table';

/**
 * One entry of a list. Without a star, it matches only the word `stem`. A star before or after the
 * stem lets other letters stand on that side.
 */
interface WordPattern {
  readonly stem: string;
  readonly isOpenBefore: boolean;
  readonly isOpenAfter: boolean;
  readonly isException: boolean;
}

function readEntries(folder: string, language: string, alphabet: Alphabet): WordPattern[] {
  const name = readdirSync(inPackage('data', folder)).find(
    (file) => file === `${language.toLowerCase()}.txt`,
  );
  const text = name ? readFileSync(inPackage('data', folder, name), 'utf8') : '';
  const entries = text.replace(/^#.*/gm, '').matchAll(/(!?)(\*?)([\p{L}·]+)(?:\{(.*?)\})?(\*?)/gu);
  return [...entries].flatMap(([, exception, before, start, endings = '', after]) =>
    endings.split(',').flatMap((ending) => {
      const stem = alphabet.fold(start + ending);
      const marks = { isOpenBefore: !!before, isOpenAfter: !!after, isException: !!exception };
      return stem === undefined ? [] : { stem, ...marks };
    }),
  );
}

const isPattern = ({ isOpenBefore, isOpenAfter }: WordPattern): boolean =>
  isOpenBefore || isOpenAfter;

function matcherOf(entries: readonly WordPattern[]): (word: string) => boolean {
  const words = new Set(entries.filter((entry) => !isPattern(entry)).map(({ stem }) => stem));
  const sources = entries
    .filter(isPattern)
    .map(
      ({ stem, isOpenBefore, isOpenAfter }) =>
        (isOpenBefore ? '' : '^') + stem.replace(/[[\]]/g, '\\$&') + (isOpenAfter ? '' : '$'),
    );
  const patterns = sources.length > 0 ? new RegExp(sources.join('|')) : undefined;
  return (word) => words.has(word) || patterns?.test(word) === true;
}

/** One language's file in a folder of `data`. A language with no file has no words. */
export class WordPatterns {
  private readonly entries: readonly WordPattern[];
  private readonly isListed: (word: string) => boolean;
  private readonly isException: (word: string) => boolean;

  constructor(
    folder: string,
    language: string,
    private readonly alphabet: Alphabet,
  ) {
    const entries = readEntries(folder, language, alphabet);
    this.entries = entries.filter(({ isException }) => !isException);
    this.isListed = matcherOf(this.entries);
    this.isException = matcherOf(entries.filter(({ isException }) => isException));
  }

  has(word: string): boolean {
    return this.isListed(word) && !this.isException(word);
  }

  /**
   * The ids of the table's words that this list has. Only likely candidates are tested, because
   * testing millions of words would take seconds.
   */
  *idsIn(table: WordTable): Generator<number> {
    for (const entry of this.entries)
      for (const id of this.findCandidates(table, entry))
        if (this.has(this.alphabet.spell([...wordAt(table, id)]))) yield id;
  }

  private *findCandidates(table: WordTable, entry: WordPattern): Generator<number> {
    const stem = this.alphabet.readSpelled(entry.stem) ?? [];
    if (entry.isOpenBefore) {
      const { letters, starts } = table;
      const text = Buffer.from(letters.buffer, letters.byteOffset, starts.at(-1));
      const wanted = Buffer.from(stem);
      for (let at = text.indexOf(wanted), id = 0; at >= 0; at = text.indexOf(wanted, at + 1)) {
        while (starts[id + 1] <= at) id++;
        yield id;
      }
    } else if (entry.isOpenAfter) {
      const end = countBefore(table, [...stem, MAX_LETTERS]);
      for (let id = countBefore(table, stem); id < end; id++) yield id;
    } else {
      const id = findWordId(table, stem);
      if (id !== undefined) yield id;
    }
  }
}
