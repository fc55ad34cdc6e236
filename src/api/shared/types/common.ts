import type { HouseRuleValues } from '../../../rules/house-rules';

/** Which word list, variant and rules to go by. */
export interface ConfigChoice {
  /**
   * The id or alias of the word list to use, in any letter case. `/v1/lexicons` lists them. The default is `sowpods`, unless the operator has chosen another. Under the `naspa` rules the default is `twl`, and with another language's tiles it is that language's default list. The value `none` accepts every word, and cannot be used for a search.
   * @maxLength 100
   */
  lexicon?: string;
  /**
   * The id of the board and tile set to use. `/v1/variants` lists them. The default is `classic`. If the word list is in another language, the default is the variant for which that list was imported.
   * @maxLength 100
   */
  variant?: string;
  /**
   * The named set of rules to apply: `standard` (the default), `casual`, or the tournament rules `naspa` or `wespa`. `/v1/rules` gives the settings of each.
   * @maxLength 100
   */
  rules?: string;
}

export interface OffensiveWordsField {
  /** Whether to `hide` or `show` offensive content. That means words that are mainly a slur or an obscenity, plays that form such a word in either direction, and the offensive meanings of other words. The default is `hide` where the service chooses the words: with `common` or `sort=random`, in spelling suggestions, and in the computer's moves. Elsewhere the default is `show`, unless the operator has changed it. With `hide`, the words marked `sensitive` are also left out of `sort=random`, suggestions, and the moves of the `easy` and `medium` computer. This field never changes whether a word is valid or a move is legal. */
  offensiveWords?: 'hide' | 'show';
}

/** Changes to single rules. Each one overrides the preset that `rules` chooses. In a query string or a form, give each as a field of its own, such as `challenge=free`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- tsoa needs an interface to extend.
export interface HouseRules extends HouseRuleValues {}

export interface ConfigQuery extends ConfigChoice, HouseRules {}

export interface ConfigBody extends ConfigChoice {
  houseRules?: HouseRules;
}

export interface SeedField {
  /**
   * Any text or whole number, which makes the random choices repeatable: the same request with the same seed makes the same choices. Without a seed, the choices are unpredictable.
   * @maxLength 200
   */
  seed?: string;
}

/** The code of a note. `postprocess-spec.ts` replaces this description with the list of codes. */
export type NoteKind = string;

export interface Noted {
  /** Sentences that say how the service interpreted unclear input, or that warn of a limitation of the result. They can be shown to a player. */
  notes: string[];
  /** A stable code for each entry of `notes`, in the same order. Programs should test these codes, because the wording of a note may change. */
  noteCodes: NoteKind[];
}

export interface Judged extends Noted {
  /** The id of the word list that was used. */
  lexicon: string;
  /** The name and edition of the word list that was used. */
  lexiconName: string;
}

/** A rule that a move, a board or an action in a game breaks. */
export interface Violation {
  /** A stable name for the broken rule. For a move, it is `no-tiles`, `off-board`, `square-occupied`, `letter-mismatch`, `not-in-line`, `gap`, `centre-not-covered`, `first-word-too-short`, `not-connected`, `too-many-tiles`, `not-on-rack`, `tile-supply`, `invalid-word` or `bag-too-small`. A check of a board may also give `isolated-tiles`. An action in a game may also give `not-your-turn`, `game-over`, `nothing-to-challenge` or `own-play`. */
  code: string;
  /** The rule and where it is broken, in plain English. */
  message: string;
  /** The squares on which the rule is broken, such as `H8`. It is left out if the fault concerns no particular square. */
  squares?: string[];
  /** The word at fault, such as the invalid word when `code` is `invalid-word`. */
  word?: string;
}

/** What is wrong with one field of a request. */
export interface FieldError {
  /** The path to the field in the request, such as `players[1].rack`. */
  field: string;
  /** What is wrong with the field, and what the service accepts. */
  detail: string;
  /** The cause alone, in words that can be shown to a player. It is given when `detail` mentions API fields or commands. */
  summary?: string;
}

/** An error, in the "problem details" format of RFC 9457. */
export interface Problem {
  /** A URN for the kind of error, which ends in the value of `code`. */
  type: string;
  /** A short heading, which is the same for every error with this `code`. */
  title: string;
  /** The HTTP status. */
  status: number;
  /** What was wrong, and what is accepted. */
  detail: string;
  /** A stable name for the kind of problem. */
  code: string;
  /** The fields at fault, at most 20. */
  errors: FieldError[];
  /** The rules of the game that were broken, when `code` is `illegal-placement` or `illegal-action`. */
  violations?: Violation[];
}
