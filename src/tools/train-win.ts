// Trains the model of the chance of winning, by logistic regression from each turn of self-play to
// the result of that turn's game.
import { Matrix, solve } from 'ml-matrix';
import { takeTiles } from '../rules/tile';
import { faceValue, type Variant } from '../rules/variant';
import { usedBy } from '../solver/choice';
import { worthOfLeave } from '../solver/equity/leaves';
import { TENTHS, toTenths, type WinWeights } from '../solver/equity/weights';
import { placeAmong, resultOf, winChance } from '../solver/equity/win-chance';
import { seededRandom } from '../solver/random';
import { unseenBy } from '../solver/turn';
import { byEquity, playGame, type Opening, type Player } from './self-play';

const GAMES = 60_000;
const NEWTON_STEPS = 12;
/**
 * Pulls each weight towards the weights for the neighbouring tile counts, which steadies the
 * weights that have few samples.
 */
const SMOOTHING = { perPoint: 20_000, forTurn: 5 };
/**
 * The bag sizes that get their own weights. The sizes are close together for a nearly empty bag,
 * where each tile matters, and far apart for a full bag, where the weights change slowly.
 */
const BAG_SIZES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 18, 26, 40, 60, 86, 130];

/** The position at the start of a turn, and the game's result for the player of that turn. */
export interface Sample {
  /** The lead with the worth of both leaves counted, as `winChance` takes it. */
  readonly adjustedLead: number;
  readonly tilesLeft: number;
  readonly result: number;
  /** The worth of the opponent's last leave, while the bag has tiles. */
  readonly otherLeave?: number;
}

/**
 * Plays a game in which both players choose moves by equity, and returns a sample for each turn.
 */
export function sampleGame(opening: Opening, random: () => number): Sample[] {
  const { variant } = opening.board;
  const turns: (Omit<Sample, 'result'> & { seat: number })[] = [];
  const leaves = [0, 0];
  const playerIn =
    (seat: number): Player =>
    (turn, lead) => {
      const unseen = unseenBy(turn);
      const [own, other] =
        turn.bag > 0
          ? [leaves[seat], leaves[1 - seat]]
          : [turn.rack, unseen].map((rack) => -faceValue(variant, rack));
      turns.push({
        seat,
        adjustedLead: lead + own - other,
        tilesLeft: unseen.length + turn.rack.length,
        otherLeave: turn.bag > 0 && turns.length > 0 ? other : undefined,
      });
      const choice = byEquity(turn);
      const kept = takeTiles(turn.rack, usedBy(choice)).left;
      leaves[seat] = worthOfLeave(variant, turn.weights.leaves, kept) / TENTHS;
      return choice;
    };
  const lead = playGame(opening, [playerIn(0), playerIn(1)], random);
  return turns.map(({ seat, ...turn }) => ({
    ...turn,
    result: resultOf(seat === 0 ? lead : -lead),
  }));
}

/** The counts of unplayed tiles, on both racks and in the bag, at which the model has weights. */
function knotsOf({ rackSize, tileSet }: Variant): number[] {
  const onRacks = [2, rackSize, rackSize + 2, rackSize + 4];
  const withBag = BAG_SIZES.map((bag) => bag + 2 * rackSize);
  return [...onRacks, ...withBag.filter((tiles) => tiles < tileSet.length), tileSet.length];
}

export function fitWinWeights(samples: readonly Sample[], tilesLeft: number[]): WinWeights {
  const size = tilesLeft.length;
  const leaves = samples.flatMap(({ otherLeave }) => otherLeave ?? []);
  const usualLeave = leaves.reduce((sum, worth) => sum + worth, 0) / (leaves.length || 1);
  const modelOf = (weights: number[]): WinWeights => ({
    tilesLeft,
    perPoint: weights.slice(0, size),
    forTurn: weights.slice(size),
    usualLeave: toTenths(usualLeave),
  });
  const penalty = Matrix.zeros(2 * size, 2 * size);
  const add = (matrix: Matrix, row: number, column: number, value: number): Matrix =>
    matrix.set(row, column, matrix.get(row, column) + value);
  for (let at = 1; at < 2 * size; at++) {
    const pull = at === size ? 0 : at < size ? SMOOTHING.perPoint : SMOOTHING.forTurn;
    for (const row of [at - 1, at])
      for (const column of [at - 1, at]) add(penalty, row, column, row === column ? pull : -pull);
  }

  let weights = Matrix.zeros(2 * size, 1);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const model = modelOf(weights.to1DArray());
    const [curve, slope] = [penalty.clone(), penalty.mmul(weights).neg()];
    for (const { adjustedLead, tilesLeft: tiles, result } of samples) {
      const chance = winChance(model, adjustedLead, tiles);
      const [at, share] = placeAmong(tilesLeft, tiles);
      const places = [at, at + 1, size + at, size + at + 1];
      const features = [(1 - share) * adjustedLead, share * adjustedLead, 1 - share, share];
      places.forEach((row, one) => {
        add(slope, row, 0, (result - chance) * features[one]);
        places.forEach((column, other) =>
          add(curve, row, column, chance * (1 - chance) * features[one] * features[other]),
        );
      });
    }
    weights = weights.add(solve(curve, slope));
  }
  return modelOf(weights.to1DArray().map((weight) => Number(weight.toPrecision(4))));
}

/** `share` is the fraction of the full number of games to play. */
export function trainWin(opening: Opening, share: number): WinWeights {
  const { variant } = opening.board;
  const random = seededRandom(`train win ${variant.id}`);
  // A larger tile set gives more turns in a game, so fewer games are needed.
  const games = (GAMES * share * 100) / variant.tileSet.length;
  const samples = Array.from({ length: games }, () => sampleGame(opening, random)).flat();
  return fitWinWeights(samples, knotsOf(variant));
}
