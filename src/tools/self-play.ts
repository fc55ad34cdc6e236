// Seeded games between two computer players, for training and for measuring strength.
import { playableWords } from '../lexicon/graph/playable-words';
import type { Lexicon } from '../lexicon/lexicon';
import { Board } from '../rules/board';
import { leadAtEnd } from '../rules/endgame';
import { PRESETS } from '../rules/settings';
import { takeTiles, type Tile } from '../rules/tile';
import type { Variant } from '../rules/variant';
import { PASS, usedBy, type Choice } from '../solver/choice';
import type { Weights } from '../solver/equity/weights';
import { bestByEquity } from '../solver/players/levels';
import { draw } from '../solver/random';
import type { Turn } from '../solver/turn';

/** `lead` is the player's own, since the first turn that was played here. */
export type Player = (turn: Turn, lead: number) => Choice;

/** What stays the same from game to game. */
export type Opening = Omit<Turn, 'rack' | 'bag'>;

export const byEquity = (turn: Turn): Choice => bestByEquity(turn) ?? PASS;

/** An empty board, under the default rules. */
export function openingOf(lexicon: Lexicon, variant: Variant, weights: Weights): Opening {
  const { bingoBonus, exchangeMinimum } = variant;
  return {
    words: playableWords(lexicon, variant, { extraWords: [], bannedWords: [] }),
    weights,
    settings: { ...PRESETS[0].settings, bingoBonus, exchangeMinimum },
    board: new Board(variant),
  };
}

/** Returns the first player's lead at the end. `random` gives a number from 0 up to 1. */
export function playGame(
  opening: Opening,
  players: readonly [Player, Player],
  random: () => number,
): number {
  const { rackSize, tileSet } = opening.board.variant;
  const mixed = draw([...tileSet], tileSet.length, random);
  const rack = mixed.splice(0, rackSize);
  return playOn({ ...opening, rack }, mixed, players, random);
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
  for (let seat = 0, scoreless = 0; scoreless < turn.settings.scorelessTurns; seat = 1 - seat) {
    const sign = seat === 0 ? 1 : -1;
    const choice = players[seat](
      { ...turn, board, rack: racks[seat], bag: bag.length },
      sign * lead,
    );
    const used = usedBy(choice);
    board = board.with(choice.placed);
    lead += sign * choice.score;
    racks[seat] = [...takeTiles(racks[seat], used).left, ...take(seat, used.length)];
    for (const tile of choice.exchanged)
      bag.splice(Math.floor(random() * (bag.length + 1)), 0, tile);
    if (racks[seat].length === 0) break;
    scoreless = choice.placed.length > 0 ? 0 : scoreless + 1;
  }
  return lead + leadAtEnd(variant, turn.settings, racks);
}
