// What people call the columns of a list.
export const WORD_TITLE = /^(?:words?|headword|term|lemma|entry|wort|mots?|palabras?|woord)$/i;
export const DEFINITION_TITLE = /^(?:def|d[eé]finitions?|meanings?|gloss(?:es)?|description)$/i;
const OTHER_TITLE = /^(?:notes?|comments?|type|pos|category|tags|senses?|info|clue|hint)$/i;

/** WORD is also a word, but a row of titles has neither a number nor a definition. */
export const isTitleRow = (cells: readonly string[]): boolean =>
  cells.some(
    (cell, at) =>
      WORD_TITLE.test(cell) ||
      (at > 0 && [DEFINITION_TITLE, OTHER_TITLE].some((title) => title.test(cell))),
  ) && !cells.some((cell) => /^[\d.]+$| .* .* |^an? /.test(cell));
