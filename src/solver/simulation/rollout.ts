// A rollout makes a move on one deal, and then each player's best move by equity for some turns.
import { leadAtEnd } from '../../rules/endgame';
import { takeTiles, type Tile } from '../../rules/tile';
import { PASS, usedBy, type Choice } from '../choice';
import { drawWorth, soloWorth, weighRack, type Equity } from '../equity/equity';
import { worthOfLeave } from '../equity/leaves';
import { TENTHS, type LeaveWeights } from '../equity/weights';
import { resultOf, winChance } from '../equity/win-chance';
import { tieBreakMargin } from '../margin';
import { generateMoves } from '../movegen/generate';
import { PlayList } from '../movegen/play-list';
import { readMove } from '../movegen/search';
import type { Deal, Position } from '../position/position';
import { exchangeLimitOf, type Turn } from '../turn';

/** How a move turned out, for the player who made it. */
export interface Outcome {
  /** The chance of winning, from 0 to 1. */
  readonly win: number;
  /** In points: the change in the lead, plus their last leave, less the opponent's. */
  readonly equity: number;
}

const list = new PlayList();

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
    this.wholeSetWorth = leaves ? soloWorth(variant, leaves, variant.tileSet) : 0;
  }

  /** `random` puts exchanged tiles back in the bag. */
  rollOut(position: Position, deal: Deal, first: Choice, random: () => number): Outcome {
    const { weights } = this.turn;
    const leaves: (readonly Tile[])[] = [[], []];
    position.deal(deal);
    let ply = 0;
    for (; !position.isOver && (ply <= this.plies || position.bag.length === 0); ply++) {
      const choice = ply === 0 ? first : this.bestMove(position);
      leaves[ply & 1] = takeTiles(position.rack, usedBy(choice)).left;
      position.play(choice, random);
    }
    const sign = ply & 1 ? -1 : 1;
    const gain = sign * position.gain;
    const { variant, settings, rack, otherRack, bag } = position;
    if (position.isOver) {
      const fromRacks = sign * leadAtEnd(variant, settings, [rack, otherRack]);
      return {
        win: resultOf(this.lead + gain + tieBreakMargin(fromRacks, settings)),
        equity: gain,
      };
    }

    const [own, other] = leaves.map((leave) => worthOfLeave(variant, weights.leaves, leave));
    const equity = gain + (own - other) / TENTHS;
    const tilesLeft = rack.length + otherRack.length + bag.length;
    const chance = winChance(weights.win, sign * (this.lead + equity), tilesLeft);
    return { win: sign > 0 ? chance : 1 - chance, equity };
  }

  /** The move that heads the full list by equity, or by score if there are no weights. */
  bestMove(position: Position): Choice {
    const { weights, checkpoint } = this.turn;
    const equity = weights.leaves && this.weigh(position, weights.leaves);
    generateMoves(position, list.clear(1), { equity, checkpoint });
    const best = list.head();
    return best === undefined ? PASS : readMove(position, position, list.plays, best, equity);
  }

  private weigh(position: Position, weights: LeaveWeights): Equity {
    const { variant, settings, rack, otherRack, bag } = position;
    const unseenWorth = soloWorth(variant, weights, bag) + soloWorth(variant, weights, otherRack);
    return weighRack(weights, rack, {
      variant,
      settings,
      bag: bag.length,
      exchangeLimit: exchangeLimitOf({ settings, bag: bag.length }),
      drawWorth: drawWorth(variant, this.wholeSetWorth, unseenWorth, bag.length + otherRack.length),
      otherTiles: otherRack,
    });
  }
}
