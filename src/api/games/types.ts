import type {
  BoardFields,
  CaseField,
  MoveOrTiles,
  PlayedTile,
  TimeField,
} from '../shared/types/move';
import type { Tally } from '../shared/types/tally';
import type {
  ConfigBody,
  HouseRules,
  Judged,
  OffensiveWordsField,
  SeedField,
} from '../shared/types/common';

export interface PlayerNames {
  /**
   * Two to four names that differ, in seating order.
   * @minItems 2
   * @maxItems 4
   */
  players: string[];
}

/** A game to start: a new one or, with any of `board`, `onBoard`, `racks`, `scores` and `toMove`, one from a given position. */
export interface GameStartRequest extends PlayerNames, SeedField, BoardFields, ConfigBody {
  /**
   * Earlier moves, laid on `board` and `onBoard` in order. They score for nobody.
   * @maxItems 2000
   */
  played?: string[];
  /**
   * One for each player, kept as given. An empty one is dealt. All other tiles go in the bag.
   * @maxItems 4
   */
  racks?: string[];
  /**
   * One for each player.
   * @maxItems 4
   */
  scores?: number[];
  /** Who moves first. Left out, the players draw for it. */
  toMove?: string;
}

/** A saved game. */
export interface GameRequest {
  /** The `game` of the last answer. */
  game: string;
}

/** A challenge of the pending play. */
export interface ChallengeAction {
  /**
   * Some of the words that the play formed. Left out, all of them.
   * @maxItems 100
   */
  words?: string[];
}

/** One action. Give one of `move`, `tiles`, `challenge`, `accept`, `resign` and `computer`, or only `secondsSpent`. `milliseconds`, `seed` and `offensiveWords` go with `computer`. */
export interface GameTurnRequest
  extends GameRequest, MoveOrTiles, CaseField, TimeField, SeedField, OffensiveWordsField {
  /** The name of the player who acts. */
  player: string;
  challenge?: ChallengeAction;
  /** Lets the pending play stand. Taking the next turn does so too. */
  accept?: boolean;
  /** Leaves the game. Any player may, at any time. It goes on if two or more are still in. */
  resign?: boolean;
  /** Has the computer take this player's turn, at one of the levels of `/v1/moves/choose`. The computer challenges a pending play that has a bad word, and otherwise accepts it. Then it moves, if the turn is its own. */
  computer?: 'easy' | 'medium' | 'hard' | 'expert';
  /**
   * The time to add to this player's clock. With no action it only runs the clock, and can run it out. In a form, it may be written as a clock reads: `1:30`.
   * @minimum 0
   * @maximum 10000000
   */
  secondsSpent?: number;
}

/** What everyone may know of a player. */
export interface SeatView {
  /** The player's name. */
  name: string;
  /** With a pending play counted in; once the game is over, the final score. */
  score: number;
  /** How many tiles they hold. */
  rackCount: number;
  /** The time on their clock. */
  secondsUsed: number;
  /** Only under a clock: the time that they have left, which is negative once they are over time. */
  secondsLeft?: number;
  /** How many turns they have yet to lose for failed challenges. */
  turnsOwed: number;
  /** `resign` or `timeout`, once they have left the game. */
  left?: string;
}

/** The newest play on the board. A play that was challenged off does not count. */
export interface LastPlay {
  /** Who made it. */
  player: string;
  /** With its whole word spelled out, blanks in lower case. */
  move: string;
  /** What it scored. */
  score: number;
  /** The words that it formed, the main word first. */
  words: string[];
  /** The tiles that it put down. */
  tiles: PlayedTile[];
}

/** All that anyone may see. It has no rack. */
export interface SpectatorView {
  /** A CGP board field, with any pending play on it. */
  board: string;
  /** In seating order. */
  players: SeatView[];
  /** How many tiles are in the bag now. The player of a pending play has not drawn yet. */
  bagCount: number;
  /** How many tiles the bag will hold once the player of a pending play has drawn. This is the `bag` that a hint takes. */
  bag: number;
  /** How many more passes, exchanges or lost turns in a row end the game, if a pending play stands. */
  scorelessTurnsLeft: number;
  lastPlay?: LastPlay;
  /** Who is to move; while a play is pending, who may accept it; once the game is over, who had the last turn. */
  toMove: string;
  /** `playing`, `pending` or `over`. */
  status: string;
}

/** All that one player may see. It is safe to send to that player as it is. */
export interface GameView extends SpectatorView {
  /** Whose view it is. */
  player: string;
  /** Their tiles, in order, with `?` for a blank. */
  rack: string;
  /** Those of `move`, `challenge`, `accept` and `resign` that this player may take now. After a play that ends the game if it stands, the only move is a pass, which accepts that play. */
  actions: string[];
}

/** Something that happened. It is public: it never names a tile that was drawn or exchanged. */
export interface PublicEvent {
  /** `play`, `exchange`, `pass`, `accept`, `challenge`, `play-removed`, `challenge-bonus`, `challenge-penalty`, `turn-lost`, `resign`, `timeout` (if the others play on), `rack-adjustment`, `time-penalty` or `game-over`. */
  type: string;
  /** Who did it, or to whom it happened. */
  player: string;
  /** The play made or removed, `-` for a pass, or `-3` for an exchange of three tiles. */
  move?: string;
  /** The words that a play formed or a challenge named. */
  words: string[];
  /** Signed: what it adds to that player's score. */
  points: number;
}

/** A tile drawn to decide who starts. */
export interface OpeningDraw {
  /** Who drew it. */
  name: string;
  /** A letter, or `?` for a blank. */
  tile: string;
}

export interface GameRules {
  /** The id of the game's variant. */
  variant: string;
  /** The id of the game's preset. */
  rules: string;
  settings: GameSettings;
}

/** The rules in force, which are the preset's with the house rules applied. They can be sent back as `houseRules`. */
export interface GameSettings extends Omit<
  HouseRules,
  'challenge' | 'challengePoints' | 'goingOut'
> {
  /** `lose-turn`, `free`, `five-point`, `ten-point` or `void`. */
  challenge: string;
  /** `per-word`, `per-play` or `from-challenger`. */
  challengePoints: string;
  /** `transfer` or `double`. */
  goingOut: string;
}

export interface GameState extends Judged, GameRules {
  /** An opaque, versioned string to send with the next action. It holds the bag and every rack: keep it from the players. */
  game: string;
  /** One for each player, in seating order. */
  views: GameView[];
  spectator: SpectatorView;
}

/** A game that is ready for its first turn. */
export interface GameStart extends GameState {
  /** The draw for the first turn, redraws included. These tiles went back before the bag was mixed. */
  draws: OpeningDraw[];
}

/** A game after one action. */
export interface GameTurn extends GameState {
  /** What the action led to, in order. */
  events: PublicEvent[];
  result?: Tally;
}

/** A game as it stands. */
export interface GameResumed extends Judged, GameRules {
  /** One for each player, in seating order. */
  views: GameView[];
  spectator: SpectatorView;
  /** All that has happened so far, in order. */
  events: PublicEvent[];
  result?: Tally;
}
