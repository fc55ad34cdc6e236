import fc from 'fast-check';
import { Board } from '../../src/rules/board';
import { unseenTiles } from '../../src/rules/supply';
import { BLANK, isBlank, takeTiles } from '../../src/rules/tile';
import { faceValue, makeVariant } from '../../src/rules/variant';
import { weightsOf } from '../../src/api/shared/weights';
import { usedBy } from '../../src/solver/choice';
import { planEquity } from '../../src/solver/equity/equity';
import { classic, englishVariants, openLexicon, SEED, variants } from '../support/fixtures';
import { findMoves, turnOf } from '../support/turns';

const lexicon = openLexicon('twl06');

const drawWorths = new WeakMap();

/** In tenths, added up one weight at a time. */
function plainWorth(board, rack, kept, bag, isExchange) {
  const { variant } = board;
  if (bag === 0) {
    const unseen = unseenTiles(variant, [...board.tiles(), ...rack]);
    const oneRack = (faceValue(variant, unseen) * 7) / unseen.length;
    return kept.length === 0 ? Math.round(20 * oneRack) : -20 * faceValue(variant, kept) - 100;
  }
  const { copies, late } = weightsOf(variant).leaves;
  const meanOf = (tiles) =>
    tiles.reduce((sum, tile) => sum + copies[tile === BLANK ? 26 : tile][0], 0) / tiles.length;
  const draw =
    drawWorths.get(rack) ??
    meanOf(unseenTiles(variant, [...board.tiles(), ...rack])) - meanOf(variant.tileSet);
  drawWorths.set(rack, draw);
  const worthOf = (tiles, left) =>
    (late.byBag[left + 7] ?? 0) +
    (left > 0
      ? leaveWorth(variant, tiles) + draw * (rack.length - tiles.length)
      : late.lastShare * leaveWorth(variant, tiles));
  return Math.round(
    worthOf(kept, isExchange ? bag : bag - rack.length + kept.length) -
      worthOf([], bag - rack.length),
  );
}

function leaveWorth(variant, kept) {
  const { copies, pairs, balance } = weightsOf(variant).leaves;
  const places = kept.map((tile) => (tile === BLANK ? 26 : tile));
  const vowels = kept.filter((tile) => 'AEIOU'.includes(variant.alphabet.label(tile))).length;
  let worth =
    kept.length === 0 ? 0 : balance[vowels][kept.filter((tile) => tile !== BLANK).length - vowels];
  for (const place of new Set(places)) {
    places
      .filter((other) => other === place)
      .forEach((_, copy) => (worth += copies[place][Math.min(copy, 3)]));
    for (const other of new Set(places)) if (other < place) worth += pairs[place][other];
  }
  return worth;
}

test.each(englishVariants)(
  'through a game of $id, each page by equity is that of the full list',
  (variant) => {
    let board = new Board(variant);
    for (let at = 0; at < 16; at++) {
      const unseen = unseenTiles(variant, board.tiles()).filter((tile) => tile !== BLANK);
      const [drawn] = fc.sample(fc.shuffledSubarray(unseen, { minLength: 7, maxLength: 7 }), {
        seed: SEED + at,
        numRuns: 1,
      });
      const blanks = [0, 1, 0, 0, 0, 2][at % 6];
      const rack = [...drawn.slice(at % 7 === 4 ? 3 : blanks), ...Array(blanks).fill(BLANK)];
      const bag = [50, 8, 3, 0, 12][at % 5];
      const turn = turnOf({ lexicon, board, rack, bag });
      const equity = planEquity(turn);
      const all = findMoves(turn, { limit: Infinity, exhaustive: true, equity });
      const keys = all.map(
        (choice) =>
          10 * choice.score +
          plainWorth(
            board,
            rack,
            takeTiles(rack, usedBy(choice)).left,
            bag,
            choice.placed.length === 0,
          ),
      );
      expect(keys.findIndex((key, rank) => key > keys[rank - 1])).toBe(-1);

      const byScore = findMoves(turn, { limit: Infinity, exhaustive: true });
      const named = (choices) =>
        choices
          .map((choice) => JSON.stringify(choice))
          .sort()
          .join();
      expect(named(all.filter(({ placed }) => placed.length > 0)) === named(byScore)).toBe(true);
      // The size of each distinct part of the rack. No exchange is larger than the bag.
      const sizes = [...new Set(rack)].reduce(
        (known, kind) =>
          known.flatMap((size) =>
            [0, ...rack.filter((one) => one === kind)].map((_, more) => size + more),
          ),
        [0],
      );
      const fitting = sizes.filter((size) => size <= bag).length;
      expect(all.length - byScore.length).toBe(bag >= variant.exchangeMinimum ? fitting - 1 : 0);
      for (const [offset, limit] of [
        [0, 1],
        [0, 20],
        [35, 10],
      ])
        expect(findMoves(turn, { offset, limit, equity })).toEqual(
          all.slice(offset, offset + limit),
        );
      board = board.with(
        byScore.find(({ placed }) => placed.every(({ tile }) => !isBlank(tile)))?.placed ?? [],
      );
    }
  },
);

test('every built-in variant has weights, which serve only the tiles that they were trained for', () => {
  expect(
    [...variants.values()].filter((variant) => !weightsOf(variant).leaves).map(({ id }) => id),
  ).toEqual([]);
  expect(weightsOf(makeVariant({ ...classic.definition, blanks: 3 })).leaves).toBeUndefined();
});
