import type { Judged, ConfigBody, ConfigQuery, OffensiveWordsField } from '../shared/types/common';

/** Whether a word is good. */
export interface WordRuling extends Judged {
  /** The word, in capitals. */
  word: string;
  /** Whether it may be played, house rules included. */
  valid: boolean;
  /** The face value of its tiles; 0 if tiles cannot spell it. */
  points: number;
  /** The ids of the installed lexicons that have it. */
  validIn: string[];
  /** Whether it is mainly a slur or an obscenity. One such sense among ordinary ones does not count. */
  offensive: boolean;
  /** Whether it is not offensive, but does not belong on a family page: it is mainly about sex, abuse, suicide, atrocity or drugs, or is a mild swear word. */
  sensitive: boolean;
  /** Only if it is invalid: `not-in-lexicon`, `too-short`, `too-long`, `hyphen`, `apostrophe` or `not-letters`. */
  reason?: string;
  /** Only if it is invalid: a later edition of the lexicon that has it. This is known for words of up to four letters, and for everyday words. */
  laterEdition?: string;
  /** Only if it is invalid and may be one of the rarer words that a later edition has added: the year of the list's own edition. A plain misspelling of a common word has none. */
  listYear?: number;
}

export interface WordList {
  /**
   * The words, in any letter case.
   * @minItems 1
   * @maxItems 10000
   */
  words: string[];
}

export interface WordChecksQuery extends WordList, ConfigQuery {}

/** Words to check. */
export interface WordChecksRequest extends WordList, ConfigBody {}

/** The ruling on one word of a list. */
export interface WordCheck {
  /** The word, in capitals. */
  word: string;
  /** Whether it may be played. */
  valid: boolean;
  /** As in a word's ruling. */
  offensive: boolean;
  /** As in a word's ruling. */
  sensitive: boolean;
  /** As in a word's ruling. */
  laterEdition?: string;
}

/** The rulings on a list of words. */
export interface WordChecks extends Judged {
  /** Whether every word is good. */
  allValid: boolean;
  /** In the order given. */
  results: WordCheck[];
}

/** One meaning of a word. */
export interface Definition {
  /** The word that it defines: the one looked up, or the one that that is a form of. */
  lemma: string;
  /** Such as `noun`, `verb`, `adjective`, `adverb` or `interjection`, where the source says. */
  partOfSpeech?: string;
  /** The meaning. */
  text: string;
  /** How it is used, such as `slang`, `colloquialism`, `archaism` or `obscenity`. Slurs and obscenities have `offensive`. */
  labels: string[];
  /** Where it comes from: `WordNet 3.1`, `Tilejudge, model-written`, `Wiktionary`, or an imported list. */
  source: string;
}

/** A word's face value with one variant's tiles. */
export interface VariantPoints {
  /** The variant's id. */
  variant: string;
  /** The sum of its tiles. */
  points: number;
}

export interface WordDetailsQuery extends ConfigQuery, OffensiveWordsField {}

/** A word's ruling, its meanings and its neighbours. */
export interface WordDetails extends WordRuling {
  /** The usual meaning first. Offensive meanings come last, or are left out under `offensiveWords=hide`. Many rare words have no definition. */
  definitions: Definition[];
  /** Credits every source of the definitions. Show it with them. */
  definitionSource?: string;
  /** Whether most adults know it. Left out if the lexicon has no word frequencies. */
  common?: boolean;
  /** For each variant whose tiles spell it. */
  pointsIn: VariantPoints[];
  /** The other words that the same tiles make. */
  anagrams: string[];
  /** The words that its tiles and one more make, alphabetically. */
  oneLetterMore: string[];
  /** Up to 500 longer words that start or end with it: the shortest first, then alphabetically. */
  extensions: string[];
  /** How many such words there are in all. */
  extensionCount: number;
  /** The letters that make a word when put before it. */
  frontHooks: string[];
  /** The letters that make a word when put after it. */
  backHooks: string[];
  /** Only if it is invalid: the words that may have been meant, the likeliest first. They are all the words that are one slip away and, for a word of seven letters or more, up to ten that are two slips away. A slip is a letter added, dropped or changed, or two neighbours swapped. */
  suggestions?: string[];
}

