// A lexicon with its definitions as text, which import reads back exactly. After the heading, a line
// is a word and one of its senses, separated by tabs; a word with none stands alone.
import { z } from 'zod';
import type { ListEntry, ListReading } from './import/entry';
import type { Lexicon } from './lexicon';
import type { DefinitionSource, Sense } from './senses';

const HEADING = '# Tilejudge word list, format ';
const FORMAT_VERSION = '1';
const SOURCE = '# source ';

const sourceSchema = z.object({
  name: z.string(),
  credit: z.string(),
  licence: z.string().optional(),
});

export function* writeWithDefinitions(lexicon: Lexicon): Generator<string> {
  const definitionSources = lexicon.definitionSources();
  yield HEADING + FORMAT_VERSION;
  yield* definitionSources.map((source) => SOURCE + JSON.stringify(source));
  yield '# word\tdefinition\tpart of speech\tlemma\tlabels\tsource, counted from 1';
  for (const word of lexicon.words()) {
    const senses = lexicon.senses(word);
    if (senses.length === 0) yield word;
    for (const { text, partOfSpeech = '', lemma, labels, source } of senses) {
      const cells = [
        word,
        text,
        partOfSpeech,
        lemma,
        labels.join(),
        `${definitionSources.indexOf(source) + 1}`,
      ];
      yield cells.map((cell) => cell.replace(/\p{Cc}+/gu, ' ')).join('\t');
    }
  }
}

/** Undefined if the lines are not such a file. */
export function readExportFile(lines: readonly string[]): ListReading | undefined {
  if (!lines.at(0)?.startsWith(HEADING)) return undefined;
  const version = lines[0].slice(HEADING.length).trim();
  if (version !== FORMAT_VERSION)
    throw new Error(`it is an export of format ${version}, which this release does not read`);
  const sources: DefinitionSource[] = lines
    .filter((text) => text.startsWith(SOURCE))
    .map((text) => sourceSchema.parse(JSON.parse(text.slice(SOURCE.length))));
  const entries = lines.map((text, index): ListEntry => {
    const line = index + 1;
    if (text.trim() === '' || text.startsWith('#'))
      return { line, word: text, skip: text.trim() ? 'heading' : 'blank' };
    const [word, definition, partOfSpeech, lemma, labels = '', number] = text
      .split('\t')
      .map((cell) => cell.trim());
    const source: DefinitionSource | undefined = sources[Number(number) - 1];
    // A line that was added by hand may have only a word, or a word and its meaning.
    const details: Omit<Sense, 'text'> | undefined = source && {
      lemma: lemma || word,
      partOfSpeech: partOfSpeech || undefined,
      labels: labels.split(',').filter(Boolean),
      source,
    };
    return { line, word, definition, details };
  });
  return { format: 'an export with definitions', entries };
}
