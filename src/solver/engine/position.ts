// The state of a two-player game, apart from its board: the racks, the bag and the lead. A position
// never changes. A move gives a new position that points back to the old position, so taking a move
// back needs no work.
//
// A position is always seen from the side of the player to move. For example, after a first play
// for 30, `rack` is the opponent's rack and `gain` is -30.
import { leadAtEnd } from '../../rules/endgame';
import { takeTiles, type Tile } from '../../rules/tile';
import { usedBy, type Choice } from '../choice';
import { scorelessLeftIn, type Turn } from '../turn';

/** One way to share the tiles that are off the board. `rack` belongs to the player to move. */
export interface Deal {
  readonly rack: readonly Tile[];
  readonly otherRack: readonly Tile[];
  /**
   * The first player draws from the start of the bag and the second player from the end. A player
   * then gets the same tiles however many the opponent draws, so moves are compared fairly.
   */
  readonly bag: readonly Tile[];
}

export interface Position extends Deal {
  /** The moves since the deal. */
  readonly moves: readonly Choice[];
  /** The tiles that the last move kept. */
  readonly leave: readonly Tile[];
  /** What the moves have added to the lead of the player to move. Once the game is over, the racks count too. */
  readonly gain: number;
  /** How many more scoreless turns end the game. */
  readonly scorelessLeft: number;
  readonly isOver: boolean;
  readonly previous: Position | undefined;
}

export const firstPosition = (turn: Turn, { rack, otherRack, bag }: Deal): Position => ({
  rack,
  otherRack,
  bag,
  moves: [],
  leave: [],
  gain: 0,
  scorelessLeft: scorelessLeftIn(turn),
  isOver: false,
  previous: undefined,
});

/**
 * The position after a legal move and its draw. `random` picks where exchanged tiles go in the bag.
 */
export function positionAfter(
  { board: { variant }, settings }: Turn,
  previous: Position,
  choice: Choice,
  random: () => number,
): Position {
  const leave = takeTiles(previous.rack, usedBy(choice)).left;
  const drawn = Math.min(variant.rackSize - leave.length, previous.bag.length);
  const left = previous.bag.length - drawn;
  const isFirstPlayer = previous.moves.length % 2 === 0;
  const otherRack = leave.slice();
  for (let at = 0; at < drawn; at++) otherRack.push(previous.bag[isFirstPlayer ? at : left + at]);
  const bag = isFirstPlayer ? previous.bag.slice(drawn) : previous.bag.slice(0, left);
  for (const tile of choice.exchanged) bag.splice(Math.floor(random() * (bag.length + 1)), 0, tile);
  const rack = previous.otherRack;
  const scorelessLeft =
    choice.placed.length > 0 ? settings.scorelessTurns : previous.scorelessLeft - 1;
  const isOver = otherRack.length === 0 || scorelessLeft <= 0;
  const fromRacks = isOver ? leadAtEnd(variant, settings, [rack, otherRack]) : 0;
  const gain = fromRacks - previous.gain - choice.score;
  const moves = [...previous.moves, choice];
  return { rack, otherRack, bag, moves, leave, gain, scorelessLeft, isOver, previous };
}
