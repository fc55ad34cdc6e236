// A wrong encoding shows in words that the language could not have, such as SCHŠN for SCHÖN.
import { decode } from 'iconv-lite';
import type { Alphabet } from '../rules/alphabet';

export interface LikelierEncoding {
  readonly encoding: string;
  /** A word as it was read, and as that encoding reads it. */
  readonly garbled: string;
  readonly mended: string;
}

/** Those in which people have saved the built-in languages. */
const ENCODINGS = [
  'utf-8',
  'windows-1252',
  'iso-8859-15',
  'windows-1250',
  'iso-8859-2',
  'macintosh',
  'cp850',
  'cp852',
];
const EXAMPLES_OF_A_BYTE = 30;
const PUNCTUATION = /^[“”‘’«»…–—\u00a0]+|[“”‘’«»…–—\u00a0]+$|[’\u00a0\u00ad]/g;

/** No word has an accented capital after lower case, or the other way round. In a move, that marks a blank. */
export const isWrittenAsWord = (word: string): boolean =>
  !/\p{Ll}(?![A-Z])\p{Lu}|\p{Lu}{2}(?![a-zß])\p{Ll}/u.test(word);

/** Words with bytes beyond ASCII: a few for each such byte, so that a rare letter is not missed. */
function findExamples(bytes: Buffer): Buffer[] {
  const isLetter = (at: number): boolean =>
    bytes[at] > 127 || ((bytes[at] | 32) >= 97 && (bytes[at] | 32) <= 122);
  const counts = new Uint8Array(256);
  const examples: Buffer[] = [];
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] < 128 || counts[bytes[at]] === EXAMPLES_OF_A_BYTE) continue;
    counts[bytes[at]]++;
    let [start, end] = [at, at + 1];
    while (start > at - 40 && isLetter(start - 1)) start--;
    while (end < at + 40 && isLetter(end)) end++;
    if (end - start > 1) examples.push(bytes.subarray(start, end));
    at = end;
  }
  return examples;
}

/** The encoding that mends more words than it spoils, if there is one. */
export function findLikelierEncoding(
  bytes: Buffer,
  encoding: string,
  alphabets: readonly Alphabet[],
  isWellFormed: (word: string) => boolean = () => true,
): LikelierEncoding | undefined {
  // Tiles that drop accents can spell Š too, but those languages have only the accents of Latin-1.
  const hasLetter = (alphabet: Alphabet, letter: string): boolean =>
    alphabet.forms.some((form) => (form.letter + form.lower).includes(letter)) ||
    letter.toUpperCase() in (alphabet.spelling.replace ?? {}) ||
    (/[À-ÿ]/.test(letter) && alphabet.split(letter) !== undefined);
  const isWord = (word: string): boolean =>
    isWellFormed(word) &&
    alphabets.some((alphabet) =>
      [...word].every((letter) => letter < '\x80' || hasLetter(alphabet, letter)),
    );
  // Other bytes are hardly ever valid UTF-8 by chance.
  const isRight = (word: string, name: string): boolean =>
    /^utf.?8$/i.test(name) ? !word.includes('\ufffd') : isWord(word);

  const examples = findExamples(bytes).map((example) => {
    const read = decode(example, encoding);
    return { example, read, isGarbled: !isRight(read.replace(PUNCTUATION, ''), encoding) };
  });
  let best: (LikelierEncoding & { gain: number }) | undefined;
  for (const other of ENCODINGS) {
    const mended = examples.filter(
      ({ example, isGarbled }) => isGarbled && isRight(decode(example, other), other),
    );
    const spoiled = examples.filter(({ example, read, isGarbled }) => {
      const word = decode(example, other);
      return !isGarbled && word !== read && !isRight(word, other);
    });
    const gain = mended.length - spoiled.length + (other === 'utf-8' ? 0.5 : 0);
    if (mended.length > 0 && gain > (best?.gain ?? 0))
      best = {
        encoding: other,
        gain,
        garbled: mended[0].read,
        mended: decode(mended[0].example, other),
      };
  }
  return best;
}
