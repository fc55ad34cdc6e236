// Estimates the chance of winning a two-player game from the lead, the leaves and the number of
// tiles that are not yet on the board.
import { leadFromRacks } from '../../rules/endgame';
import { takeTiles, type Tile } from '../../rules/tile';
import { faceValue, pointsOf, type Variant } from '../../rules/variant';
import { usedBy, type Choice } from '../choice';
import { marginOfRacks } from '../margin';
import { unseenBy, type Turn } from '../turn';
import { worthOfLeave } from './leaves';
import { TENTHS, type WinWeights } from './weights';

/**
 * The result of a finished game: 1 for a win, 0.5 for a tie and 0 for a loss. `finalLead` must
 * include the tie-break (see margin.ts).
 */
export const resultOf = (finalLead: number): number => (Math.sign(finalLead) + 1) / 2;

/**
 * The model has weights only for certain numbers of tiles, called knots, and interpolates between
 * them. Returns the index of the knot at or below `tilesLeft`, and how far `tilesLeft` lies towards
 * the next knot, from 0 to 1.
 */
export function placeAmong(knots: readonly number[], tilesLeft: number): [number, number] {
  let at = 0;
  while (at < knots.length - 2 && knots[at + 1] <= tilesLeft) at++;
  const share = (tilesLeft - knots[at]) / (knots[at + 1] - knots[at]);
  return [at, Math.max(0, Math.min(1, share))];
}

/**
 * The chance that the player to move wins. `adjustedLead` is that player's lead in points, plus the
 * worth of that player's last leave, less the worth of the opponent's last leave. Once the bag is
 * empty, minus the points on each rack is used in place of the worth of a leave.
 */
export function winChance(model: WinWeights, adjustedLead: number, tilesLeft: number): number {
  const [at, share] = placeAmong(model.tilesLeft, tilesLeft);
  const logOddsAt = (knot: number): number =>
    model.perPoint[knot] * adjustedLead + model.forTurn[knot];
  return 1 / (1 + Math.exp(-((1 - share) * logOddsAt(at) + share * logOddsAt(at + 1))));
}

/**
 * The chance of winning after this move, judged only by what the mover can see. `lead` is the lead
 * over one opponent before the move, and `rivals` is the number of opponents.
 */
export function chanceAfter(turn: Turn, choice: Choice, lead: number, rivals = 1): number {
  const { board, rack, bag, weights, settings } = turn;
  const { variant } = board;
  const kept = takeTiles(rack, usedBy(choice)).left;
  const unseen = unseenBy(turn);
  const tilesLeft = unseen.length + rack.length - choice.placed.length;
  const ahead = lead + choice.score;
  const chance = (adjustedLead: number): number =>
    1 - winChance(weights.win, -adjustedLead, tilesLeft);
  const otherLeave = board.isEmpty() ? 0 : weights.win.usualLeave;
  if (bag > choice.placed.length)
    return chance(ahead + worthOfLeave(variant, weights.leaves, kept) / TENTHS - otherLeave);
  const perTile = faceValue(variant, unseen) / (unseen.length || 1);
  const own = faceValue(variant, kept) + perTile * bag;
  const other = Math.round((perTile * (unseen.length - bag)) / rivals);
  return kept.length + bag === 0
    ? resultOf(ahead + marginOfRacks(leadFromRacks([0, other], 0, settings), settings))
    : chance(ahead - own + other);
}

/**
 * The chance of winning if scoreless turns end the game now, averaged over every rack that the
 * opponent could hold.
 */
export function chanceOfEnding(turn: Turn, lead: number): number {
  const { board, rack, settings } = turn;
  const own = faceValue(board.variant, rack);
  let [won, all] = [0, 0];
  countRacksByPoints(board.variant, unseenBy(turn)).forEach((racks, points) => {
    const fromRacks = leadFromRacks([own, points], undefined, settings);
    won += racks * resultOf(lead + marginOfRacks(fromRacks, settings));
    all += racks;
  });
  return won / all;
}

function countRacksByPoints(variant: Variant, unseen: readonly Tile[]): number[] {
  const size = Math.min(variant.rackSize, unseen.length);
  // `ways[count][points]` is the number of ways to pick `count` tiles whose points add up to
  // `points`.
  const ways = Array.from({ length: size + 1 }, (_, count): number[] => (count === 0 ? [1] : []));
  for (const tile of unseen)
    for (let count = size; count > 0; count--)
      ways[count - 1].forEach((racks, points) => {
        const sum = points + pointsOf(variant, tile);
        ways[count][sum] = (ways[count][sum] ?? 0) + racks;
      });
  return ways[size];
}
