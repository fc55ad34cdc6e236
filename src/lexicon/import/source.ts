import { decodeFile, decodeText, type DecodedFile } from '../../notation/encoding';
import { normalise } from '../../notation/text';
import type { Alphabet } from '../../rules/alphabet';
import type { Variant } from '../../rules/variant';
import type { Lexicon } from '../lexicon';
import { requireFewAndShortLines } from './limits';
import { Lines } from './line-index';
import type { ListFile } from './list-file';
import { FormatError, type ReadOptions } from './reading';
import { findHeadingLengths } from './text/heading';
import { bodyOf, type Body } from './text/lines';

/** What a file's words are read for. */
export interface ReadContext {
  readonly alphabet: Alphabet;
  readonly language?: string;
  /** Whether the operator chose the tiles, or the file's name did. */
  readonly areTilesChosen?: boolean;
  /** The tile sets that a word graph may be for. */
  readonly variants?: readonly Variant[];
  /** A list that tells English words from others. */
  readonly english?: Pick<Lexicon, 'has' | 'alphabet'>;
  /** The encoding of a file that is not Unicode and has none named for it. */
  readonly usualEncoding?: string;
  /** Goes on where lines are lost, or the encoding or the tiles seem wrong. */
  readonly force?: boolean;
}

/** A file as the readers see it. Each view of it is made when a reader first asks for it. */
export class Source {
  private decoded?: DecodedFile;
  private split?: Lines;
  private found?: Body[];

  constructor(
    readonly file: ListFile,
    readonly context: ReadContext,
    private readonly options: ReadOptions,
  ) {}

  /** Undefined if it was not read as text. */
  get encoding(): string | undefined {
    return this.decoded?.encoding;
  }

  /** In how many places the heading may end. */
  get headingCount(): number {
    return this.found?.length ?? 1;
  }

  get text(): string {
    return (this.decoded ??= this.decode()).text;
  }

  get lines(): Lines {
    // A form feed or a DOS end-of-file mark is not part of any word.
    return (this.split ??= new Lines(
      normalise(this.text).replaceAll('\u001a', '').replaceAll('\f', '').trimEnd(),
    ));
  }

  /** The list below its heading; several, if it is in doubt where the heading ends. */
  get bodies(): Body[] {
    const { lines } = this;
    const { skipLines } = this.options;
    return (this.found ??= (
      skipLines === undefined ? findHeadingLengths(lines) : [Math.min(skipLines, lines.length)]
    ).map((start) => bodyOf(lines, start)));
  }

  private decode(): DecodedFile {
    const { file, context, options } = this;
    requireFewAndShortLines(file.bytes);
    const { encoding } = options;
    // The operator's own word on this file outranks bytes that happen to be valid UTF-8.
    const decoded = encoding
      ? { encoding, text: decodeText(file.bytes, encoding) }
      : decodeFile(file.bytes, context.usualEncoding);
    if (decoded.text.includes('\0'))
      throw new FormatError(
        'it is not text; export the words as plain text, CSV or JSON, in UTF-8. UTF-16 with no byte-order mark needs --encoding utf-16le',
      );
    return { ...decoded, text: decoded.text.replace(/\r\n?/g, '\n') };
  }
}
