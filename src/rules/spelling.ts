/** How a language's words are spelled in its tiles. */
export interface Spelling {
  /** An accent that is not part of a tile is dropped. */
  readonly dropAccents?: boolean;
  /** Characters that stand for others, such as Œ for OE. */
  readonly replace?: Readonly<Record<string, string>>;
  /** If true, letters such as CH in a move are read as one tile, even without brackets. */
  readonly longestTileWins?: boolean;
  /**
   * False if the language capitalises ordinary words too, so that the importer must not take a
   * capitalised word for a name.
   */
  readonly capitalsMarkNames?: boolean;
}

const NOT_ASCII = /[^\0-~]/gu;

/**
 * Returns a function that rewrites text in the characters on the tiles. The function keeps letter
 * case, because lower case marks a blank.
 */
export function makeRespeller(
  { dropAccents = false, replace = {} }: Spelling,
  isOnTile: (character: string) => boolean,
): (text: string) => string {
  const replacements = new Map(
    Object.entries(replace).map(([from, to]) => [from.toLowerCase(), to]),
  );
  // Greek writes σ as ς at the end of a word, and both have the capital Σ.
  if (isOnTile('Σ') && !replacements.has('ς')) replacements.set('ς', 'Σ');
  if (!dropAccents && replacements.size === 0) return (text) => text;

  const respell = (character: string, before: string): string => {
    if (isOnTile(character)) return character;
    const replacement = replacements.get(character.toLowerCase());
    if (replacement !== undefined) {
      // People write ß even in a word in capitals, so its replacement takes the case of the letter
      // before it.
      const model = character.toUpperCase().length > 1 ? before || character : character;
      return model === model.toLowerCase() ? replacement.toLowerCase() : replacement.toUpperCase();
    }
    const parts = character.normalize('NFD');
    const bare = parts.replace(/\p{Mn}$/u, '');
    return dropAccents && bare !== parts
      ? bare && respell(bare.normalize('NFC'), before)
      : character;
  };
  return (text) =>
    text.replace(NOT_ASCII, (character, at: number) => respell(character, text.charAt(at - 1)));
}
