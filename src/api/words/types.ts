import type { Judged, ConfigBody, ConfigQuery, OffensiveWordsField } from '../shared/types/common';

/** Whether a word is valid, and what its tiles are worth. */
export interface WordRuling extends Judged {
  /** The word, in capitals. */
  word: string;
  /** Whether the word may be played, taking any house rules into account. */
  valid: boolean;
  /** The sum of the values of the word's tiles, with no premium squares. It is 0 if the tiles cannot spell the word. */
  points: number;
  /** The ids of the installed lexicons (word lists) of the same language that have the word. */
  validIn: string[];
  /** Whether the word is mainly a slur or an obscenity. An ordinary word that also has one offensive meaning does not count. */
  offensive: boolean;
  /** Whether the word is unsuitable for a family audience without being offensive: it is mainly about sex, abuse, suicide, atrocity or drugs, or is a mild swear word. */
  sensitive: boolean;
  /** Why the word is invalid: `not-in-lexicon`, `too-short`, `too-long`, `hyphen`, `apostrophe` or `not-letters` (the tiles cannot spell it). Left out for a valid word. */
  reason?: string;
  /** For an invalid word, a later edition of the lexicon that has the word. This is known only for words of up to four letters and for everyday words. */
  laterEdition?: string;
  /** The year of the lexicon's edition, as a warning that the lexicon may be out of date. It is given only for an invalid word that could be one of the rarer words added since then, and not for a plain misspelling of a common word. */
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
  /** Whether the word may be played, taking any house rules into account. */
  valid: boolean;
  /** Whether the word is mainly a slur or an obscenity. */
  offensive: boolean;
  /** Whether the word is unsuitable for a family audience without being offensive, such as a word about sex or drugs, or a mild swear word. */
  sensitive: boolean;
  /** For an invalid word, a later edition of the lexicon that has the word. This is known only for words of up to four letters and for everyday words. */
  laterEdition?: string;
}

/** The rulings on a list of words. */
export interface WordChecks extends Judged {
  /** Whether every word is valid. */
  allValid: boolean;
  /** One result for each word, in the order of the request. */
  results: WordCheck[];
}

/** One meaning of a word. */
export interface Definition {
  /** The dictionary headword that this meaning belongs to: either the word itself or its base form, such as OX for OXEN. */
  lemma: string;
  /** The part of speech, such as `noun`, `verb`, `adjective`, `adverb` or `interjection`. Left out if the source does not give one. */
  partOfSpeech?: string;
  /** The meaning. */
  text: string;
  /** Usage labels, such as `slang`, `colloquialism`, `archaism` or `obscenity`. Slurs and obscenities have the label `offensive`. */
  labels: string[];
  /** Where the definition comes from: `WordNet 3.1`, `Tilejudge, model-written`, `Wiktionary`, or an imported list. */
  source: string;
}

/** What a word's tiles are worth in one variant (a board and tile set). */
export interface VariantPoints {
  /** The variant's id. */
  variant: string;
  /** The sum of the values of the word's tiles, with no premium squares. */
  points: number;
}

export interface WordDetailsQuery extends ConfigQuery, OffensiveWordsField {}

/** Whether a word is valid, with its meanings and related words. */
export interface WordDetails extends WordRuling {
  /** The word's meanings, with the usual one first. Offensive meanings come last, or are left out under `offensiveWords=hide`. Many rare words have no definition. */
  definitions: Definition[];
  /** A credit line for every source of the definitions. Show it wherever you show the definitions. */
  definitionSource?: string;
  /** Whether most adults know the word. Left out if the lexicon has no word frequencies. */
  common?: boolean;
  /** What the word is worth in each installed variant of the same language whose tiles can spell it. */
  pointsIn: VariantPoints[];
  /** The other words that the same tiles make. */
  anagrams: string[];
  /** The words that can be made from all of this word's tiles plus one more, in alphabetical order. */
  oneLetterMore: string[];
  /** Up to 500 longer words that start or end with this word, sorted shortest first and then alphabetically. */
  extensions: string[];
  /** How many longer words start or end with this word, including any that `extensions` has no room for. */
  extensionCount: number;
  /** The letters that make another word when put in front of this word. */
  frontHooks: string[];
  /** The letters that make another word when added to the end of this word. */
  backHooks: string[];
  /** For an invalid word, the words that may have been meant, with the likeliest first. The list has every word that is one typing mistake away and, for a word of seven letters or more, up to ten that are two mistakes away. A mistake is a letter added, dropped or changed, or two adjacent letters swapped. */
  suggestions?: string[];
}

