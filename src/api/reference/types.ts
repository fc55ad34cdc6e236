/** An installed word list. */
export interface LexiconInfo {
  /** What to send as `lexicon`. */
  id: string;
  /** Its name and edition. */
  name: string;
  /** Other names that `lexicon` accepts for it. */
  aliases: string[];
  /** The published edition that has exactly its words, such as `Collins 2024`, as far as the checksum tells. */
  edition?: string;
  /** Only for an old edition: the id of the list that has taken its place. */
  supersededBy?: string;
  /** Whether it is the default list of its language. */
  isDefault: boolean;
  /** Its language, unless it was stored without one. */
  language?: string;
  /** The variant that it was imported for. */
  variant?: string;
  /** How many words it has. */
  wordCount: number;
  /** The SHA-256 of its sorted words in capitals, each ending in a line feed. */
  sha256: string;
  /** How many of its words have a definition. */
  definedCount: number;
  /** Whether it knows how common its words are, for `common` and `sort=frequency`. */
  hasFrequencies: boolean;
  /** The credit for those frequencies. */
  frequencySource?: string;
}

/** A lexicon file that is there but cannot serve. */
export interface DamagedLexicon {
  /** The id that it would have. */
  id: string;
  /** The file's name and what is wrong with it. */
  message: string;
}

/** The installed word lists. */
export interface LexiconList {
  lexicons: LexiconInfo[];
  damaged: DamagedLexicon[];
}

/** One kind of tile in a set. */
export interface TileInfo {
  /** Its letter, or `?` for the blank. */
  letter: string;
  /** Only where Unicode's lower case of `letter` is not this tile's. */
  lower?: string;
  /** How many the set has. */
  count: number;
  /** What it scores. */
  points: number;
}

/** How typed text becomes tiles. */
export interface SpellingInfo {
  /** Whether an accent that is not part of a tile is dropped. */
  dropAccents: boolean;
  /** Characters that stand for others, such as Œ for OE. */
  replacements: Replacement[];
  /** Whether, in a word, letters that make one tile are that tile. */
  longestTileWins: boolean;
}

/** A character that stands for others. */
export interface Replacement {
  /** In either letter case. */
  typed: string;
  /** What it is read as. */
  readAs: string;
}

/** A board and a tile set. */
export interface VariantInfo {
  /** What to send as `variant`. */
  id: string;
  /** The game's name. */
  name: string;
  /** The language of its tiles, unless its file states none. */
  language?: string;
  /** The number of columns. */
  width: number;
  /** The number of rows. */
  height: number;
  /** The square that the first play must cover. */
  centre: string;
  /** One string for each row. `D`, `T` and `Q` multiply the word by 2, 3 and 4; `d`, `t` and `q` the letter. */
  layout: string[];
  /** How many tiles a rack holds. */
  rackSize: number;
  /** The bonus for playing a whole rack. */
  bingoBonus: number;
  /** The fewest tiles that the bag must hold for an exchange. */
  exchangeMinimum: number;
  /** How many tiles the set has, blanks included. */
  tileCount: number;
  tiles: TileInfo[];
  spelling: SpellingInfo;
}

/** The installed variants. */
export interface VariantList {
  variants: VariantInfo[];
  /** The id of the variant of a request that names no variant and no lexicon. */
  defaultVariant: string;
}

/** A named set of rules. `houseRules` overrides single settings. */
export interface PresetInfo {
  /** What to send as `rules`. */
  id: string;
  /** What sets it apart. */
  description: string;
  /** Its default lexicon. */
  lexicon: string;
  /** The most players that it is for. */
  maxPlayers: number;
  /** `lose-turn`, `free`, `five-point`, `ten-point` or `void`. */
  challenge: string;
  /** `per-word`, `per-play` or `from-challenger`. */
  challengePoints: string;
  /** `transfer` or `double`. */
  goingOut: string;
  /** Whether a tie goes to whoever led before the racks were counted. */
  tieBreak: boolean;
  /** How many scoreless turns in a row end the game. */
  scorelessTurns: number;
  /** Each player's time; 0 for no clock. */
  clockMinutes: number;
  /** The points lost for each minute, or part of one, over time. */
  overtimePenalty: number;
  /** A player who runs over by more minutes forfeits. Left out if nobody does. */
  maxOvertimeMinutes?: number;
}

/** The presets. */
export interface PresetList {
  rules: PresetInfo[];
}

/** The state of the service. */
export interface Health {
  /** `ok` from `/healthz`, `ready` from `/readyz`. */
  status: string;
}
