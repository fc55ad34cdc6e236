// Seeded games between two computer players, for training and for measuring strength.
import { playableWords } from '../lexicon/graph/playable-words';
import type { Lexicon } from '../lexicon/lexicon';
import { Board } from '../rules/board';
import { PRESETS } from '../rules/settings';
import type { Tile } from '../rules/tile';
import type { Variant } from '../rules/variant';
import { PASS, type Choice } from '../solver/choice';
import { engine } from '../solver/engine';
import type { Weights } from '../solver/equity/weights';
import { bestByEquity } from '../solver/players/levels';
import { draw } from '../solver/random';
import type { Turn } from '../solver/turn';

/**
 * Chooses a move. `lead` is the player's points minus the opponent's, counting only the turns that
 * self-play has made.
 */
export type Player = (turn: Turn, lead: number) => Choice;

/** The parts of a first turn that are the same in every game: all but the rack and the bag. */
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

/**
 * Plays from `turn` to the end of the game, and returns how many points the player to move gains on
 * the opponent. The last tiles of `unseen` are the opponent's rack, and the rest are the bag.
 */
export function playOn(
  turn: Omit<Turn, 'bag'>,
  unseen: readonly Tile[],
  players: readonly [Player, Player],
  random: () => number,
): number {
  const bag = [...unseen];
  const otherRack = bag.splice(-turn.board.variant.rackSize);
  return engine.load({ ...turn, bag: bag.length }, unseen, () => {
    engine.deal({ rack: turn.rack, otherRack, bag });
    for (let { board } = turn, seat = 0; ; seat = 1 - seat) {
      const { rack, bag: left, gain, isOver } = engine.position();
      if (isOver) return seat === 0 ? gain : 0 - gain;
      const choice = players[seat]({ ...turn, board, rack, bag: left.length }, gain);
      engine.play(choice, random);
      board = board.with(choice.placed);
    }
  });
}
