// Reads the files in `data/definitions`: the senses written for this project, and the choices of
// which senses to put first, drop or label offensive. Each file describes its format at the top.
import type { DefinitionSource, Sense } from '../lexicon/senses';
import { readRows } from './data-files';

const NAME = 'Tilejudge, model-written';
const WRITTEN: DefinitionSource = {
  name: NAME,
  credit: `${NAME}: by a language model, and not checked by a lexicographer.`,
};
const WRITTEN_FILES = ['short-words.txt', 'four-letter-words.txt', 'longer-words.txt', 'slurs.txt'];

export interface WrittenSenses {
  readonly byWord: ReadonlyMap<string, readonly Sense[]>;
  /** The words that get no sense from WordNet, not even as a form of another word. */
  readonly replaced: ReadonlySet<string>;
}

export function readWrittenSenses(): WrittenSenses {
  const byWord = new Map<string, Sense[]>();
  const replaced = new Set<string>();
  const rows = WRITTEN_FILES.flatMap((name) => readRows('definitions', name));
  for (const [marked, partOfSpeech, text, labelList = ''] of rows) {
    const lemma = marked.replace('!', '');
    if (lemma !== marked) replaced.add(lemma);
    const labels = labelList.split(', ').filter(Boolean);
    const sense = { lemma, partOfSpeech, text, labels, source: WRITTEN };
    byWord.set(lemma, [...(byWord.get(lemma) ?? []), sense]);
  }
  return { byWord, replaced };
}

/**
 * A file that picks out senses. Each row has a word, and then names each sense by the start of its
 * text or by its lemma.
 */
export class NamedSenses {
  private readonly starts: ReadonlyMap<string, readonly string[]>;
  private readonly unmatched: Set<string>;

  constructor(private readonly file: string) {
    const rows = readRows('definitions', file);
    this.starts = new Map(rows.map(([word, ...starts]) => [word, starts]));
    this.unmatched = new Set(
      rows.flatMap(([word]) => this.startsOf(word).map((start) => `${word} | ${start}`)),
    );
    if (this.starts.size < rows.length) throw new Error(`${file} has two rows for one word.`);
  }

  /** Returns the `senses` that the word's row names, in the row's order. */
  among<Given extends Sense>(word: string, senses: readonly Given[]): Given[] {
    return this.startsOf(word).flatMap((start) => {
      const named = senses.filter(({ lemma, text }) => text.startsWith(start) || lemma === start);
      if (named.length > 0) this.unmatched.delete(`${word} | ${start}`);
      return named;
    });
  }

  /** A row that names no sense is a mistake in the file, so it stops the build. */
  requireAllMatched(): void {
    if (this.unmatched.size > 0)
      throw new Error(`In ${this.file}, these name no sense:\n${[...this.unmatched].join('\n')}`);
  }

  private startsOf(word: string): readonly string[] {
    return this.starts.get(word) ?? [];
  }
}
