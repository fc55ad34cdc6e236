/** An installed word list. */
export interface LexiconInfo {
  /** The value to send as `lexicon` to choose this word list. */
  id: string;
  /** The word list's name and edition. */
  name: string;
  /** Other names that the `lexicon` field accepts for this word list. */
  aliases: string[];
  /** The published edition that has exactly these words, such as `Collins 2024`. It is left out if the list's checksum matches no known edition. */
  edition?: string;
  /** For an old edition, the id of the word list that has replaced it. */
  supersededBy?: string;
  /** Whether this is the default word list for its language. */
  isDefault: boolean;
  /** The word list's language. It is left out if the list was stored without one. */
  language?: string;
  /** The id of the variant (the board and tile set) for which the word list was imported. */
  variant?: string;
  /** The number of words in the list. */
  wordCount: number;
  /** The SHA-256 checksum of the list's words, sorted and in capitals, with a line feed after each word. */
  sha256: string;
  /** The number of words in the list that have a definition. */
  definedCount: number;
  /** Whether the list has data on how common its words are. A word search needs that data for `common` and `sort=frequency`. */
  hasFrequencies: boolean;
  /** The source to credit for the list's word frequencies. */
  frequencySource?: string;
}

/** A word list whose file is installed but cannot be used. */
export interface DamagedLexicon {
  /** The id that the word list would have if its file could be used. */
  id: string;
  /** The file's name and what is wrong with it. */
  message: string;
}

/** The installed word lists. */
export interface LexiconList {
  /** The word lists that requests can use. */
  lexicons: LexiconInfo[];
  /** The word lists whose files are installed but cannot be used. */
  damaged: DamagedLexicon[];
}

/** One kind of tile in a set. */
export interface TileInfo {
  /** The tile's letter, or `?` for the blank. */
  letter: string;
  /** The tile's letter in lower case. It is given only if it differs from Unicode's usual lower case of `letter`. */
  lower?: string;
  /** The number of such tiles in the set. */
  count: number;
  /** The tile's value in points. */
  points: number;
}

/** How the service converts typed text to this variant's tiles. */
export interface SpellingInfo {
  /** Whether an accented letter that has no tile of its own is read as the plain letter. */
  dropAccents: boolean;
  /** Characters that are read as other letters, such as Œ for OE. */
  replacements: Replacement[];
  /** Whether letters in a word that spell a tile of several letters, such as the Spanish CH, are read as that one tile. */
  longestTileWins: boolean;
}

/** A character that is read as other letters, such as Œ for OE. */
export interface Replacement {
  /** The character that is typed. It matches in upper or lower case. */
  typed: string;
  /** The letters that the character is read as. */
  readAs: string;
}

/** A board and a tile set. */
export interface VariantInfo {
  /** The value to send as `variant` to choose this board and tile set. */
  id: string;
  /** The game's name. */
  name: string;
  /** The language of the tiles. It is left out if the variant's file names none. */
  language?: string;
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** The square that the first play must cover. */
  centre: string;
  /** The board's premium squares, as one string for each row. `D`, `T` and `Q` multiply a word's score by 2, 3 and 4. `d`, `t` and `q` multiply a letter's score by 2, 3 and 4. `.` is an ordinary square. */
  layout: string[];
  /** The number of tiles on a player's full rack. */
  rackSize: number;
  /** The letters that the word search's `vowels` filter counts. */
  vowels: string[];
  /** The bonus for a bingo, which is a play that uses every tile of a full rack. */
  bingoBonus: number;
  /** The fewest tiles that the bag must hold for an exchange. */
  exchangeMinimum: number;
  /** How many tiles the set has, blanks included. */
  tileCount: number;
  /** Each kind of tile in the set, including the blank. */
  tiles: TileInfo[];
  spelling: SpellingInfo;
}

/** The installed variants, each of which is a board and a tile set. */
export interface VariantList {
  variants: VariantInfo[];
  /** The id of the variant that is used when a request names neither a variant nor a lexicon. */
  defaultVariant: string;
}

/** A preset, which is a named set of rules. A request can override single settings with `houseRules`. */
export interface PresetInfo {
  /** The value to send as `rules` to choose this preset. */
  id: string;
  /** A summary of the preset's rules. */
  description: string;
  /** The id of the word list that this preset uses by default. */
  lexicon: string;
  /** The largest number of players that the preset allows. */
  maxPlayers: number;
  /** What happens when a player challenges a play whose words are valid. With `lose-turn`, the challenger loses a turn. With `free`, nothing happens. With `five-point` or `ten-point`, the challenge costs points, as `challengePoints` describes. With `void` there are no challenges, because a play with an invalid word is refused at once. */
  challenge: string;
  /** How the 5 or 10 points for a failed challenge are applied. `per-word` gives them to the challenged player for each challenged word, `per-play` gives them once, and `from-challenger` takes them from the challenger once. */
  challengePoints: string;
  /** How the opponents' remaining tiles count when a player ends the game by using their last tile. `transfer` moves the tiles' value from each opponent to that player. `double` gives that player twice the value, and takes nothing from the opponents. */
  goingOut: string;
  /** Whether a tie for first place is won by the player who led before the remaining tiles were counted. */
  tieBreak: boolean;
  /** The number of scoreless turns in a row that ends the game. A scoreless turn is one that leaves no new play on the board, such as a pass or an exchange. */
  scorelessTurns: number;
  /** The minutes that each player has for the whole game, or 0 if there is no clock. */
  clockMinutes: number;
  /** The points that a player loses for each minute, or part of a minute, beyond `clockMinutes`. */
  overtimePenalty: number;
  /** A player who exceeds `clockMinutes` by more than this many minutes forfeits the game. It is left out if the preset has no such limit. */
  maxOvertimeMinutes?: number;
}

/** The presets, which are the named sets of rules. */
export interface PresetList {
  rules: PresetInfo[];
}

/** The state of the service. */
export interface Health {
  /** `ok` from `/healthz`, `ready` from `/readyz`. */
  status: string;
}
