import { columnName } from '../rules/square';
import type { Variant } from '../rules/variant';
import { numberLetteredRows, toPlainCharacters } from './diagram-dialects';
import { NotationError } from './notation-error';
import { splitLines, splitSymbols } from './text';

/** The signs for an empty square, including those with which programs draw premium squares. */
const EMPTY_SIGNS = new Set(' .-_=\'"^~*·★');
const RULE = /^\s*[+|┌└├╔╚]?[-=_─═][-=_+|─═┬┴┼]{2,}[+|┐┘┤╗╝]?(?:\s|$)/;
const LABEL = /^(\s*(?:\|\s*)?)(\d{1,2})(?!\d)/;

interface Line {
  /**
   * The part of the line that may hold squares, without the row's label, the frame or any text
   * beside it.
   */
  readonly content: string;
  /** The column of the text at which `content` starts. */
  readonly indent: number;
  readonly framed: boolean;
  /** Whether the line has a left border but no right border. */
  readonly isOpen?: boolean;
}

/** The squares of a pasted diagram, row by row, with `.` for an empty one. */
export function readDiagram(variant: Variant, pasted: string): string[][] {
  const text = toPlainCharacters(pasted);
  const all =
    /[\r\n]/.test(text.trim()) || !text.includes('/') ? splitLines(text) : text.split('/');
  const { width, height } = variant;
  const numbered = numberLetteredRows(all, width);
  if (!numbered) return readRows({ width, height }, all);
  // The diagram is transposed, so that its row H becomes column H. Each square then keeps its name,
  // and moves that were written for the diagram mean the same here.
  const columns = readRows({ width: height, height: width }, numbered);
  const uneven = columns.findIndex(({ length }) => length !== height);
  if (uneven >= 0)
    throw new NotationError(
      `row ${columnName(uneven)} has ${columns[uneven].length} squares; the board has ${height}`,
    );
  return columns[0].map((_, row) => columns.map((column) => column[row]));
}

type Size = Pick<Variant, 'width' | 'height'>;

function readRows(size: Size, all: readonly string[]): string[][] {
  const header = all.find((line) => isHeader(size, line));
  const lines = findRows(
    size,
    all.filter((line) => !isHeader(size, line)),
  );
  const grid = findGrid(size, lines, header);
  return lines.map((line, row) =>
    readSquares(size, line, row, grid).map((symbol) =>
      symbol === '' || EMPTY_SIGNS.has(symbol) ? '.' : symbol,
    ),
  );
}

function isHeader({ width }: Size, line: string): boolean {
  // The last column's name is not required, so that a diagram with a column missing still has its
  // header recognised, and gets an error about its width.
  const names = Array.from({ length: width - 1 }, (_, column) => columnName(column)).join('');
  return line.replace(/[\s|]/g, '').toUpperCase().startsWith(names);
}

function findRows({ height }: Size, lines: readonly string[]): Line[] {
  const labelled = lines.filter((line) => LABEL.test(line));
  const framed = lines.filter((line) => /^[\s\d.:)]*\|.*\|/.test(line));
  if (labelled.length * 2 > height && /^[\s|]*0?[12]\D/.test(labelled[0])) {
    return readLabelledRows(
      framed.length >= height ? framed.filter((line) => LABEL.test(line)) : labelled,
    );
  }
  const drawn = framed.length * 2 > height ? framed : lines;
  const written = drawn.filter((line) => line.trim() !== '');
  // A line of spaces or dashes may be an empty row of the board, so such lines are dropped only if
  // there are too many rows with them.
  const rows =
    [drawn.filter(Boolean), written].find(({ length }) => length === height) ??
    written.filter((line) => written.length < height || !RULE.test(line));
  return rows.map((line) => insideFrame(line, 0));
}

function readLabelledRows(lines: readonly string[]): Line[] {
  return lines.map((line, row) => {
    const [label = '', , number = ''] = LABEL.exec(line) ?? [];
    if (Number(number) !== row + 1) {
      throw new NotationError(
        `row ${row + 1} of the diagram is labelled ${number}; rows run from 1, none left out`,
      );
    }
    // `8. ` and `8: ` label a row, but in `8.......` the dot is a square.
    const end = label.length + (/^(?:[:)]|\. )/.test(line.slice(label.length)) ? 1 : 0);
    const rest = line.slice(end);
    const repeated =
      rest.trimEnd().endsWith(` ${number}`) || rest.trimEnd().endsWith(`\t${number}`);
    return insideFrame(repeated ? rest.trimEnd().slice(0, -number.length - 1) : rest, end);
  });
}

