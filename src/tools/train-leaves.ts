// Trains the weights that value a leave, which is the tiles kept after a move. A leave's worth is
// the mean equity of the best move from racks that contain the leave, minus the mean over all
// racks. Each generation plays games with the previous generation's weights, tries random racks on
// the boards of those games, and fits new weights to random subsets of those racks.
import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import { unseenTiles } from '../rules/supply';
import { BLANK, type Tile } from '../rules/tile';
import type { Variant } from '../rules/variant';
import { PASS, type Choice } from '../solver/choice';
import { equityOf, planEquity } from '../solver/equity/equity';
import { isVowel, MOST_COPIES, placeOf } from '../solver/equity/leaves';
import { TENTHS, type LeaveWeights } from '../solver/equity/weights';
import { searchMoves } from '../solver/search';
import { draw, seededRandom } from '../solver/random';
import type { Turn } from '../solver/turn';
import { playGame, type Opening } from './self-play';

const GAMES_BY_GENERATION = [100, 100, 150, 200, 300, 500, 2000];
/**
 * Racks are compared only with other racks on the same board, so that a high-scoring or low-scoring
 * board does not affect the weights.
 */
const RACKS_FOR_A_BOARD = 8;
const LEAVES_FOR_A_RACK = 24;
/**
 * The ridge regression penalty. It pulls the weights of rare tile pairs towards 0, as if each pair
 * had also been seen in this many leaves that were worth nothing.
 */
const RIDGE = 100;
/** The languages in which Y is a vowel. */
const LANGUAGES_WITH_Y = ['Norwegian', 'Polish'];

function vowelsOf({ tiles, language = '' }: Variant): string {
  const plain = `AEIOUÆØ${LANGUAGES_WITH_Y.includes(language) ? 'Y' : ''}`;
  const letters = tiles.map(({ letter }) => letter);
  return letters.filter((letter) => plain.includes(letter.normalize('NFD')[0])).join('');
}

const listOf = <T>(length: number, item: (at: number) => T): T[] =>
  Array.from({ length }, (_, at) => item(at));

/** Builds the weight tables for a variant, calling `next` for each entry in a fixed order. */
function layOut(variant: Variant, next: () => number): LeaveWeights {
  const [kinds, sizes] = [variant.tiles.length + 1, variant.rackSize + 1];
  return {
    vowels: vowelsOf(variant),
    copies: listOf(kinds, () => listOf(MOST_COPIES, next)),
    pairs: listOf(kinds, (later) => listOf(later, next)),
    balance: listOf(sizes, (count) => listOf(sizes - count, next)),
  };
}

/**
 * The indexes of the weights that apply to a leave. `places` has the shape of the weight tables,
 * but each entry is that weight's index in the flat list of all weights.
 */
function featuresOf(variant: Variant, places: LeaveWeights, leave: readonly Tile[]): number[] {
  const kinds = leave.map((tile) => placeOf(variant, tile)).sort((a, b) => a - b);
  const distinct = [...new Set(kinds)];
  const vowelCount = leave.filter((tile) => isVowel(variant, places.vowels, tile)).length;
  return [
    ...kinds.map(
      (kind, at) => places.copies[kind][Math.min(MOST_COPIES - 1, at - kinds.indexOf(kind))],
    ),
    ...distinct.flatMap((later, at) =>
      distinct.slice(0, at).map((earlier) => places.pairs[later][earlier]),
    ),
    places.balance[vowelCount][leave.filter((tile) => tile !== BLANK).length - vowelCount],
  ];
}

function trainGeneration(opening: Opening, generation: number, share: number): LeaveWeights {
  const { variant } = opening.board;
  const random = seededRandom(`train ${variant.id} ${generation}`);
  let size = 0;
  const places = layOut(variant, () => size++);
  const [products, sums] = [new Float64Array(size * size), new Float64Array(size)];

  const best = (turn: Turn): { choice: Choice; value: number } => {
    const equity = planEquity(turn);
    const choice = searchMoves(turn, { limit: 1, equity }).moves.at(0) ?? PASS;
    return {
      choice,
      value: equityOf(equity, choice),
    };
  };
  const learnFrom = (turn: Turn): void => {
    const unseen = unseenTiles(variant, turn.board.tiles());
    const racks = listOf(RACKS_FOR_A_BOARD, () => draw([...unseen], variant.rackSize, random));
    const values = racks.map((rack) => best({ ...turn, rack }).value);
    const total = values.reduce((sum, value) => sum + value);
    racks.forEach((rack, at) => {
      const gain = values[at] - (total - values[at]) / (racks.length - 1);
      for (let count = 0; count < LEAVES_FOR_A_RACK; count++) {
        const features = featuresOf(
          variant,
          places,
          draw([...rack], 1 + (count % rack.length), random),
        );
        for (const row of features) {
          sums[row] += gain;
          for (const column of features) products[row * size + column]++;
        }
      }
    });
  };
  const player = (turn: Turn): Choice => {
    if (turn.bag >= variant.rackSize && !turn.board.isEmpty()) learnFrom(turn);
    return best(turn).choice;
  };
  // A larger tile set gives more turns in a game, so fewer games are needed.
  const games = (GAMES_BY_GENERATION[generation] * share * 100) / variant.tileSet.length;
  for (let game = 0; game < games; game++) playGame(opening, [player, player], random);

  const normal = Matrix.from1DArray(size, size, products).add(Matrix.eye(size, size, RIDGE));
  const fitted = new CholeskyDecomposition(normal).solve(Matrix.columnVector(sums)).to1DArray();
  let next = 0;
  return layOut(variant, () => Math.round(TENTHS * fitted[next++]) || 0);
}

/** `share` is the fraction of the full number of games to play. */
export function trainLeaves(opening: Opening, share: number): LeaveWeights {
  return GAMES_BY_GENERATION.reduce(
    (leaves, _, generation) =>
      trainGeneration({ ...opening, weights: { ...opening.weights, leaves } }, generation, share),
    layOut(opening.board.variant, () => 0),
  );
}
