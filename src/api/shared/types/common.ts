import type { HouseRuleValues } from '../../../rules/house-rules';

/** Which word list, variant and rules to go by. */
export interface ConfigChoice {
  /**
   * A lexicon's id or alias, in any letter case; see `/v1/lexicons`. The default is `sowpods` unless the operator has chosen another, `twl` under the `naspa` rules, and in another language that language's default list. With `none` every word stands, and searches are refused.
   * @maxLength 100
   */
  lexicon?: string;
  /**
   * The board and the tile set; see `/v1/variants`. The default is `classic`, or, if the lexicon is in another language, the variant that it was imported for.
   * @maxLength 100
   */
  variant?: string;
  /**
   * A preset: `standard` (the default), `casual`, `naspa` or `wespa`; see `/v1/rules`.
   * @maxLength 100
   */
  rules?: string;
}

export interface OffensiveWordsField {
  /** Whether to `hide` or `show` what is offensive: words that are mainly a slur or an obscenity, plays that form one, across or down, and such meanings of other words. `hide` is the default where the service picks the word: with `common` or `sort=random`, in suggestions, and in a computer's move. Elsewhere the default is `show`, unless the operator has chosen otherwise. Under `hide`, a shuffle, the suggestions and the `easy` and `medium` computer also leave out `sensitive` words. No ruling changes. */
  offensiveWords?: 'hide' | 'show';
}

/** Each setting overrides the preset's. In a query or a form they are flat: `challenge=free`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- tsoa needs an interface to extend.
export interface HouseRules extends HouseRuleValues {}

export interface ConfigQuery extends ConfigChoice, HouseRules {}

export interface ConfigBody extends ConfigChoice {
  houseRules?: HouseRules;
}

export interface SeedField {
  /**
   * Any text or whole number. The same seed gives the same result; without one, nobody can foresee it.
   * @maxLength 200
   */
  seed?: string;
}

/** The document lists the codes. */
export type NoteKind = string;

export interface Noted {
  /** Each reading that the service chose for the caller. */
  notes: string[];
  /** A stable code for each note, in the same order. The wording of a note may change. */
  noteCodes: NoteKind[];
}

export interface Judged extends Noted {
  /** The id of the lexicon that was used. */
  lexicon: string;
  /** That lexicon's name and edition. */
  lexiconName: string;
}

/** A rule that is broken. */
export interface Violation {
  /**
   * For a move: `no-tiles`, `off-board`, `square-occupied`, `letter-mismatch`, `not-in-line`, `gap`, `centre-not-covered`, `first-word-too-short`, `not-connected`, `too-many-tiles`, `not-on-rack`, `tile-supply`, `invalid-word` or `bag-too-small`. For a board also `isolated-tiles`. In a game also `not-your-turn`, `game-over`, `nothing-to-challenge` or `own-play`.
   */
  code: string;
  /** The rule and where it is broken, in plain English. */
  message: string;
  /** The squares at fault, if the fault has a place. */
  squares?: string[];
  /** The word at fault, for `invalid-word`. */
  word?: string;
}

/** What is wrong with one field of a request. */
export interface FieldError {
  /** Its path, such as `players[1].rack`. */
  field: string;
  /** The cause, and what is accepted. */
  detail: string;
  /** The cause alone, in words for a player. It is there where `detail` speaks of fields or commands. */
  summary?: string;
}

/** An error, as RFC 9457 lays it out. */
export interface Problem {
  /** A URN that ends in `code`. */
  type: string;
  /** The same for every problem with this code. */
  title: string;
  /** The HTTP status. */
  status: number;
  /** What was wrong, and what is accepted. */
  detail: string;
  /** A stable name for the kind of problem. */
  code: string;
  /** The fields at fault, at most 20. */
  errors: FieldError[];
  /** The rules broken, for `illegal-placement` and `illegal-action`. */
  violations?: Violation[];
}
