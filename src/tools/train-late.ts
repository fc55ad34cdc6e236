// Trains the weights for the last turns before the bag is empty, when it matters who draws the last
// tile. At each late turn of self-play, each of the best few plays is played out to the end of the
// game. The weights are fitted to the differences between the results.
import { Matrix, solve } from 'ml-matrix';
import { usedBy, type Choice } from '../solver/choice';
import { drawWorthIn, planEquity } from '../solver/equity/equity';
import { weighLeaves } from '../solver/equity/leaves';
import { TENTHS, type LateWeights, type LeaveWeights } from '../solver/equity/weights';
import { searchMoves } from '../solver/search';
import { RackSubsets } from '../solver/rack-subsets';
import { draw, seededRandom } from '../solver/random';
import { unseenBy, type Turn } from '../solver/turn';
import { byEquity, playGame, playOn, type Opening } from './self-play';

const GAMES_BY_GENERATION = [1500, 4000];
/** The weights cover the moves that leave up to this many tiles in the bag. */
const LONGEST_BAG = 9;
const PLAYS_LISTED = 40;
const PLAYS_TRIED = 6;
const RIDGE = 5;

/** `share` is the fraction of the full number of games to play. */
export function trainLate(opening: Opening, leaves: LeaveWeights, share: number): LeaveWeights {
  return GAMES_BY_GENERATION.reduce<LeaveWeights>(
    (weights, games, generation) => ({
      ...weights,
      late: trainGeneration(opening, weights, generation, games * share),
    }),
    { ...leaves, late: undefined },
  );
}

function trainGeneration(
  opening: Opening,
  weights: LeaveWeights,
  generation: number,
  games: number,
): LateWeights {
  const { variant } = opening.board;
  const { rackSize } = variant;
  const random = seededRandom(`train late ${variant.id} ${generation}`);
  /**
   * The regression's data, with a row for each play. The first `size` columns are a one-hot code of
   * the number of tiles left in the bag. The next column is the leave's worth if the play empties
   * the bag. The last column is the target: the later gain that the other weights do not explain.
   */
  const rows: number[][] = [];
  const size = rackSize + LONGEST_BAG + 1;

  const learnFrom = (turn: Turn): void => {
    const { rack, bag } = turn;
    const subsets = new RackSubsets(rack);
    const keptBy = (play: Choice): number => subsets.whole - subsets.numberOf(usedBy(play));
    const plays = searchMoves(turn, { limit: PLAYS_LISTED, equity: planEquity(turn) })
      .moves.filter(({ placed }) => placed.length > 0)
      .filter((play, at, all) => all.findIndex((other) => keptBy(other) === keptBy(play)) === at)
      .slice(0, PLAYS_TRIED);
    const unseen = draw(unseenBy(turn), Infinity, random);
    const [worths, drawn] = [weighLeaves(variant, weights, subsets), drawWorthIn(turn, weights)];
    const group = plays.map((play) => {
      const first: Choice[] = [play];
      const gain =
        playOn(turn, unseen, [(later) => first.pop() ?? byEquity(later), byEquity], random) -
        play.score;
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
    return byEquity(turn);
  };
  const trained = { ...opening, weights: { ...opening.weights, leaves: weights } };
  for (let game = 0; game < games; game++) playGame(trained, [player, player], random);

  const all = new Matrix(rows);
  const products = all.transpose().mmul(all);
  const normal = products.subMatrix(0, size, 0, size).add(Matrix.eye(size + 1, size + 1, RIDGE));
  const fitted = solve(normal, products.subMatrix(0, size, size + 1, size + 1)).to1DArray();
  return {
    byBag: fitted.slice(0, size).map((weight) => Math.round(TENTHS * weight) || 0),
    lastShare: Math.round(100 * fitted[size]) / 100,
  };
}
