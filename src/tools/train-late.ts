// Near the end it matters who draws the last tile. From each late turn of self-play, the likeliest
// plays are each played out, and weights are fitted to how their results differ.
import { Matrix, solve } from 'ml-matrix';
import { unseenTiles } from '../rules/supply';
import type { Variant } from '../rules/variant';
import { PASS, usedBy, type Choice } from '../solver/choice';
import { drawWorth, planEquity } from '../solver/equity';
import { TENTHS, weighLeaves, type LateWeights, type LeaveWeights } from '../solver/leaves';
import { RackSubsets } from '../solver/rack-subsets';
import { seededRandom } from '../solver/random';
import { findChoices, type Turn } from '../solver/turn';
import { draw, playGame, playOn } from './self-play';

const GAMES_BY_GENERATION = [1500, 4000];
/** The weights reach to a bag of this many tiles after the move. */
const LONGEST_BAG = 9;
const PLAYS_LISTED = 40;
const PLAYS_TRIED = 6;
const RIDGE = 5;

export function trainLate(
  lexicon: Turn['lexicon'],
  variant: Variant,
  leaves: LeaveWeights,
): LeaveWeights {
  return GAMES_BY_GENERATION.reduce(
    (weights, _, generation) => ({
      ...weights,
      late: trainGeneration(lexicon, variant, weights, generation),
    }),
    leaves,
  );
}

function trainGeneration(
  lexicon: Turn['lexicon'],
  variant: Variant,
  weights: LeaveWeights,
  generation: number,
): LateWeights {
  const { rackSize } = variant;
  const random = seededRandom(`train late ${variant.id} ${generation}`);
  const list = (turn: Turn, limit: number): Choice[] =>
    findChoices(turn, {
      limit,
      equity: planEquity(turn.board, turn.rack, turn.bag, undefined, weights),
    });
  const best = (turn: Turn): Choice => list(turn, 1).at(0) ?? PASS;
  /** A row has a 1 for the bag that is left, the worth of a last leave, and then the result to explain. */
  const rows: number[][] = [];
  const size = rackSize + LONGEST_BAG + 1;

  const learnFrom = (turn: Turn): void => {
    const { board, rack, bag } = turn;
    const subsets = new RackSubsets(rack);
    const keptBy = (play: Choice): number => subsets.whole - subsets.numberOf(usedBy(play));
    const plays = list(turn, PLAYS_LISTED)
      .filter(({ placed }) => placed.length > 0)
      .filter((play, at, all) => all.findIndex((other) => keptBy(other) === keptBy(play)) === at)
      .slice(0, PLAYS_TRIED);
    const unseen = draw(unseenTiles(variant, [...board.tiles(), ...rack]), Infinity, random);
    const [worths, drawn] = [
      weighLeaves(variant, weights, subsets),
      drawWorth(board, rack, weights),
    ];
    const group = plays.map((play) => {
      const first = [play];
      const gain =
        playOn(turn, unseen, [(later) => first.pop() ?? best(later), best], random) - play.score;
      const [left, worth] = [bag - play.placed.length, worths[keptBy(play)] / TENTHS];
      const known = left > 0 ? worth + (drawn * play.placed.length) / TENTHS : 0;
      return [
        ...Array.from({ length: size }, (_, at) => Number(at === left + rackSize)),
        left > 0 ? 0 : worth,
        gain - known,
      ];
    });
    if (group.length > 1) rows.push(...new Matrix(group).center('column').to2DArray());
  };
  const player = (turn: Turn): Choice => {
    if (turn.bag > 0 && turn.bag <= LONGEST_BAG + rackSize) learnFrom(turn);
    return best(turn);
  };
  for (let game = 0; game < GAMES_BY_GENERATION[generation]; game++)
    playGame(lexicon, variant, [player, player], random);

  const all = new Matrix(rows);
  const products = all.transpose().mmul(all);
  const normal = products.subMatrix(0, size, 0, size).add(Matrix.eye(size + 1, size + 1, RIDGE));
  const fitted = solve(normal, products.subMatrix(0, size, size + 1, size + 1)).to1DArray();
  return {
    byBag: fitted.slice(0, size).map((weight) => Math.round(TENTHS * weight) || 0),
    lastShare: Math.round(100 * fitted[size]) / 100,
  };
}
