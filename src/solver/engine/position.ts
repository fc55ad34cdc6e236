// All of a game of two but its board: the racks, the bag and the lead. A position never changes. A move
// gives a new position, which points back to the position before it.
import { leadAtEnd } from '../../rules/endgame';
import { takeTiles, type Tile } from '../../rules/tile';
import { usedBy, type Choice } from '../choice';
import { scorelessLeftIn, type Turn } from '../turn';

/** Where the tiles that are not on the board lie. `rack` is that of the player to move. */
export interface Deal {
  readonly rack: readonly Tile[];
  readonly otherRack: readonly Tile[];
  /** The first player draws from the start and the second from the end, so one player's move does not change the other's draws. */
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

/** The position after a legal move and its draw. `random` puts exchanged tiles back in the bag. */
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