export interface WordSearchQuery extends ConfigQuery, OffensiveWordsField {
  /**
   * The tiles to make words from: at most 21, of which at most 4 are blanks (`?`, `*`, `_` or the separate word `blank`).
   * @maxLength 200
   */
  letters?: string;
  /**
   * Letters already on the board that the word must use, in addition to the tiles in `letters`.
   * @maxLength 200
   */
  through?: string;
  /** Whether a word may use just `some` of the tiles in `letters` (the default), or must use `all` of them. */
  match?: 'some' | 'all';
  /**
   * A pattern that the whole word must match, with `?` for any one letter and `*` for any number of letters.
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
   * Letters that must appear together, in this order, somewhere in the word.
   * @maxLength 200
   */
  contains?: string;
  /**
   * Letters that the word must have, in any order. A letter given twice must appear at least twice.
   * @maxLength 200
   */
  includes?: string;
  /**
   * Letters that the word must not have.
   * @maxLength 200
   */
  excludes?: string;
  /**
   * The only letters that the word may use. Each may be used any number of times, as in Spelling Bee.
   * @maxLength 200
   */
  onlyLetters?: string;
  /**
   * The exact number of different letters in the word.
   * @minimum 1
   * @maximum 26
   */
  distinctLetters?: number;
  /**
   * The exact number of vowels in the word, counting repeats. In English the vowels are A, E, I, O and U; each variant may name its own.
   * @minimum 0
   * @maximum 26
   */
  vowels?: number;
  /** If true, lists only words that have the same letter twice in a row; if false, only words that do not. A tile such as the Spanish LL counts as one letter. */
  doubled?: boolean;
  /** Whether to leave out words that are only a plural, a verb form or a comparative. A word with a meaning of its own, such as NEWS, stays. If the lexicon has no definitions, the request is refused with a 422. */
  baseForms?: boolean;
  /**
   * Letters that must not be at certain positions, counted from 1. `2R,4NE` means that the second letter is not R, and the fourth is neither N nor E. A word too short to have the position passes.
   * @maxItems 200
   */
  notAt?: string[];
  /**
   * Wordle guesses with their colours, such as `SPEED:--y-y`, with `g` for green, `y` for yellow and `-` for grey. Only words that would have given those colours are listed.
   * @maxItems 50
   */
  guesses?: string[];
  /**
   * The exact length of the word, in tiles.
   * @minimum 1
   * @maximum 26
   */
  length?: number;
  /**
   * The minimum length of the word, in tiles.
   * @minimum 0
   * @maximum 1000
   */
  minLength?: number;
  /**
   * The maximum length of the word, in tiles.
   * @minimum 0
   * @maximum 1000
   */
  maxLength?: number;
  /**
   * Another lexicon (word list). Words that it has are left out of the results.
   * @maxLength 100
   */
  notIn?: string;
  /** Whether to list only words that most adults know. */
  common?: boolean;
  /** The order of the words. `points` (the default), `length`, `frequency` (how often the word is used) and `probability` (how likely its tiles are to be drawn) put the highest first, and break ties alphabetically. Under `frequency`, words with no known frequency come last: in English the more familiar first, and then alphabetically. `alpha` is alphabetical, and `random` is a shuffle. */
  sort?: 'points' | 'length' | 'alpha' | 'frequency' | 'probability' | 'random';
  /**
   * Any text, to make `sort=random` repeatable. The same seed gives the same shuffle, so you can page through it. A shuffle with no seed is not cached.
   * @maxLength 200
   */
  seed?: string;
  /** With `length`, the answer groups the words by length, in `groups` instead of `words`. `limit` and `offset` then apply to each group. */
  groupBy?: 'length';
  /** Adds `counts` to the answer, covering the matches on all pages. `length` counts them by length. `nextLetter` counts them by the letter after `startsWith`, or by the first letter if that filter is absent. `previousLetter` counts them by the letter before `endsWith`, or by the last letter if that filter is absent. A word with no letter in that position is not counted. */
  countBy?: 'length' | 'nextLetter' | 'previousLetter';
  /**
   * Extra fields to add to each word. `hooks` adds the letters that make another word when added at either end, and `validIn` adds the lexicons that have the word.
   * @maxItems 10
   */
  include?: ('definitions' | 'hooks' | 'validIn' | 'frequency')[];
  /**
   * The most words to return; 100 by default.
   * @minimum 0
   * @maximum 1000
   */
  limit?: number;
  /**
   * How many words to skip before the first one returned.
   * @minimum 0
   * @maximum 1000000000
   */
  offset?: number;
}

