// What an import tells the operator, when it succeeds and when it stops.
import { columns } from '../api/shared/presenters/text';
import { FORMATS } from '../lexicon/import/formats';
import type { ImportPlan, ImportReport } from '../lexicon/import/import';
import { Refusal, type ReadList } from '../lexicon/import/read-list';
import { SKIP_REASONS } from '../lexicon/import/reading';
import { WIKTIONARY } from '../lexicon/senses';
import { isInDefaultLanguage } from '../rules/language';
import { listed, printable, quoted } from '../rules/wording';
import type { ImportOptions } from './import-options';
import { figure } from './lexicons';

const SHOWN_WORDS = 5;
const SHOWN_LENGTH = 100;

const shortened = (text: string): string =>
  text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;

const showDefinition = (word: string, text = ''): string =>
  `  A definition: ${word}, "${shortened(text)}"`;

const forShell = (text: string): string =>
  /^[\p{L}\p{N}_.,:=/@+-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** Options as a command line has them, such as `--skip-lines` and `2` for `{ skipLines: 2 }`. */
const flagsOf = (options: object): string[] =>
  Object.entries(options).flatMap(([name, values]: [string, unknown]) =>
    [values].flat().flatMap((value) => {
      const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
      if (typeof value === 'string' || typeof value === 'number') return [flag, String(value)];
      return value === true ? [flag] : [];
    }),
  );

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
    const { definedCount, example } = store;
    lines.push(
      `Read ${plan.wiktionaryFile} as Wiktionary: ${figure(entryCount)} entries, ${figure(ownCount)} in the list's language. They define ${figure(definedCount)} words.`,
    );
    if (example)
      lines.push(
        showDefinition(example.word, example.text),
        `  Show this credit with them: ${WIKTIONARY.credit}`,
      );
  }
  if (counted)
    lines.push(
      `Read ${plan.frequencyFile} as word frequencies, in ${counted.encoding}: ${figure(counted.countedCount)} words have a count, and ${figure(counted.frequencies.common.length)} are common.`,
    );
  if (!metadata.frequencies)
    lines.push(
      'It does not look like English, so it has no word frequencies; --frequencies adds them.',
    );
  return lines;
}

function describeList(list: ReadList, plan: ImportPlan): string[] {
  const { file, format, column, encoding, wordCount, skipped, definitions, marks } = list;
  const reasons = [...skipped].sort(([, a], [, b]) => b.count - a.count);
  const total = reasons.reduce((sum, [, { count }]) => sum + count, 0);
  const rows = reasons.map(([reason, { count, example }]) => [
    '',
    figure(count),
    SKIP_REASONS[reason],
    `first on line ${example.line}${example.word === '' ? '' : `: ${quoted(example.word)}`}`,
  ]);
  const how = flagsOf({ format, column }).map(forShell).join(' ');
  const defined = definitions.entries().next().value;
  return [
    `Read ${file} as ${FORMATS[format].title} (${how})${encoding ? `, in ${encoding}` : ''}: ${figure(wordCount)} words, ${figure(total)} ${total === 1 ? 'line' : 'lines'} skipped.`,
    ...(wordCount > 0 ? [`  Some words: ${someWords(list, plan).join(', ')}`] : []),
    ...(defined ? [showDefinition(defined[0], defined[1][0].definition)] : []),
    ...(marks.size > 0 ? [`  Marks dropped from words: ${shortened([...marks].join(' '))}`] : []),
    ...columns(rows, 'lrll'),
    ...adviseOn(list, plan),
  ];
}

/** The sample has the first and last words, to show a title or a footer that was read as a word. */
function someWords({ words, wordCount }: ReadList, { alphabet }: ImportPlan): string[] {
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

const WAYS_OUT = [
  'If the words are in a column, name it with --column: its title, its JSON key or its number from 1.',
  'Otherwise save the list with one word on each line, or name its layout with --format: rows takes',
  'every word of a line, definitions takes the first, and words takes only a word that stands alone.',
];

const showLines = (lines: readonly string[]): string[] =>
  lines.map((line, at) => `  ${at + 1} | ${shortened(line).replaceAll('\t', ' → ')}`.trimEnd());

/**
 * Turns a refused import into an error that gives the cause, the file's first lines, and the
 * options or commands to try next. Any other error is returned unchanged.
 */
export function explain(cause: unknown, plan: ImportPlan, options: ImportOptions): unknown {
  if (!(cause instanceof Refusal)) return cause;
  const { file, message, list, firstLines, offers } = cause;
  const hasOwnOptions = plan.file !== undefined && file !== plan.file;
  const lines = [`${file} was not imported: ${message}.`];
  const keepProperNouns = plan.keepProperNouns || file !== plan.file;
  if (list) lines.push(...describeList(list, { ...plan, keepProperNouns }));
  if (list?.wordCount)
    lines.push('With --force, the import goes on and the skipped lines are lost.');
  if (firstLines.length > 0) lines.push('It starts:', ...showLines(firstLines), ...WAYS_OUT);
  if (hasOwnOptions)
    lines.push('For this list the options are --without-column, --without-format and so on.');
  if (offers.length > 0)
    lines.push(
      offers.length > 1 ? 'Choose the command that gives your words:' : 'If this is right, run:',
    );
  // A name that starts with a hyphen would be taken for an option.
  const files = plan.file === undefined ? [] : [plan.file.replace(/^-/, './-')];
  for (const { options: added, gives } of offers) {
    const own = hasOwnOptions && added.format ? { withoutFormat: added.format } : added;
    const args = [...files, ...flagsOf({ ...options, ...own })].map(forShell).join(' ');
    lines.push(`  tilejudge lexicon import ${args}`, `      gives ${gives}`);
  }
  return new Error(lines.map(printable).join('\n'), { cause });
}