function insideFrame(text: string, indent: number): Line {
  const opening = /^\s*\|/.exec(text)?.[0].length;
  if (opening === undefined) return { content: text, indent, framed: false };
  const inner = text.slice(opening);
  const bars = inner.split('|');
  // Some diagrams have a bar after every square, and others only the one that closes the frame.
  const content = bars.length > 3 ? bars.slice(0, -1).join('|') : bars[0];
  return { content, indent: indent + opening, framed: bars.length > 1, isOpen: bars.length === 1 };
}

/**
 * The positions of the squares in a line of text, for diagrams in which a space can be an empty
 * square. `stride` is the number of characters from one square to the next.
 */
interface Grid {
  readonly stride: number;
  readonly firstIn: (line: Line) => number;
}

function findGrid({ width }: Size, lines: readonly Line[], header: string | undefined): Grid {
  const framed = lines.some((line) => line.framed);
  if (header !== undefined && !framed) {
    const [a, b] = ['A', 'B'].map((name) => header.toUpperCase().indexOf(name));
    return { stride: b - a, firstIn: ({ indent }) => a - indent };
  }
  // With no right border, trailing spaces may have been trimmed, so a line's length does not show
  // the spacing. Such diagrams use two characters for each square.
  if (lines.every(({ isOpen }) => isOpen)) return { stride: 2, firstIn: () => 0 };
  const lengths = lines.map(({ content }) => splitSymbols(content).length).sort((a, b) => a - b);
  const stride = Math.max(1, Math.round(lengths[lengths.length >> 1] / width));
  const marked = lines.map(({ content }) => content.search(/\S/)).filter((at) => at >= 0);
  const first = marked.length > 0 ? marked[0] % stride : 0;
  return { stride, firstIn: () => first };
}

function readSquares(
  { width }: Size,
  line: Line,
  row: number,
  { stride, firstIn }: Grid,
): string[] {
  const content = line.isOpen ? withinGrid(line, width, { stride, firstIn }) : line.content;
  if (content.includes('|')) return content.split('|').map((cell) => cell.trim());
  if (content.split('\t').length > width / 2) {
    const cells = content.split('\t').map((cell) => cell.trim());
    return line.indent > 0 ? cells.slice(1) : cells;
  }
  const marks = splitSymbols(content.replace(/\s/g, ''));
  if (marks.length === width) return marks;
  // In a diagram with no frame, two or more spaces separate the squares from any text beside them.
  const beforeText = splitSymbols(content.trim().split(/\s{2}/)[0].replace(/\s/g, ''));
  if (!line.framed && beforeText.length === width) return beforeText;

  const symbols = splitSymbols(content);
  const first = firstIn(line);
  const onGrid = (at: number): boolean => at >= first && (at - first) % stride === 0;
  const squares = symbols.filter((_, at) => onGrid(at));
  const dotted = marks.filter((mark) => mark === '.').length > width / 2 && !line.framed;
  if (dotted || first < 0) return marks;
  if (symbols.some((symbol, at) => symbol !== ' ' && !onGrid(at))) {
    throw new NotationError(`row ${row + 1} of the diagram does not line up in ${width} columns`);
  }
  while (!line.framed && squares.length > width && squares.at(-1) === ' ') squares.pop();
  return squares;
}

/**
 * Pads or cuts a line that has no right border to the width of the board. Such a line may have lost
 * its trailing spaces, or may have other text after its last square.
 */
function withinGrid(line: Line, width: number, { stride, firstIn }: Grid): string {
  if (/^[^.]*(?:\.[^.]*){8}/.test(line.content)) return line.content;
  const length = Math.max(0, firstIn(line)) + (width - 1) * stride + 1;
  const symbols = splitSymbols(line.content);
  const isRunOn = symbols.slice(length, length + stride).some((symbol) => symbol !== ' ');
  return isRunOn ? line.content : Array.from({ length }, (_, at) => symbols.at(at) ?? ' ').join('');
}