export interface WordSearchQuery extends ConfigQuery, OffensiveWordsField {
  /**
   * The tiles to make words from: at most 21, of which at most 4 are blanks (`?`, `*`, `_` or the separate word `blank`).
   * @maxLength 200
   */
  letters?: string;
  /**
   * Letters on the board, all of which the word must use besides.
   * @maxLength 200
   */
  through?: string;
  /** Whether a word uses `some` of the letters (the default) or `all`. */
  match?: 'some' | 'all';
  /**
   * The whole word, with `?` for one letter and `*` for any run.
   * @maxLength 200
   */
  pattern?: string;
  /**
   * The word's first letters.
   * @maxLength 200
   */
  startsWith?: string;
  /**
   * The word's last letters.
   * @maxLength 200
   */
  endsWith?: string;
  /**
   * Letters that stand together somewhere in the word.
   * @maxLength 200
   */
  contains?: string;
  /**
   * Letters that the word has, in any order. Repeats count.
   * @maxLength 200
   */
  includes?: string;
  /**
   * Letters that the word does not have.
   * @maxLength 200
   */
  excludes?: string;
  /**
   * The only letters that the word may use, each as often as it likes, as in Spelling Bee.
   * @maxLength 200
   */
  onlyLetters?: string;
  /**
   * Exactly so many different letters in the word.
   * @minimum 1
   * @maximum 26
   */
  distinctLetters?: number;
  /**
   * Exactly so many vowels in the word, repeats included. In English they are A, E, I, O and U; each variant may name its own.
   * @minimum 0
   * @maximum 26
   */
  vowels?: number;
  /** If true, only words with a letter twice in a row; if false, only words with none. A tile such as the Spanish LL is one letter. */
  doubled?: boolean;
  /** Whether to leave out words that are merely a plural, a verb's form or a comparative. A word with a sense of its own, such as NEWS, stays. A lexicon with no definitions gets a 422. */
  baseForms?: boolean;
  /**
   * Places, counted from 1, with letters that do not stand there: `2R,4NE` means that the second is not R, and the fourth neither N nor E. A shorter word passes.
   * @maxItems 200
   */
  notAt?: string[];
  /**
   * Wordle rows, such as `SPEED:--y-y`, with `g` for green, `y` for yellow and `-` for grey. It keeps the words that would have given those colours.
   * @maxItems 50
   */
  guesses?: string[];
  /**
   * Exactly so many tiles in the word.
   * @minimum 1
   * @maximum 26
   */
  length?: number;
  /**
   * The fewest tiles in the word.
   * @minimum 0
   * @maximum 1000
   */
  minLength?: number;
  /**
   * The most tiles in the word.
   * @minimum 0
   * @maximum 1000
   */
  maxLength?: number;
  /**
   * A lexicon whose words are left out.
   * @maxLength 100
   */
  notIn?: string;
  /** Whether to list only words that most adults know. */
  common?: boolean;
  /** `points` (the default), `length`, `frequency` and `probability` descend, and ties are alphabetical. Words with no count of their uses come last: in English the more familiar first, and then alphabetically. `random` is a shuffle. */
  sort?: 'points' | 'length' | 'alpha' | 'frequency' | 'probability' | 'random';
  /**
   * For `sort=random`: any text. The same seed gives the same shuffle, so that its pages join up. Without one, the answer is not cached.
   * @maxLength 200
   */
  seed?: string;
  /** `length` gives `groups` in place of `words`, with `limit` and `offset` applied to each. */
  groupBy?: 'length';
  /** Adds `counts` of all the matches. `length` counts by length. `nextLetter` counts by the letter after `startsWith`, or the first letter; `previousLetter` by the one before `endsWith`, or the last. A word with no such letter is in no count. */
  countBy?: 'length' | 'nextLetter' | 'previousLetter';
  /**
   * What to add to each word.
   * @maxItems 10
   */
  include?: ('definitions' | 'hooks' | 'validIn' | 'frequency')[];
  /**
   * The size of the page; 100 by default.
   * @minimum 0
   * @maximum 1000
   */
  limit?: number;
  /**
   * How many words come before the page.
   * @minimum 0
   * @maximum 1000000000
   */
  offset?: number;
}

/** A word that passes every filter. */
export interface WordMatch {
  /** In capitals. */
  word: string;
  /** The face value of its tiles, with blanks as 0 and put where they cost least. */
  points: number;
  /** The letters that blanks stand for. */
  blanks: string[];
  /** As in a word's ruling. */
  offensive: boolean;
  /** As in a word's ruling. */
  sensitive: boolean;
  /** Only with `sort=probability`: how many different draws of that many tiles from the full set spell it, blanks included. */
  combinations?: number;
  /** Only with `include=definitions`. */
  definitions?: Definition[];
  /** Only with `include=hooks`: the letters that make a word when put before it. */
  frontHooks?: string[];
  /** Only with `include=hooks`: the letters that make a word when put after it. */
  backHooks?: string[];
  /** Only with `include=validIn`: the ids of the installed lexicons that have it. */
  validIn?: string[];
  /**
   * Only with `include=frequency`, and where it is known: uses in a million words.
   * @isDouble
   */
  frequency?: number;
}

/** How many of the matches have one length or one letter. */
export interface WordCount {
  /** The length, or the letter as words are spelled: `5`, `A` or `[CH]`. */
  value: string;
  /** Never 0. */
  total: number;
}

/** One page of the words of one length. */
export interface WordGroup {
  /** In tiles. */
  length: number;
  /** How many words of that length pass, on all pages. */
  total: number;
  words: WordMatch[];
}

/** One page of the words that pass every filter. */
export interface WordMatches extends Judged {
  /** How many pass, on all pages. */
  total: number;
  /** How many more words pass the filters, but were left out under `offensiveWords=hide`. */
  hiddenCount: number;
  /** Only with `countBy`: over all pages, the shortest length first, or in alphabetical order. */
  counts?: WordCount[];
  /** Empty with `groupBy`. */
  words: WordMatch[];
  /** Only with `groupBy`: each length that has a word, longest first. */
  groups?: WordGroup[];
  /** Only with `sort=random`: the seed that repeats this shuffle. */
  seed?: string;
  /** Credits every source of the definitions in this answer. Show it with them. */
  definitionSource?: string;
}
