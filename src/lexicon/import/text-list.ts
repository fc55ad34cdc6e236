// A word on each line, perhaps among other cells or before its definition, under any title or licence.
import { chooseColumn, findDefinitionColumn } from './columns';
import type { ListEntry, ListReading } from './entry';
import { findBodyStart, type Line } from './heading';
import { hasHooksAfterWords } from './hooks';
import type { Lines } from './lines';
import { findTitles, splitRows, type Rows } from './rows';
import { caseOf, COMMENT, hasNoLetter, sampleOf, shareOf } from './shapes';
import { readRowsOfWords } from './word-rows';

const TITLE_ROWS = 50;
const WORD_AND_REST = /^([^\s:]*)(\s*:\s*|\s+[-=]\s+|\s*)([^]*)$/;

export function readTextList(lines: Lines, column?: string): ListReading {
  const written = lines.where((text) => /[^\s,;|]/.test(text) && !COMMENT.test(text));
  const [first, sampled] = [written.slice(0, TITLE_ROWS), sampleOf(written)];
  const [top, sample] = [first, sampled].map((indexes) => indexes.map((index) => lines.at(index)));
  refuseHunspell(lines.at(0), sample);
  const several = column === undefined ? readRowsOfWords(lines, sample) : undefined;
  if (several) return { format: 'several words a line', entries: several };

  const rows = splitRows(lines, top, sample);
  const { delimiter, cellsAt } = rows;
  const titlesAt = findTitles(rows, first, sampled, column);
  const titles = titlesAt < 0 ? undefined : cellsAt(titlesAt);
  const inBody = sampled.filter((index) => index > titlesAt && cellsAt(index).length > 0);
  const table = { sample: inBody.map(cellsAt), titles, isLoose: delimiter === undefined };
  const hasHooks =
    table.isLoose && hasHooksAfterWords([...new Set([...first, ...sampled])].map(cellsAt));
  const wordAt = chooseColumn(table, column);
  const isPlain = wordAt === 0 && !titles && (delimiter ?? '\t') === '\t';
  // After a tab, a definition may be as short as a word.
  const definitionAt = findDefinitionColumn(table, wordAt, isPlain ? 1 : -1);
  const lineAt = lineReader(lines, rows, wordAt, definitionAt);

  const body = inBody.map(lineAt);
  const isDefined = hasHooks || shareOf(body, ({ rest }) => !hasNoLetter(rest)) > 0.5;
  const givesWord = (line: Line): boolean => !toEntry(line, 0, isDefined).skip;
  const bodyStart = titles ? titlesAt + 1 : findBodyStart(lineAt, lines.length, body, givesWord);
  function* entries(): Generator<ListEntry> {
    for (let index = 0; index < lines.length; index++) {
      const line = lineAt(index);
      yield index < bodyStart && line.text !== ''
        ? { line: index + 1, word: line.text, skip: 'heading' }
        : toEntry(hasHooks ? { ...line, rest: '' } : line, index + 1, isDefined);
    }
  }
  const format = isPlain
    ? `a word${hasHooks ? ' and its hooks' : isDefined ? ' and its definition' : ''} on each line`
    : `${delimiter?.trim() ? 'CSV' : 'a table'}, with the words in column ${wordAt + 1}`;
  return { format, entries: { [Symbol.iterator]: entries } };
}

function refuseHunspell(firstLine: string, sample: readonly string[]): void {
  if (/^\d+\s*$/.test(firstLine) && shareOf(sample, (line) => /^[^\s/]+\/\S/.test(line)) > 0.1)
    throw new Error(
      'it is a Hunspell dictionary, which has only stems; expand it with its affix file first, as in: unmunch xx.dic xx.aff > words.txt',
    );
}

function lineReader(
  lines: Lines,
  { delimiter, cellsAt }: Rows,
  wordAt: number,
  definitionAt: number,
): (index: number) => Line {
  const cellsBefore = new RegExp(String.raw`^(?:[^\s:]+(?:[\s:]+|$)){0,${wordAt}}`);
  return (index) => {
    const raw = lines.at(index);
    const text = raw.trim();
    if (text === '' || COMMENT.test(text)) return { text, word: '', rest: '', gap: '' };
    if (delimiter !== undefined && (delimiter !== '\t' || raw.includes('\t'))) {
      const cells = cellsAt(index);
      const filled = cells.filter(Boolean).length;
      const [word = '', rest = ''] = [cells[wordAt], cells[definitionAt]] as (string | undefined)[];
      return {
        text: filled > 0 ? text : '',
        word,
        rest,
        gap: filled > 1 || wordAt > 0 ? '\t' : '',
      };
    }
    if (wordAt === 0 && !/[\s:]/.test(text)) return { text, word: text, rest: '', gap: '' };
    const [, word = '', gap = '', rest = ''] =
      WORD_AND_REST.exec(text.replace(cellsBefore, '')) ?? [];
    return { text, word, rest, gap: gap.includes('\t') ? '\t' : /\S|\s\s/.test(gap) ? ':' : gap };
  };
}

function toEntry({ text, word, rest, gap }: Line, line: number, isDefined: boolean): ListEntry {
  if (text === '') return { line, word, skip: 'blank' };
  if (word === '') return { line, word: text, skip: COMMENT.test(text) ? 'heading' : 'no-word' };
  if (word.includes(' ')) return { line, word, skip: 'phrase' };
  if (rest === '' || hasNoLetter(rest)) return { line, word };
  const isDefinition =
    isDefined || gap !== ' ' || (caseOf(word) === 'upper' && caseOf(rest) !== 'upper');
  return isDefinition ? { line, word, definition: rest } : { line, word: text, skip: 'phrase' };
}
