import type { Alphabet } from '../rules/alphabet';
import { MAX_SIDE } from '../rules/square';
import { MAX_LETTERS, type Letter } from '../rules/tile';
import { withRoom } from './graph/nodes';

/** Stands before and after each word of a `WordSet`'s text. It sorts after every letter. */
export const BOUNDARY = MAX_LETTERS;

const FREE = 0;

/**
 * A set of words that is stored at one byte for each letter, since millions of strings would take a
 * gigabyte.
 */
export class WordSet {
  text = new Uint8Array(1 << 12).fill(BOUNDARY, 0, 1);
  textLength = 1;
  size = 0;
  /** A hash table of where each word starts in the text. */
  private slots: Int32Array;

  /**
   * The hash table starts with room for the `expected` number of words, so that it need not grow.
   */
  constructor(expected = 0) {
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(256 + expected * 1.4)));
  }

  /** Makes a set of words that are spelled as `Alphabet.spell` writes them. */
  static of(alphabet: Alphabet, words: Iterable<string>): WordSet {
    const set = new WordSet();
    for (const word of words) {
      const letters = alphabet.readSpelled(word);
      if (!letters || letters.length > MAX_SIDE) throw new Error(`The tiles cannot spell ${word}.`);
      set.add(letters);
    }
    return set;
  }

  has(letters: ArrayLike<Letter>): boolean {
    return this.slots[this.slotOf(letters)] !== FREE;
  }

  /** Returns false if the word was already in the set. */
  add(letters: ArrayLike<Letter>): boolean {
    const slot = this.slotOf(letters);
    if (this.slots[slot] !== FREE) return false;
    const start = (this.slots[slot] = this.textLength);
    this.textLength += letters.length + 1;
    const text = (this.text = withRoom(this.text, this.textLength));
    for (let at = 0; at < letters.length; at++) text[start + at] = letters[at];
    text[this.textLength - 1] = BOUNDARY;
    if (++this.size * 4 > this.slots.length * 3) this.rehash();
    return true;
  }

  /** Yields the words in the order in which they were added. */
  *[Symbol.iterator](): Generator<Uint8Array> {
    for (let start = 1; start < this.textLength;) {
      const end = this.text.indexOf(BOUNDARY, start);
      yield this.text.subarray(start, end);
      start = end + 1;
    }
  }

  /** The slot that holds the word, or the free one where it belongs. */
  private slotOf(letters: ArrayLike<Letter>): number {
    const { text, slots } = this;
    let hash = 0;
    for (let at = 0; at < letters.length; at++) {
      hash = Math.imul(hash ^ (letters[at] + 1), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const start = slots[slot];
      if (start === FREE) return slot;
      let same = 0;
      while (same < letters.length && text[start + same] === letters[same]) same++;
      if (same === letters.length && text[start + same] === BOUNDARY) return slot;
    }
  }

  private rehash(): void {
    this.slots = new Int32Array(this.slots.length * 2);
    for (const word of this) this.slots[this.slotOf(word)] = word.byteOffset;
  }
}
