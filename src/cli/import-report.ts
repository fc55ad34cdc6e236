// What an import tells the operator, when it succeeds and when it stops.
import { columns } from '../api/shared/presenters/text';
import { FORMATS } from '../lexicon/import/formats';
import type { ImportPlan, ImportReport } from '../lexicon/import/import';
import { LostLinesError, type ReadList } from '../lexicon/import/read-list';
import { ChoiceNeededError, SKIP_REASONS } from '../lexicon/import/reading';
import { WIKTIONARY } from '../lexicon/senses';
import { isInDefaultLanguage } from '../rules/language';
import { listed, printable, quoted } from '../rules/wording';
import { writeCommand, type ImportOptions } from './import-options';
import { figure } from './lexicons';

const SHOWN_WORDS = 5;
const SHOWN_LENGTH = 100;

const showDefinition = (word: string, text = ''): string =>
  `  A definition: ${word}, "${text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text}"`;

export function describeImport(report: ImportReport, plan: ImportPlan): string[] {
  const { list, exclusions, wiktionary, counted, metadata } = report;
  const lines = list ? describeList(list, plan) : [];
  for (const left of exclusions)
    lines.push(
      ...describeList(left, { ...plan, keepProperNouns: true }),
      `Left out ${figure(left.removed)} of them${left.removed < left.wordCount ? '; the others were not in the list' : ''}.`,
    );
  if (wiktionary) {
    const { entryCount, ownCount, store } = wiktionary;
    const { definedCount, example } = store.used;
    lines.push(
      `Read ${plan.wiktionaryFile} as Wiktionary: ${figure(entryCount)} entries, ${figure(ownCount)} in the list's language. They define ${figure(definedCount)} words.`,
      ...(example
        ? [
            showDefinition(example[0], example[1].text),
            `  Show this credit with them: ${WIKTIONARY.credit}`,
          ]
        : []),
    );
  }
  if (counted)
    lines.push(
      `Read ${plan.frequencyFile} as word frequencies, in ${counted.encoding}: ${figure(counted.countedCount)} words have a count, and ${figure(counted.commonCount)} are common.`,
    );
  if (!metadata.frequencies)
    lines.push(
      'It does not look like English, so it has no word frequencies; --frequencies adds them.',
    );
  return lines;
}

function describeList(list: ReadList, plan: ImportPlan): string[] {
  const { file, format, column, encoding, wordCount, skipped, definitions } = list;
  const reasons = [...skipped].sort(([, a], [, b]) => b.count - a.count);
  const total = reasons.reduce((sum, [, { count }]) => sum + count, 0);
  const rows = reasons.map(([reason, { count, example }]) => [
    '',
    figure(count),
    SKIP_REASONS[reason],
    `first on line ${example.line}${example.word === '' ? '' : `: ${quoted(example.word)}`}`,
  ]);
  const how = writeCommand(undefined, { format, column }).replace(/^.*?(?=--)/, '');
  const defined = definitions.entries().next().value;
  return [
    `Read ${file} as ${FORMATS[format].title} (${how})${encoding ? `, in ${encoding}` : ''}: ${figure(wordCount)} words, ${figure(total)} ${total === 1 ? 'line' : 'lines'} skipped.`,
    ...(wordCount > 0 ? [`  Some words: ${sampleWords(list, plan).join(', ')}`] : []),
    ...(defined ? [showDefinition(defined[0], defined[1][0].definition)] : []),
    ...columns(rows, 'lrll'),
    ...adviseOn(list, plan),
  ];
}

/** From the first to the last, where a heading or a footer that passed for a word would show. */
function sampleWords({ words, wordCount }: ReadList, { alphabet }: ImportPlan): string[] {
  const places = Array.from({ length: SHOWN_WORDS }, (_, at) =>
    Math.round((at * (wordCount - 1)) / (SHOWN_WORDS - 1)),
  );
  const sample: string[] = [];
  let place = 0;
  for (const word of words) if (places.includes(place++)) sample.push(alphabet.spell([...word]));
  return sample;
}

function adviseOn(
  { isOrdinaryDictionary, skipped, wordCount }: ReadList,
  plan: ImportPlan,
): string[] {
  const advice: string[] = [];
  if (isOrdinaryDictionary && !plan.keepProperNouns) {
    const dropped =
      plan.alphabet.spelling.capitalsMarkNames === false
        ? 'abbreviations'
        : 'names and abbreviations';
    advice.push(
      `It is an ordinary dictionary, so ${dropped} were left out, where they could be told from words; --keep-proper-nouns keeps them.`,
    );
  }
  if ((skipped.get('other-letters')?.count ?? 0) > wordCount * 0.05) {
    const others = (plan.variants ?? []).filter(
      (other) => !isInDefaultLanguage(other) && other.id !== plan.variant,
    );
    const ids = others.map(({ id }) => id);
    advice.push(
      `If it is in another language, choose its tiles with --variant ${listed(ids, 'or')}.`,
    );
  }
  return advice;
}

/** Adds the commands that would work to an error that has some. */
export function explain(cause: unknown, plan: ImportPlan, options: ImportOptions): unknown {
  const command = (added: object): string =>
    `  ${writeCommand(plan.file, { ...options, ...added })}`;
  let lines: string[];
  if (cause instanceof LostLinesError) {
    const { list } = cause;
    const anyway =
      list.wordCount > 0 ? ['To import these words anyway:', command({ force: true })] : [];
    lines = [cause.message, ...describeList(list, plan), ...anyway];
  } else if (cause instanceof ChoiceNeededError) {
    const nameOf = (name: string): string =>
      cause.isExclusion && plan.file ? `without${name[0].toUpperCase()}${name.slice(1)}` : name;
    lines = cause.choices.flatMap(({ options: reading, gives, ...others }) => {
      const added = [
        ...Object.entries(reading).map(([name, value]): [string, unknown] => [nameOf(name), value]),
        ...Object.entries(others),
      ];
      return [
        command(
          Object.fromEntries(added.filter(([, value]) => value !== undefined && value !== false)),
        ),
        `      gives ${gives}`,
      ];
    });
    lines.unshift(
      cause.message,
      cause.choices.length > 1
        ? 'Choose the command that gives your words:'
        : 'If this is right, run:',
    );
  } else return cause;
  return new Error(lines.map(printable).join('\n'), { cause });
}
