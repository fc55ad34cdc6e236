import fc from 'fast-check';
import { OFFENSIVE } from '../../src/lexicon/marks';
import { parseRack } from '../../src/notation/rack';
import { Board } from '../../src/rules/board';
import { sortTiles, takeTiles } from '../../src/rules/tile';
import { faceValue } from '../../src/rules/variant';
import { PASS, usedBy } from '../../src/solver/choice';
import { solveEndgame } from '../../src/solver/endgame/solve';
import { planEquity } from '../../src/solver/equity/equity';
import { generateMoves } from '../../src/solver/movegen/generate';
import { PlayList } from '../../src/solver/movegen/play-list';
import { readMove } from '../../src/solver/movegen/search';
import { lines } from '../../src/solver/position/lines';
import { Position } from '../../src/solver/position/position';
import { draw, seededRandom } from '../../src/solver/random';
import { Rollouts } from '../../src/solver/simulation/rollout';
import { boardAfter, classic, englishVariants, openLexicon, SEED } from '../support/fixtures';
import { findMoves, turnOf } from '../support/turns';

const lexicon = openLexicon('twl06');
const HOUSE = { extraWords: ['OK', 'ZE', 'EWT', 'RETAINSE'], bannedWords: ['QI', 'AE', 'TEA'] };

function dealOf({ tileSet, rackSize }, random) {
  const bag = draw([...tileSet], Infinity, random);
  return { rack: bag.splice(0, rackSize), otherRack: bag.splice(0, rackSize), bag };
}

/** All that a search reads of the board. What a taken square had before is not read. */
function readLines(position) {
  position.layOut();
  const { letterAt, tilePoints, allowed, crossLength, crossPoints, wordMultiplier, taken } = lines;
  const squares = [...letterAt.keys()]
    .filter((at) => wordMultiplier[at] !== 0)
    .map((at) =>
      letterAt[at] >= 0
        ? [letterAt[at], tilePoints[at], allowed[at]]
        : [allowed[at], crossLength[at], crossPoints[at]],
    );
  return `${squares.join(' ')} ${taken}`;
}

test('after any plays and unplays, a position is as it would be if loaded afresh', () => {
  let [plays, unplays] = [0, 0];
  const property = fc.property(
    fc.constantFrom(...englishVariants),
    fc.constantFrom({}, { settings: HOUSE }, { hidden: OFFENSIVE }),
    fc.string(),
    fc.array(fc.oneof({ arbitrary: fc.nat(30), weight: 3 }, fc.constant(-1)), {
      minLength: 25,
      maxLength: 40,
    }),
    (variant, rules, seed, steps) => {
      const random = seededRandom(seed);
      const deal = dealOf(variant, random);
      const turn = turnOf({ lexicon, board: new Board(variant), rack: deal.rack, ...rules });
      const seen = [];
      Position.use(turn, variant.tileSet, (position) => {
        position.deal(deal);
        const history = [{ board: turn.board, ...deal, gain: 0 }];
        for (const rank of steps) {
          const { board, rack, otherRack, gain } = history.at(-1);
          if (rank < 0 || position.isOver) {
            if (history.length === 1) continue;
            position.unplay();
            history.pop();
            unplays++;
            expect([position.rack, position.otherRack, position.bag, position.gain + 0]).toEqual(
              ['rack', 'otherRack', 'bag', 'gain'].map((part) => history.at(-1)[part]),
            );
          } else {
            const list = new PlayList().clear(rank + 1);
            generateMoves(position, list, {});
            const [at] = list.page(rank, 1);
            const choice = at === undefined ? PASS : readMove(position, board, list.plays, at);
            position.play(choice, random);
            plays++;
            const { left } = takeTiles(rack, usedBy(choice));
            expect([position.rack, position.otherRack.slice(0, left.length)]).toEqual([
              otherRack,
              left,
            ]);
            const after = board.with(choice.placed);
            const { bag } = position;
            const all = [...bag, ...position.rack, ...position.otherRack];
            expect(sortTiles(takeTiles(variant.tileSet, after.tiles()).left)).toEqual(
              sortTiles(all),
            );
            const next = { rack: position.rack, otherRack: position.otherRack, bag };
            history.push({ board: after, ...next, gain: 0 - gain - choice.score });
          }
          // Some steps are not looked at, so that the lines fall several moves behind.
          if (random() < 0.5) seen.push([history.at(-1).board, readLines(position)]);
        }
      });
      for (const [board, read] of seen)
        expect(Position.use({ ...turn, board }, variant.tileSet, readLines) === read).toBe(true);
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 24 });
  expect(Math.min(plays, unplays)).toBeGreaterThan(100);
});

test("through whole games, a rollout's best move heads the full list of a fresh position", () => {
  const kinds = { exchanges: 0, lastTiles: 0, all: 0 };
  const property = fc.property(
    fc.constantFrom(...englishVariants),
    fc.constantFrom({}, {}, { settings: HOUSE }, { hidden: OFFENSIVE }),
    fc.string(),
    (variant, rules, seed) => {
      const random = seededRandom(seed);
      const deal = dealOf(variant, random);
      // A poor first rack, so that some moves are exchanges.
      const poor = parseRack(variant.alphabet, 'IIUUVVW');
      const rest = takeTiles([...deal.rack, ...deal.otherRack, ...deal.bag], poor).left;
      const opening = turnOf({ lexicon, board: new Board(variant), rack: poor, ...rules });
      const rollouts = new Rollouts(opening, 0, 2);
      const turns = [];
      const gain = Position.use(opening, variant.tileSet, (position) => {
        position.deal({ rack: poor, otherRack: rest.slice(0, 7), bag: rest.slice(7) });
        for (let { board } = opening; !position.isOver;) {
          const best = rollouts.bestMove(position);
          turns.push({ board, rack: position.rack, bag: position.bag.length, best });
          position.play(best, random);
          board = board.with(best.placed);
        }
        const [own, other] = [position.rack, position.otherRack].map((rack) =>
          faceValue(variant, rack),
        );
        return position.gain - (other - own) * (position.otherRack.length === 0 ? 2 : 1);
      });
      expect(gain).toBe(turns.reduce((lead, { best }) => 0 - lead - best.score, 0));
      for (const { best, ...facts } of turns) {
        const turn = { ...opening, ...facts };
        const options = { limit: 1, exhaustive: true, equity: planEquity(turn) };
        expect(best).toEqual(findMoves(turn, options).at(0) ?? PASS);
        kinds.exchanges += Number(best.exchanged.length > 0);
        kinds.lastTiles += Number(turn.bag < 7);
        kinds.all++;
      }
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 12 });
  expect([kinds.exchanges > 5, kinds.lastTiles > 20, kinds.all > 250]).toEqual([true, true, true]);
});

test('a search inside another is refused, and the next one is right', () => {
  const [rack, opponentRack] = ['AEINRST', 'DOG'].map((text) => parseRack(classic.alphabet, text));
  const turn = turnOf({ lexicon, board: boardAfter(['8H CAT']), rack, opponentRack });
  const inner = () => findMoves(turn, { limit: 1 });
  const before = inner();
  expect(() => solveEndgame({ ...turn, checkpoint: inner }, Infinity)).toThrow('inside another');
  expect(() => findMoves({ ...turn, checkpoint: inner }, { limit: 1 })).toThrow('inside another');
  expect(inner()).toEqual(before);
});
