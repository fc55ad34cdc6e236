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
   * The names of the two to four players, in the order in which they take turns. The names must all differ.
   * @minItems 2
   * @maxItems 4
   */
  players: string[];
}

/** The players and rules of a game to start. By default the game starts from an empty board. To start from another position, give any of `board`, `onBoard`, `played`, `racks`, `scores` and `toMove`. */
export interface GameStartRequest extends PlayerNames, SeedField, BoardFields, ConfigBody {
  /**
   * Earlier moves in the order in which they were made, such as `8H CAT`. They are added to the board after `board` and `onBoard`, and their points go to no player.
   * @maxItems 2000
   */
  played?: string[];
  /**
   * The tiles that each player starts with, in the order of `players`, with `?` for a blank. A rack is used exactly as given, except that a player whose rack is empty is dealt tiles. All the other tiles that are not on the board go in the bag.
   * @maxItems 4
   */
  racks?: string[];
  /**
   * The score that each player starts with, in the order of `players`.
   * @maxItems 4
   */
  scores?: number[];
  /** The name of the player who moves first. By default the players draw tiles to decide. If the racks or scores come from a CGP line in `board`, the default is the first of `players`. */
  toMove?: string;
}

/** A game that the service referees. */
export interface GameRequest {
  /** The `game` string from the latest response about this game, unchanged. */
  game: string;
}

/** A challenge, which claims that the last play formed an invalid word. Send `{}` to challenge all of the play's words. */
export interface ChallengeAction {
  /**
   * The words to challenge, which must be words that the last play formed. By default, all of its words are challenged.
   * @maxItems 100
   */
  words?: string[];
}

/** One player's action in a game. Give exactly one of `move`, `tiles`, `challenge`, `accept`, `resign` and `computer`, or give only `secondsSpent` to add time to the player's clock. The fields `milliseconds`, `seed` and `offensiveWords` are allowed only with `computer`. */
export interface GameTurnRequest
  extends GameRequest, MoveOrTiles, CaseField, TimeField, SeedField, OffensiveWordsField {
  /** The name of the player who acts. */
  player: string;
  challenge?: ChallengeAction;
  /** Send true to accept the opponent's last play without challenging it. Making the next move also accepts that play. */
  accept?: boolean;
  /** Send true to leave the game, which any player may do at any time. The game goes on if two or more players remain. */
  resign?: boolean;
  /** Has the computer take this player's turn, at this level of skill. `/v1/moves/choose` describes the levels. If the last play can still be challenged, the computer challenges it if it has an invalid word, and otherwise accepts it. Then the computer moves, if it is this player's turn. */
  computer?: 'easy' | 'medium' | 'hard' | 'expert';
  /**
   * The seconds that the player spent, which are added to their clock. You can send this field with no action, to update the clock or to make a player forfeit who has run out of time. In a form, the time may also be written as minutes and seconds, such as `1:30`.
   * @minimum 0
   * @maximum 10000000
   */
  secondsSpent?: number;
}

/** The public facts about one player in a game. */
export interface SeatView {
  /** The player's name. */
  name: string;
  /** The player's score, including a play that can still be challenged. Once the game is over, this is the final score. */
  score: number;
  /** The number of tiles that the player holds. */
  rackCount: number;
  /** The seconds that the player has used so far. */
  secondsUsed: number;
  /** The seconds that the player has left, which is negative in overtime. It is left out if the game has no clock. */
  secondsLeft?: number;
  /** The number of coming turns that the player will lose for failed challenges. */
  turnsOwed: number;
  /** Why the player left the game: `resign`, or `timeout` for a forfeit on time. It is left out for a player who has not left. */
  left?: string;
}

/** The latest play that is on the board. A play that a challenge removed does not count. */
export interface LastPlay {
  /** The name of the player who made the play. */
  player: string;
  /** The play, such as `8H CAT`, with its whole word spelled out and blanks in lower case. */
  move: string;
  /** The points that the play scored. */
  score: number;
  /** The words that the play forms. The word along the line of the play comes first, and then any words that cross it. */
  words: string[];
  /** The tiles that the play added to the board. */
  tiles: PlayedTile[];
}

