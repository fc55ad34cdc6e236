import { makeRespeller, type Spelling } from './spelling';
import { BLANK, isBlank, letterOf, type Letter, type Tile } from './tile';

/** How one letter is written, in capitals and in lower case: `A`/`a` or `CH`/`ch`. */
export interface LetterForms {
  readonly letter: string;
  readonly lower: string;
}

const PLAIN_LATIN = /^[A-Za-z]+$/;
const LATIN_LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const bracket = (text: string): string => ([...text].length > 1 ? `[${text}]` : text);

/**
 * The letters of a tile set. Letter case is converted by the tiles' own forms and not by Unicode's
 * rules, so `ß` becomes SS only if the variant's spelling says so.
 */
export class Alphabet {
  private readonly byCapitals = new Map<string, Letter>();
  private readonly capitalOf = new Map<string, string>();
  /**
   * Letters by character code, for quick look-up. Both are empty if any tile has several letters.
   */
  private readonly byCharacterCode: Letter[] = [];
  private readonly byCapitalCode: Letter[] = [];
  /** Each letter as it is written: `A` or `[CH]`. */
  readonly labels: readonly string[];
  private readonly blankLabels: readonly string[];
  /** The most characters on one tile. */
  readonly longest: number;
  private readonly foldsAsLatin: boolean;
  /**
   * Rewrites text in the characters on these tiles, by the variant's spelling rules: see
   * `Spelling`.
   */
  readonly respell: (text: string) => string;

  constructor(
    readonly forms: readonly LetterForms[],
    readonly spelling: Spelling = {},
  ) {
    forms.forEach(({ letter, lower }, index) => {
      this.byCapitals.set(letter, index);
      const capitals = [...letter];
      [...lower].forEach((character, at) => this.capitalOf.set(character, capitals[at]));
    });
    this.labels = forms.map(({ letter }) => bracket(letter));
    this.blankLabels = forms.map(({ lower }) => bracket(lower));
    this.longest = Math.max(...forms.map(({ letter }) => letter.length));
    if (this.longest === 1)
      forms.forEach(({ letter, lower }, index) => {
        this.byCapitalCode[letter.charCodeAt(0)] = index;
        this.byCharacterCode[letter.charCodeAt(0)] = this.byCharacterCode[lower.charCodeAt(0)] =
          index;
      });
    this.foldsAsLatin =
      this.longest === 1 &&
      LATIN_LETTERS.every((letter) => this.capitalOf.get(letter.toLowerCase()) === letter);
    const onTiles = new Set([...this.capitalOf].flat());
    this.respell = makeRespeller(spelling, (character) => onTiles.has(character));
  }

  get size(): number {
    return this.forms.length;
  }

  /** The letter that `text` names, in any case and without brackets. */
  find(text: string): Letter | undefined {
    return this.byCapitals.get(text) ?? this.byCapitals.get(this.capitalise(text));
  }

  isLowerCase(text: string): boolean {
    return this.capitalOf.has(text.length === 1 ? text : [...text][0]);
  }

  /** `A`, `a` for a blank played as A, `[CH]`, or `?`. */
  label(tile: Tile): string {
    if (tile === BLANK) return '?';
    return (isBlank(tile) ? this.blankLabels : this.labels)[letterOf(tile)];
  }

  /** Tiles as they are written, blanks in lower case. */
  write(tiles: readonly Tile[]): string {
    return tiles.reduce((text, tile) => text + this.label(tile), '');
  }

  /**
   * Like `write`, but for a move. An undefined tile becomes a dot, and brackets separate two tiles
   * that would be read as one, as in `[C]H`.
   */
  writeInMove(tiles: readonly (Tile | undefined)[]): string {
    return tiles.reduceRight((rest: string, tile) => {
      const label = tile === undefined ? '.' : this.label(tile);
      const joins =
        this.spelling.longestTileWins && this.longestTileAt(label + rest) > label.length;
      return (joins ? `[${label}]` : label) + rest;
    }, '');
  }

  /** How many characters the longest tile at the start of the text has; 0 if none is there. */
  longestTileAt(text: string): number {
    let length = Math.min(this.longest, text.length);
    while (length > 0 && this.find(text.slice(0, length)) === undefined) length--;
    return length;
  }

  /** The word that tiles make, in capitals, as lexicons store it. */
  spell(tiles: readonly Tile[]): string {
    return tiles.reduce((text, tile) => text + this.labels[letterOf(tile)], '');
  }

  /**
   * Splits a typed word into letters. CH is read as one tile if the set has it, unless brackets say
   * otherwise.
   */
  split(word: string): Letter[] | undefined {
    return (
      this.splitPlain(word, this.byCharacterCode) ??
      this.scan(this.capitalise(this.respell(word)), this.longest)
    );
  }

  /** The inverse of `spell`: only brackets make a tile of several letters. */
  readSpelled(word: string): Letter[] | undefined {
    return this.splitPlain(word, this.byCapitalCode) ?? this.scan(word, 1);
  }

  /** A word as lexicons store it, or undefined if these letters cannot spell it. */
  fold(word: string): string | undefined {
    if (this.foldsAsLatin && PLAIN_LATIN.test(word)) return word.toUpperCase();
    const letters = this.split(word);
    return letters && this.spell(letters);
  }

  covers(other: Alphabet): boolean {
    return other.forms.every(({ letter }) => this.byCapitals.has(letter));
  }

  /** Those letters of `other` that this alphabet lacks. */
  lacks(other: Alphabet): string[] {
    return other.forms.map(({ letter }) => letter).filter((letter) => !this.byCapitals.has(letter));
  }

  /** A fast path for the usual word, in which each character is a tile. */
  private splitPlain(word: string, byCode: readonly (Letter | undefined)[]): Letter[] | undefined {
    const letters: Letter[] = [];
    for (let at = 0; at < word.length; at++) {
      const letter = byCode[word.charCodeAt(at)];
      if (letter === undefined) return undefined;
      letters.push(letter);
    }
    return letters;
  }

  private scan(text: string, longest: number): Letter[] | undefined {
    const letters: Letter[] = [];
    for (let at = 0; at < text.length;) {
      const bracketed = text[at] === '[';
      let end = bracketed ? text.indexOf(']', at) + 1 : Math.min(text.length, at + longest);
      while (!bracketed && end > at + 1 && !this.byCapitals.has(text.slice(at, end))) end--;
      const letter = this.byCapitals.get(
        bracketed ? text.slice(at + 1, end - 1) : text.slice(at, end),
      );
      if (letter === undefined || end <= at) return undefined;
      letters.push(letter);
      at = end;
    }
    return letters;
  }

  private capitalise(text: string): string {
    let capitals = '';
    for (const character of text) capitals += this.capitalOf.get(character) ?? character;
    return capitals;
  }
}
