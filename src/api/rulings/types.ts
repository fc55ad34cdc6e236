import type { BagField, MoveField, MoveOrTiles, PositionFields } from '../shared/types/move';
import type { ConfigBody, ConfigQuery, Judged, Noted, SeedField } from '../shared/types/common';

/** A player as the game stops. */
export interface TallyPlayer {
  /** By default `Player 1` and so on. Names must differ. */
  name?: string;
  /**
   * Their score before racks and penalties.
   * @minimum -1000000
   * @maximum 1000000
   */
  score: number;
  /**
   * The tiles that they have left; empty if they went out. Capitals are always tiles; a word such as `none`, or a phrase, is refused.
   * @maxLength 100
   */
  rack: string;
  /**
   * The time that they used in all. In a query or a form, it may be written as a clock reads: `26:30`.
   * @minimum 0
   * @maximum 100000000
   */
  secondsUsed?: number;
  /**
   * Signed points, such as a director's penalty. They count as a time penalty does.
   * @minimum -1000000
   * @maximum 1000000
   */
  correction?: number;
}

export interface TallyFields extends BagField {
  /** By default `out` if one rack is empty; else `timeout`, which counts no racks, if a player forfeits; else `scoreless`. */
  ending?: 'out' | 'scoreless' | 'blocked' | 'timeout';
}

/** A game to settle. */
export interface TallyRequest extends TallyFields, ConfigBody {
  /**
   * Two to four.
   * @minItems 2
   * @maxItems 4
   */
  players: TallyPlayer[];
}

export interface TallyQuery extends TallyFields, ConfigQuery {
  /** The players of the POST, as JSON. A link may instead give their parts: `players[0][name]=Ann&players[0][score]=380&players[0][rack]=`. */
  players: string;
}

export interface ChallengeFields extends PositionFields {
  /**
   * The words challenged. With a play, they must be among those that it forms; left out, all of those are challenged.
   * @minItems 1
   * @maxItems 100
   */
  words?: string[];
  /** Whether to say which words are bad. At a tournament nobody is told. */
  reveal?: boolean;
}

export interface ChallengeQuery extends MoveField, ChallengeFields, ConfigQuery {}

/** A challenge of a play, of some words, or of some words of a play. */
export interface ChallengeRequest extends MoveOrTiles, ChallengeFields, ConfigBody {}

/** What a challenge leads to. */
export interface ChallengeRuling extends Judged {
  /** Whether the tiles go back to the rack. */
  playRemoved: boolean;
  /** The rule applied: `lose-turn`, `free`, `five-point`, `ten-point` or `void`. */
  rule: string;
  /** The words that were challenged, in capitals. */
  words: string[];
  /** Whether the player loses the turn. Under `void` they try again instead. */
  playerLosesTurn: boolean;
  /** Whether the challenger loses their next turn. */
  challengerLosesTurn: boolean;
  /** Signed, for the player. Left out if a play comes off and only its words were given. */
  pointsChange?: number;
  /** Signed, for the challenger. */
  challengerPointsChange: number;
  /** Only with `reveal`: the challenged words that are bad. */
  invalidWords?: string[];
}

/** The tile that a player drew. */
export interface TileDraw {
  /** The player's name. */
  name: string;
  /**
   * A letter, or `?` for a blank.
   * @maxLength 20
   */
  tile: string;
}

/** The draw for the first turn. */
export interface FirstPlayerRequest extends ConfigBody {
  /**
   * One for each player who drew.
   * @minItems 2
   * @maxItems 4
   */
  draws: TileDraw[];
}

/** Who starts, or who draws again. */
export interface FirstPlayerRuling extends Noted {
  /** Who starts, unless there is a tie for best. */
  first?: string;
  /** Only if there is a tie for best: who draws again. */
  redraw?: string[];
}

/** A rack with too many tiles. */
export interface OverdrawRequest extends SeedField, ConfigBody {
  /**
   * All the tiles that the player holds.
   * @maxLength 100
   */
  rack: string;
}

/** The tiles picked at random to go back. */
export interface OverdrawRuling extends Noted {
  /** The tiles that go back in the bag. */
  returned: string;
  /** The tiles that the player keeps. */
  rack: string;
}
