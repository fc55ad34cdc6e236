import type { BagField, MoveField, MoveOrTiles, PositionFields } from '../shared/types/move';
import type { ConfigBody, ConfigQuery, Judged, Noted, SeedField } from '../shared/types/common';

/** One player's score, tiles and time at the end of the game. */
export interface TallyPlayer {
  /** The player's name, which must differ from the other names. The default is `Player 1`, `Player 2` and so on. */
  name?: string;
  /**
   * The player's score before the remaining tiles and any penalties are counted.
   * @minimum -1000000
   * @maximum 1000000
   */
  score: number;
  /**
   * The tiles that the player has left, or an empty string if the player used them all. Write the tiles in capitals. Other text that may not mean tiles, such as `none` or `two Es`, is refused.
   * @maxLength 100
   */
  rack: string;
  /**
   * The seconds that the player used in the whole game. In a query string or a form, you can also give minutes and seconds, such as `26:30`.
   * @minimum 0
   * @maximum 100000000
   */
  secondsUsed?: number;
  /**
   * Points to add to the player's score, or a negative number for a penalty, such as one from a tournament director. Like a time penalty, the correction counts when a tie is broken.
   * @minimum -1000000
   * @maximum 1000000
   */
  correction?: number;
}

export interface TallyFields extends BagField {
  /** How the game ended. `out`: a player used their last tile, with the bag empty. `scoreless`: too many turns in a row left no play on the board. `blocked`: the bag is empty and nobody can play. `timeout`: a player forfeited on time, and the remaining tiles are not counted. The default is `out` if one rack is empty, otherwise `timeout` if a player is past `maxOvertimeMinutes`, and otherwise `scoreless`. */
  ending?: 'out' | 'scoreless' | 'blocked' | 'timeout';
}

/** A finished game whose final scores are wanted. */
export interface TallyRequest extends TallyFields, ConfigBody {
  /**
   * The two to four players of the game.
   * @minItems 2
   * @maxItems 4
   */
  players: TallyPlayer[];
}

export interface TallyQuery extends TallyFields, ConfigQuery {
  /** The two to four players, as a JSON array of objects with `score`, `rack` and optionally `name`, `secondsUsed` and `correction`. You can also give each part as a field of its own: `players[0][name]=Ann&players[0][score]=380&players[0][rack]=`. */
  players: string;
}

export interface ChallengeFields extends PositionFields {
  /**
   * The words that are challenged. If you also send the play, these must be words that the play forms. If you send only the play, all its words are challenged.
   * @minItems 1
   * @maxItems 100
   */
  words?: string[];
  /** Whether the response should list the invalid words. The default is false, because in a tournament the players are told only whether the play is acceptable. */
  reveal?: boolean;
}

export interface ChallengeQuery extends MoveField, ChallengeFields, ConfigQuery {}

/** A challenge, which is a claim that a play formed an invalid word. Give the play, the challenged words, or both. */
export interface ChallengeRequest extends MoveOrTiles, ChallengeFields, ConfigBody {}

/** The result of a challenge. */
export interface ChallengeRuling extends Judged {
  /** Whether the challenge succeeded, so that the play is taken off the board and its tiles go back to the player's rack. */
  playRemoved: boolean;
  /** The challenge rule that was applied: `lose-turn`, `free`, `five-point`, `ten-point` or `void`. */
  rule: string;
  /** The words that were challenged, in capitals. */
  words: string[];
  /** Whether the player who made the play loses the turn. Under the `void` rule this is false even for an invalid play, because the player tries again. */
  playerLosesTurn: boolean;
  /** Whether the challenger loses their next turn. */
  challengerLosesTurn: boolean;
  /** The change to the score of the player who made the play. It is negative if a scoring play is removed, and positive if a failed challenge earns a bonus. It is left out if the play is removed but the request gave only words, since the play's score is then unknown. */
  pointsChange?: number;
  /** The change to the challenger's score, which is 0 or negative. */
  challengerPointsChange: number;
  /** The challenged words that are invalid. This is given only if the request set `reveal`. */
  invalidWords?: string[];
}

/** The tile that a player drew. */
export interface TileDraw {
  /** The player's name. */
  name: string;
  /**
   * The letter of the tile that the player drew, or `?` for a blank.
   * @maxLength 20
   */
  tile: string;
}

/** The tiles that the players drew to decide who moves first. */
export interface FirstPlayerRequest extends ConfigBody {
  /**
   * One entry for each player who drew a tile.
   * @minItems 2
   * @maxItems 4
   */
  draws: TileDraw[];
}

/** Who starts, or who draws again. */
export interface FirstPlayerRuling extends Noted {
  /** The name of the player who moves first. It is left out if players tied for the best tile. */
  first?: string;
  /** The names of the players who tied for the best tile and must draw again. It is left out if there is no tie. */
  redraw?: string[];
}

/** The rack of a player who has drawn too many tiles. */
export interface OverdrawRequest extends SeedField, ConfigBody {
  /**
   * All the tiles that the player holds, including the extra ones, with `?` for a blank.
   * @maxLength 100
   */
  rack: string;
}

/** The tiles that were picked at random to go back in the bag, and the tiles that the player keeps. */
export interface OverdrawRuling extends Noted {
  /** The tiles that go back in the bag. */
  returned: string;
  /** The tiles that the player keeps. */
  rack: string;
}