/** A word that passes every filter. */
export interface WordMatch {
  /** The word, in capitals. */
  word: string;
  /** The sum of the values of the word's tiles, with no premium squares. A blank scores 0, and is used only for a letter that the other tiles lack. */
  points: number;
  /** The letters that blanks stand for. */
  blanks: string[];
  /** Whether the word is mainly a slur or an obscenity. */
  offensive: boolean;
  /** Whether the word is unsuitable for a family audience without being offensive, such as a word about sex or drugs, or a mild swear word. */
  sensitive: boolean;
  /** Only with `sort=probability`: the number of ways to draw tiles that spell the word, drawing as many as it has from the full set. Draws with blanks count. */
  combinations?: number;
  /** Only with `include=definitions`: the word's meanings, with the usual one first. */
  definitions?: Definition[];
  /** Only with `include=hooks`: the letters that make another word when put in front of this word. */
  frontHooks?: string[];
  /** Only with `include=hooks`: the letters that make another word when added to the end of this word. */
  backHooks?: string[];
  /** Only with `include=validIn`: the ids of the installed lexicons of the same language that have the word. */
  validIn?: string[];
  /**
   * Only with `include=frequency`: how many times the word is used per million words of text. Left out if that is not known.
   * @isDouble
   */
  frequency?: number;
}

/** How many matching words have a certain length, or a certain letter in the position that `countBy` names. */
export interface WordCount {
  /** The length or the letter, such as `5` or `A`. A tile of several letters is in brackets, as in `[CH]`. */
  value: string;
  /** How many matching words have this length or letter. It is never 0, because a value with no words is not listed. */
  total: number;
}

/** One page of the words of one length. */
export interface WordGroup {
  /** The length of the words in this group, in tiles. */
  length: number;
  /** How many words of this length pass the filters, on all pages. */
  total: number;
  words: WordMatch[];
}

/** One page of the words that pass every filter. */
export interface WordMatches extends Judged {
  /** How many words pass the filters, on all pages. */
  total: number;
  /** How many more words pass the filters, but were left out under `offensiveWords=hide`. */
  hiddenCount: number;
  /** Only with `countBy`: how many words, on all pages, have each length or letter. Lengths are listed shortest first, and letters alphabetically. */
  counts?: WordCount[];
  /** The words on this page. With `groupBy`, this list is empty and the words are in `groups`. */
  words: WordMatch[];
  /** Only with `groupBy`: one group for each length that has a matching word, longest first. */
  groups?: WordGroup[];
  /** Only with `sort=random`: the seed that repeats this shuffle. */
  seed?: string;
  /** A credit line for every source of the definitions in this answer. Show it wherever you show the definitions. */
  definitionSource?: string;
}
