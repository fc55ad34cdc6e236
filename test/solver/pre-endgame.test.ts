import fc from 'fast-check';
import { Board } from '../../src/rules/board';
import { BLANK, takeTiles } from '../../src/rules/tile';
import { makeVariant } from '../../src/rules/variant';
import { parseVariant } from '../../src/notation/variant';
import { analyse } from '../../src/solver/simulation/analyse';
import { withoutHelpers } from '../../src/solver/split';
import { digraphVariant, SEED } from '../support/fixtures';
import { obviousGainWithTile, obviousMoves, obviousSpreads } from '../support/obvious-endgame';
import { useScratch } from '../support/scratch';
import { smallLexicon, turnOf } from '../support/turns';

const scratch = useScratch();
const small = parseVariant({ ...digraphVariant, rackSize: 2 });
const letter = fc.nat(small.alphabet.size - 1);
const square = fc.record({ row: fc.nat(small.height - 1), column: fc.nat(small.width - 1) });
const tile = fc.oneof(
  { arbitrary: letter, weight: 24 },
  { arbitrary: fc.constant(BLANK), weight: 1 },
);
const tiles = (length) => fc.array(tile, { minLength: length, maxLength: length });
const lying = fc.array(fc.record({ square, tile: letter }), { minLength: 1, maxLength: 8 });
const resultOf = (lead) => (lead > 0 ? 1 : lead < 0 ? 0 : 0.5);

/** A board of a game whose set is exactly these tiles. */
function boardWith(laid, held, exchangeMinimum) {
  const { cells } = new Board(small).with(laid);
  const all = [...cells, ...held];
  const count = (wanted) => all.filter((one) => one === wanted).length;
  const set = small.tiles.map((kind, at) => ({ ...kind, count: count(at) }));
  const definition = { ...small.definition, tiles: set, blanks: count(BLANK), exchangeMinimum };
  return new Board(makeVariant(definition), cells);
}

const ask = (facts, lead, moves?) =>
  analyse(
    { ...turnOf(facts), lead, plies: 2, rollouts: Infinity, seed: '', deadline: Infinity },
    withoutHelpers,
    moves,
  );

test('with one tile in the bag, each chance equals plain minimax over the draws, for plays, passes and exchanges', () => {
  const { lexicon, index } = smallLexicon(scratch(), small, 30);
  const seen = { play: 0, pass: 0, exchange: 0, ties: 0, brokenTies: 0 };
  const property = fc.property(
    lying,
    tiles(2),
    tiles(3),
    fc.record({
      scorelessTurns: fc.constantFrom(1, 2, 3, 4, 6),
      exchangeMinimum: fc.constantFrom(1, 2),
      tieBreak: fc.boolean(),
    }),
    fc.nat(),
    (laid, rack, unseen, settings, pick) => {
      const board = boardWith(laid, [...rack, ...unseen], settings.exchangeMinimum);
      const moves = obviousMoves(board, rack, index, settings.exchangeMinimum === 1).slice(0, 7);
      const known = new Map();
      const gains = moves.map((move) =>
        unseen.map((drawn) => {
          const other = takeTiles(unseen, [drawn]).left;
          const state = { board, rack, other, tile: drawn, scoreless: 0 };
          return obviousGainWithTile(state, move, index, settings, known);
        }),
      );
      // Leads at which one of the draws is a tie, or nearly, are those that tell.
      for (const by of [0, 1, 2]) {
        const lead = by - 1 - Math.round(gains[(pick + by) % moves.length][pick % 3]);
        const found = ask({ lexicon, board, rack, bag: 1, settings }, lead, moves);
        for (const { choice, win, isWinProved, isEquityProved } of found) {
          // A move that leaves the tile in the bag is solved as if both players knew it, which proves nothing.
          expect(isWinProved).toBe(choice.placed.length > 0 || settings.scorelessTurns === 1);
          expect(isEquityProved).toBe(false);
          const results = gains[moves.indexOf(choice)].map((gain) => resultOf(lead + gain));
          expect(win).toBeCloseTo(results.reduce((sum, one) => sum + one) / 3, 3);
          const kind =
            choice.placed.length > 0 ? 'play' : choice.exchanged.length > 0 ? 'exchange' : 'pass';
          seen[kind] += Number(win > 0 && win < 1);
          seen.ties += Number(results.includes(0.5));
          seen.brokenTies += Number(
            gains[moves.indexOf(choice)].some((gain) => Math.abs(lead + gain) === 1 / 8),
          );
        }
      }
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 80, unbiased: true });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(15);
});

test('with the bag empty, each move has the spread of plain minimax, and the best comes first', () => {
  const { lexicon, index } = smallLexicon(scratch(), small, 31);
  const property = fc.property(
    lying,
    tiles(2),
    tiles(2),
    fc.constantFrom(1, 2, 6),
    fc.boolean(),
    fc.integer({ min: -1, max: 1 }),
    (laid, rack, other, scorelessTurns, tieBreak, ahead) => {
      const board = boardWith(laid, [...rack, ...other], 2);
      const facts = { lexicon, board, rack, settings: { scorelessTurns, tieBreak } };
      const [pass, ...plays] = obviousMoves(board, rack, index, false);
      const moves = [...plays, pass];
      const spreads = obviousSpreads(board, rack, other, index, facts.settings);
      const lead = ahead - Math.round(Math.max(...spreads));
      const found = ask(facts, lead, moves);
      for (const { choice, ...figures } of found) {
        const spread = spreads[moves.indexOf(choice)];
        expect(figures).toMatchObject({
          win: resultOf(lead + spread),
          equity: Math.round(spread) || 0,
          isWinProved: true,
          isEquityProved: true,
        });
      }
      expect(ask(facts, lead)[0]).toMatchObject({
        win: resultOf(lead + Math.max(...spreads)),
        equity: Math.round(Math.max(...spreads)) || 0,
      });
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 60, unbiased: true });
});