/** The part of a game that anyone may see. It shows no player's tiles. */
export interface SpectatorView {
  /** The board, including a play that can still be challenged. Rows are separated by `/`, a number is that many empty squares, and a lower-case letter is a blank. */
  board: string;
  /** The players, in the order in which they take turns. */
  players: SeatView[];
  /** The number of tiles in the bag now. While a play can still be challenged, its player has not drawn new tiles yet. */
  bagCount: number;
  /** The number of tiles that the bag will hold once the last player has drawn. It differs from `bagCount` only while a play can still be challenged. Send this value as `bag` when you ask for moves in this position. */
  bag: number;
  /** The number of further passes, exchanges or lost turns in a row that would end the game. A play that can still be challenged is assumed to stay on the board. */
  scorelessTurnsLeft: number;
  lastPlay?: LastPlay;
  /** The name of the player who moves next. While a play can still be challenged, this is the player who may accept it. Once the game is over, it is the player who had the last turn. */
  toMove: string;
  /** The state of the game: `playing` while it waits for a move, `pending` while the last play can still be challenged, or `over`. */
  status: string;
}

/** The part of a game that one player may see, including their own tiles. It is safe to send to that player unchanged. */
export interface GameView extends SpectatorView {
  /** The name of the player whom this view is for. */
  player: string;
  /** The player's tiles, in alphabetical order, with `?` for a blank. */
  rack: string;
  /** The actions that this player may take now, out of `move`, `challenge`, `accept` and `resign`. After a play that uses its player's last tile with the bag empty, there is no `move`: accept that play or challenge it. */
  actions: string[];
}

/** Something that happened in a game. An event never names a tile that was drawn or exchanged, so anyone may see it. */
export interface PublicEvent {
  /** The kind of event. A move is a `play`, an `exchange` or a `pass`. An opponent answers a play with `accept` or `challenge`. A successful challenge leads to `play-removed`, and a failed one may lead to `challenge-bonus`, `challenge-penalty` or `turn-lost`. A player leaves by `resign` or by `timeout`; a forfeit on time has its own event only if the others play on. At the end come `rack-adjustment` (points for the remaining tiles), `time-penalty` and `game-over`. */
  type: string;
  /** The name of the player who acted, or to whom the event happened. */
  player: string;
  /** The play that was made or removed, `-` for a pass, or `-3` for an exchange of three tiles. Other events have no move. */
  move?: string;
  /** The words that a play formed, or that were challenged. The list is empty for other events. */
  words: string[];
  /** The change to the score of `player`, which may be negative. */
  points: number;
}

/** A tile that a player drew to decide who moves first. The letter nearest to A wins, and a blank beats an A. */
export interface OpeningDraw {
  /** The name of the player who drew the tile. */
  name: string;
  /** The tile's letter, or `?` for a blank. */
  tile: string;
}

export interface GameRules {
  /** The id of the game's variant (its board and tile set). */
  variant: string;
  /** The id of the named set of rules (the preset) with which the game started, such as `standard`. */
  rules: string;
  settings: GameSettings;
}

/** The rules of a game, which are the preset's settings with the house rules applied. You can send this object as `houseRules` in another request. */
export interface GameSettings extends Omit<
  HouseRules,
  'challenge' | 'challengePoints' | 'goingOut'
> {
  /** What happens when a play is challenged and its words are valid. With `lose-turn`, the challenger loses their next turn. With `free`, nothing happens. With `five-point` or `ten-point`, that many points are awarded. With `void` there are no challenges, and a play with an invalid word is refused at once. */
  challenge: string;
  /** How the points for a failed challenge are applied. The player who made the play gains them for each challenged word (`per-word`) or once (`per-play`), or the challenger loses them once (`from-challenger`). */
  challengePoints: string;
  /** How the opponents' remaining tiles count when a player ends the game by playing their last tile. With `transfer`, their value moves from each opponent to that player. With `double`, that player gains twice their value, and the opponents lose nothing. */
  goingOut: string;
}

export interface GameState extends Judged, GameRules {
  /** The whole state of the game, as an opaque string to send with the next request. It holds every player's tiles and the order of the bag, so never send it to a player. */
  game: string;
  /** What each player may see, in the order of the players. Send each player only their own view. */
  views: GameView[];
  spectator: SpectatorView;
}

/** A game that is ready for its first turn. */
export interface GameStart extends GameState {
  /** The tiles that the players drew to decide who moves first, including any redraws after a tie. These tiles went back in the bag before the deal. The list is empty if the request decided who moves first. */
  draws: OpeningDraw[];
}

/** A game after one player's action, with the events that the action caused. */
export interface GameTurn extends GameState {
  /** The events that this action caused, in order. */
  events: PublicEvent[];
  result?: Tally;
}

/** The current state of a game, with all its events so far. */
export interface GameResumed extends Judged, GameRules {
  /** What each player may see, in the order of the players. Send each player only their own view. */
  views: GameView[];
  spectator: SpectatorView;
  /** Every event of the game so far, in order. */
  events: PublicEvent[];
  result?: Tally;
}
