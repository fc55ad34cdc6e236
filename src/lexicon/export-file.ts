// The text format in which a lexicon is exported with its definitions, and which import reads back
// exactly. After the heading, each line has a word and one of its senses, separated by tabs. A word
// with no definition is alone on its line.
import { z } from 'zod';
import { quoted } from '../rules/wording';
import { FormatError, type ListEntry, type Reading } from './import/reading';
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

export const isExport = (text: string): boolean => text.startsWith(HEADING);

function readSource(text: string): DefinitionSource {
  try {
    return sourceSchema.parse(JSON.parse(text.slice(SOURCE.length)));
  } catch (cause) {
    throw new FormatError(`its line ${quoted(text)} does not describe a source`, { cause });
  }
}

export function readExportFile(content: string): Reading {
  if (!isExport(content)) throw new FormatError(`it does not start with "${HEADING.trim()}"`);
  const lines = content.trimEnd().split('\n');
  const version = lines[0].slice(HEADING.length).trim();
  if (version !== FORMAT_VERSION)
    throw new FormatError(`it is an export of format ${version}, which this release does not read`);
  const sources = lines.filter((text) => text.startsWith(SOURCE)).map(readSource);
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
  return { entries: () => entries };
}
