import fc from 'fast-check';
import { parseRack } from '../../src/notation/rack';
import { parseVariant } from '../../src/notation/variant';
import { Board } from '../../src/rules/board';
import { checkMove } from '../../src/rules/legality';
import { BLANK, blankAs, takeTiles } from '../../src/rules/tile';
import { faceValue } from '../../src/rules/variant';
import { engine } from '../../src/solver/engine';
import { solveEndgame } from '../../src/solver/search';
import { usedBy } from '../../src/solver/choice';
import { boardAfter, classic, digraphVariant, openLexicon, SEED } from '../support/fixtures';
import { obviousSpreads } from '../support/obvious-endgame';
import { indexWords } from '../support/obvious-solver';
import { useScratch } from '../support/scratch';
import { smallLexicon, turnOf } from '../support/turns';

const scratch = useScratch();

/** Plays the line by the rules, and returns what it adds to the first player's lead. */
function spreadOf({ board, rack, opponentRack, settings }, line, dictionary) {
  const racks = [rack, opponentRack];
  let spread = 0;
  for (const [at, choice] of line.entries()) {
    const [seat, sign] = [at % 2, at % 2 ? -1 : 1];
    const move =
      choice.placed.length > 0 ? { kind: 'tiles', tiles: choice.placed } : { kind: 'pass' };
    const { violations, play } = checkMove(
      { board, rack: racks[seat], dictionary, ...settings },
      move,
    );
    expect(violations.filter(({ code }) => code !== 'tile-supply')).toEqual([]);
    spread += sign * (play?.score.total ?? 0);
    board = play?.placement.after ?? board;
    racks[seat] = takeTiles(racks[seat], usedBy(choice)).left;
  }
  const [own, other] = racks.map((tiles) => faceValue(board.variant, tiles));
  return spread + (other - own) * (racks.some(({ length }) => length === 0) ? 2 : 1);
}

test('the solver equals the obvious minimax, with blanks, phonies, house words, stuck tiles and any limit on passes', () => {
  const variant = parseVariant({ ...digraphVariant, rackSize: 3 });
  const { alphabet, width, height } = variant;
  const letter = fc.nat(alphabet.size - 1);
  const { lexicon, word, words } = smallLexicon(scratch(), variant, 30);
  const square = fc.record({ row: fc.nat(height - 1), column: fc.nat(width - 1) });
  const lying = fc.array(fc.record({ square, tile: fc.oneof(letter, letter.map(blankAs)) }), {
    maxLength: 9,
  });
  const tile = fc.oneof(
    { arbitrary: letter, weight: 9 },
    { arbitrary: fc.constant(BLANK), weight: 1 },
  );
  const racks = fc
    .array(fc.array(tile, { minLength: 1, maxLength: 3 }), { minLength: 2, maxLength: 2 })
    .filter((both) => both.flat().filter((one) => one === BLANK).length + both.flat().length < 7);
  const seen = { passes: 0, long: 0 };

  const property = fc.property(
    lying,
    racks,
    fc.array(word, { maxLength: 1 }),
    fc.constantFrom(1, 2, 3, 6),
    fc.boolean(),
    (tiles, [rack, opponentRack], extraWords, scorelessTurns, tieBreak) => {
      const settings = { extraWords, scorelessTurns, tieBreak };
      const endgame = turnOf({
        lexicon,
        settings,
        board: new Board(variant).with(tiles),
        rack,
        opponentRack,
      });
      const index = indexWords(alphabet, [...words, ...extraWords]);
      const margins = obviousSpreads(endgame.board, rack, opponentRack, index, settings).sort(
        (a, b) => b - a,
      );
      const expected = margins.map((one) => Math.round(one) || 0);
      const { spread, margin, isExact, line } = solveEndgame(endgame, Infinity);
      // The tie-break favours the same player in both.
      expect(Math.sign(margin - spread) || 0).toBe(Math.sign(margins[0] - expected[0]) || 0);
      expect([spread + 0, isExact, spreadOf(endgame, line, index.dictionary)]).toEqual([
        expected[0],
        true,
        expected[0],
      ]);
      expect(
        engine
          .solve(endgame, endgame.opponentRack)
          .bestMoves(3, Infinity)
          .map((move) => move.spread + 0),
      ).toEqual(expected.slice(0, 3));
      seen.passes += Number(line.slice(0, -1).some(({ placed }) => placed.length === 0));
      seen.long += Number(line.length > 3);
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 150, unbiased: true });
  expect(Math.min(seen.passes, seen.long)).toBeGreaterThan(5);
});

describe('with full racks on an open board', () => {
  const lexicon = openLexicon('twl06');
  const [rack, opponentRack] = ['AEIIOUV', 'CDLNRTV'].map((text) =>
    parseRack(classic.alphabet, text),
  );
  const board = boardAfter(['8D PARTING', 'H4 NOTHING']);
  const endgame = turnOf({ lexicon, board, rack, opponentRack });

  test('no time still gives a whole line, which is not called exact', () => {
    const { spread, isExact, line } = solveEndgame(endgame, 0);
    expect([isExact, spreadOf(endgame, line, lexicon)]).toEqual([false, spread]);
    expect(engine.solve(endgame, endgame.opponentRack).bestMoves(3, 0)).toBeUndefined();
  });

  test('a search that is cut off at any point gives a line with its own spread', () => {
    for (const calls of [5, 50, 200]) {
      let left = calls;
      const clock = jest.spyOn(performance, 'now').mockImplementation(() => (left-- > 0 ? 0 : 2));
      const { spread, line, isExact } = solveEndgame(endgame, 1);
      clock.mockRestore();
      expect([left < 0, isExact, spreadOf(endgame, line, lexicon)]).toEqual([true, false, spread]);
    }
  });

  test('a checkpoint stops it', () => {
    const checkpoint = () => {
      throw new Error('Stop');
    };
    expect(() => solveEndgame({ ...endgame, checkpoint }, Infinity)).toThrow('Stop');
  });
});
