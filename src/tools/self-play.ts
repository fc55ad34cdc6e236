// Seeded games between two computer players, for training and for measuring strength.
import { Board } from '../rules/board';
import { takeTiles, type Tile } from '../rules/tile';
import { faceValue, type Variant } from '../rules/variant';
import { usedBy, type Choice } from '../solver/choice';
import type { Turn } from '../solver/turn';

export type Player = (turn: Turn) => Choice;

const SCORELESS_TURNS = 6;

/** Takes tiles at random out of the pool. `random` gives a number from 0 up to 1. */
export const draw = (pool: Tile[], count: number, random: () => number): Tile[] =>
  Array.from(
    { length: Math.min(count, pool.length) },
    () => pool.splice(Math.floor(random() * pool.length), 1)[0],
  );

/** Returns the first player's lead at the end. */
export function playGame(
  lexicon: Turn['lexicon'],
  variant: Variant,
  players: readonly [Player, Player],
  random: () => number,
): number {
  const { rackSize, bingoBonus, tileSet } = variant;
  const settings = {
    bingoBonus,
    exchangeMinimum: variant.exchangeMinimum,
    scorelessTurns: 6,
    extraWords: [],
    bannedWords: [],
  };
  const mixed = draw([...tileSet], tileSet.length, random);
  const rack = mixed.splice(0, rackSize);
  return playOn({ lexicon, settings, board: new Board(variant), rack }, mixed, players, random);
}

/** From the first player's turn, with the unseen tiles in this order. Returns what that player gains. */
export function playOn(
  turn: Omit<Turn, 'bag'>,
  unseen: readonly Tile[],
  players: readonly [Player, Player],
  random: () => number,
): number {
  const { variant } = turn.board;
  const bag = [...unseen];
  // From opposite ends, so that a seat gets much the same tiles whoever sits in it.
  const take = (seat: number, count: number): Tile[] =>
    seat === 0 ? bag.splice(0, count) : bag.splice(Math.max(0, bag.length - count));
  const racks = [turn.rack, take(1, variant.rackSize)];
  let [board, lead] = [turn.board, 0];
  for (let seat = 0, scoreless = 0; scoreless < SCORELESS_TURNS; seat = 1 - seat) {
    const choice = players[seat]({ ...turn, board, rack: racks[seat], bag: bag.length });
    const used = usedBy(choice);
    const sign = seat === 0 ? 1 : -1;
    board = board.with(choice.placed);
    lead += sign * choice.score;
    racks[seat] = [...takeTiles(racks[seat], used).left, ...take(seat, used.length)];
    for (const tile of choice.exchanged)
      bag.splice(Math.floor(random() * (bag.length + 1)), 0, tile);
    if (racks[seat].length === 0) return lead + sign * 2 * faceValue(variant, racks[1 - seat]);
    scoreless = choice.placed.length > 0 ? 0 : scoreless + 1;
  }
  return lead + faceValue(variant, racks[1]) - faceValue(variant, racks[0]);
}
