import fc from 'fast-check';
import { Board } from '../../src/rules/board';
import { unseenTiles } from '../../src/rules/supply';
import { BLANK, takeTiles } from '../../src/rules/tile';
import { faceValue, makeVariant } from '../../src/rules/variant';
import { planEquity } from '../../src/solver/equity';
import { leaveWeightsOf } from '../../src/solver/leaves';
import { findChoices, usedBy } from '../../src/solver/turn';
import { classic, englishVariants, openLexicon, SEED, variants } from '../support/fixtures';

const lexicon = openLexicon('twl06');

/** In tenths, added up one weight at a time. */
function plainWorth(board, rack, kept, bag) {
  const { variant } = board;
  if (bag === 0) {
    const unseen = unseenTiles(variant, [...board.tiles(), ...rack]);
    const oneRack = (faceValue(variant, unseen) * 7) / unseen.length;
    return kept.length === 0 ? Math.round(20 * oneRack) : -20 * faceValue(variant, kept) - 100;
  }
  const { copies, pairs, balance } = leaveWeightsOf(variant);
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
    const settings = { bingoBonus: variant.bingoBonus, extraWords: [], bannedWords: [] };
    const tile = fc.constantFrom(...variant.tileSet.filter((one) => one !== BLANK));
    const racks = fc.sample(fc.array(tile, { minLength: 7, maxLength: 7 }), {
      seed: SEED,
      numRuns: 16,
      unbiased: true,
    });
    let board = new Board(variant);
    for (const [at, drawn] of racks.entries()) {
      const blanks = [0, 1, 0, 0, 0, 2][at % 6];
      const rack = [...drawn.slice(at % 7 === 4 ? 3 : blanks), ...Array(blanks).fill(BLANK)];
      const bag = [50, 7, 6, 0, 20][at % 5];
      const turn = { lexicon, settings, board, rack, bag };
      const equity = planEquity(board, rack, bag);
      const all = findChoices(turn, { limit: Infinity, exhaustive: true, equity });
      const keys = all.map(
        (choice) =>
          10 * choice.score + plainWorth(board, rack, takeTiles(rack, usedBy(choice)).left, bag),
      );
      expect(keys.findIndex((key, rank) => key > keys[rank - 1])).toBe(-1);

      const byScore = findChoices(turn, { limit: Infinity, exhaustive: true });
      const named = (choices) =>
        choices
          .map((choice) => JSON.stringify(choice))
          .sort()
          .join();
      expect(named(all.filter(({ placed }) => placed.length > 0)) === named(byScore)).toBe(true);
      const parts = [...new Set(rack)].reduce(
        (count, kind) => count * (rack.filter((one) => one === kind).length + 1),
        1,
      );
      expect(all.length - byScore.length).toBe(bag >= 7 ? parts - 1 : 0);
      for (const [offset, limit] of [
        [0, 1],
        [0, 20],
        [35, 10],
      ])
        expect(findChoices(turn, { offset, limit, equity })).toEqual(
          all.slice(offset, offset + limit),
        );
      board = board.with(byScore.at(0)?.placed ?? []);
    }
  },
);

test('weights serve only the tiles that they were trained for', () => {
  expect(leaveWeightsOf(variants.get('french'))).toBeUndefined();
  expect(leaveWeightsOf(makeVariant({ ...classic.definition, blanks: 3 }))).toBeUndefined();
});
