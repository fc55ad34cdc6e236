import { decodeFile, decodeText, findForeignWord, type DecodedFile } from '../../notation/encoding';
import { normalise } from '../../notation/text';
import { isInDefaultLanguage, languageOf } from '../../rules/language';
import { quoted } from '../../rules/wording';
import { requireFewAndShortLines } from './limits';
import { Lines } from './line-index';
import type { ListFile } from './list-file';
import { FormatError, type ReadContext, type ReadOptions } from './reading';
import { findHeadingLength } from './text/heading';
import { bodyOf, type Body } from './text/lines';

/** A file as the readers see it. Each view of it is made when a reader first asks for it. */
export class Source {
  private decoded?: DecodedFile;
  private cachedLines?: Lines;
  private cachedBody?: Body;

  constructor(
    readonly file: ListFile,
    readonly context: ReadContext,
    readonly options: ReadOptions,
  ) {}

  /** Undefined if the file was not read as text. */
  get encoding(): string | undefined {
    return this.decoded?.encoding;
  }

  get text(): string {
    return (this.decoded ??= decode(this)).text;
  }

  get lines(): Lines {
    // A form feed or a DOS end-of-file mark is not part of any word.
    return (this.cachedLines ??= new Lines(
      normalise(this.text).replaceAll('\u001a', '').replaceAll('\f', '').trimEnd(),
    ));
  }

  /** The list below its heading. */
  get body(): Body {
    if (this.cachedBody) return this.cachedBody;
    const { skipLines, column } = this.options;
    const start = skipLines ?? findHeadingLength(this.lines, languageOf(this.context), column);
    return (this.cachedBody = bodyOf(this.lines, Math.min(start, this.lines.length)));
  }
}

function decode({ file, context, options }: Source): DecodedFile {
  requireFewAndShortLines(file.bytes);
  // An encoding that the operator names for this file is used even if the bytes are valid UTF-8.
  const { encoding, text } = options.encoding
    ? { encoding: options.encoding, text: decodeText(file.bytes, options.encoding) }
    : decodeFile(file.bytes, context.usualEncoding);
  if (text.includes('\0'))
    throw new FormatError(
      'it is not text; export the words as plain text, CSV or JSON, in UTF-8. UTF-16 with no byte-order mark needs --encoding utf-16le',
    );
  // A one-byte encoding decodes any bytes, so only the words can show that it is the wrong one.
  const isChecked = !context.force && !/^utf/i.test(encoding);
  const foreign =
    isChecked && findForeignWord(text, context.alphabet, isInDefaultLanguage(context));
  if (foreign)
    throw new FormatError(
      `read as ${encoding}, it has ${quoted(foreign)}, which ${languageOf(context)} cannot spell. Name its encoding with --encoding, ` +
        'such as utf-8, windows-1250, iso-8859-15 or macintosh, or add --force if the word is right',
    );
  return { encoding, text: text.replace(/\r\n?/g, '\n') };
}
