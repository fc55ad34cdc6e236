// A rollout plays a few turns ahead, to see what equity alone misses, such as a premium square that
// a move opens for the opponent. It tries the move on one deal (one guess at the opponent's rack
// and the order of the bag). Each player then makes the best move by equity for some turns, or
// "plies", and the position that they reach gives a chance of winning.
//
// For example, with two plies the mover plays for 30, the opponent replies for 25, and the mover
// plays for 20. If the mover's last leave is worth 4 and the opponent's is worth 10, the rollout's
// equity is 30 - 25 + 20 + 4 - 10 = 19.
import { leadAtEnd } from '../../rules/endgame';
import { PASS, type Choice } from '../choice';
import { engine, type Position } from '../engine';
import { drawWorth, soloWorth, weighRack, type Equity } from '../equity/equity';
import { worthOfLeave } from '../equity/leaves';
import { TENTHS, type LeaveWeights } from '../equity/weights';
import { resultOf, winChance } from '../equity/win-chance';
import { tieBreakMargin } from '../margin';
import { exchangeLimitOf, type Turn } from '../turn';

/** How a move turned out, for the player who made it. */
export interface Outcome {
  /** The chance of winning, from 0 to 1. */
  readonly win: number;
  /** In points: the change in the lead, plus the player's last leave, less the opponent's last leave. */
  readonly equity: number;
}

/** The methods work on the engine's position, so the turn must be loaded and the tiles dealt. */
export class Rollouts {
  private readonly wholeSetWorth: number;

  /** `plies` is how many turns follow the move. Once the bag is empty, the game is played to its end. */
  constructor(
    private readonly turn: Turn,
    private readonly lead: number,
    private readonly plies: number,
  ) {
    const { variant } = turn.board;
    const { leaves } = turn.weights;
    this.wholeSetWorth = leaves ? soloWorth(leaves, variant.tileSet) : 0;
  }

  /**
   * Runs one rollout, and then takes its moves back so that another move can be tried on the same
   * deal. `random` picks where exchanged tiles go in the bag.
   */
  rollOut(first: Choice, random: () => number): Outcome {
    let ply = 0;
    for (; this.goesOn(ply); ply++) engine.play(ply === 0 ? first : this.bestMove(), random);
    const outcome = this.outcomeOf(engine.position());
    for (; ply > 0; ply--) engine.takeBack();
    return outcome;
  }

  /** The best move by equity, or by score if the variant has no weights. */
  bestMove(): Choice {
    const { leaves } = this.turn.weights;
    const equity = leaves && this.weigh(leaves);
    return engine.generate({ limit: 1, equity }).page(0, 1).at(0) ?? PASS;
  }

  private goesOn(ply: number): boolean {
    const { isOver, bag } = engine.position();
    return !isOver && (ply <= this.plies || bag.length === 0);
  }

  private outcomeOf(position: Position): Outcome {
    const { board, settings, weights } = this.turn;
    const { rack, otherRack, bag, moves, leave, previous, isOver } = position;
    // The position is as the player to move sees it, and that may be the opponent.
    const sign = moves.length % 2 === 0 ? 1 : -1;
    const gain = sign * position.gain;
    if (isOver) {
      const fromRacks = sign * leadAtEnd(board.variant, settings, [rack, otherRack]);
      const win = resultOf(this.lead + gain + tieBreakMargin(fromRacks, settings));
      return { win, equity: gain };
    }
    const moverLeave = worthOfLeave(board.variant, weights.leaves, previous?.leave ?? []);
    const otherLeave = worthOfLeave(board.variant, weights.leaves, leave);
    const equity = gain + (sign * (moverLeave - otherLeave)) / TENTHS;
    const tilesLeft = rack.length + otherRack.length + bag.length;
    const chance = winChance(weights.win, sign * (this.lead + equity), tilesLeft);
    return { win: sign > 0 ? chance : 1 - chance, equity };
  }

  private weigh(weights: LeaveWeights): Equity {
    const { board, settings } = this.turn;
    const { variant } = board;
    const { rack, otherRack, bag, scorelessLeft } = engine.position();
    const unseenWorth = soloWorth(weights, bag) + soloWorth(weights, otherRack);
    return weighRack(weights, rack, {
      variant,
      settings,
      bag: bag.length,
      exchangeLimit: exchangeLimitOf({ settings, bag: bag.length, scorelessLeft }),
      drawWorth: drawWorth(variant, this.wholeSetWorth, unseenWorth, bag.length + otherRack.length),
      otherTiles: otherRack,
    });
  }
}
