import fc from 'fast-check';
import { OFFENSIVE } from '../../src/lexicon/marks';
import { parseRack } from '../../src/notation/rack';
import { Board } from '../../src/rules/board';
import { sortTiles, takeTiles } from '../../src/rules/tile';
import { faceValue } from '../../src/rules/variant';
import { PASS, usedBy } from '../../src/solver/choice';
import { engine } from '../../src/solver/engine';
import { planEquity } from '../../src/solver/equity/equity';
import { draw, seededRandom } from '../../src/solver/random';
import { listMoves, solveEndgame } from '../../src/solver/search';
import { Rollouts } from '../../src/solver/simulation/rollout';
import { boardAfter, classic, englishVariants, openLexicon, SEED } from '../support/fixtures';
import { findMoves, turnOf } from '../support/turns';

const lexicon = openLexicon('twl06');
const HOUSE = { extraWords: ['OK', 'ZE', 'EWT', 'RETAINSE'], bannedWords: ['QI', 'AE', 'TEA'] };

function dealOf({ tileSet, rackSize }, random) {
  const bag = draw([...tileSet], Infinity, random);
  return { rack: bag.splice(0, rackSize), otherRack: bag.splice(0, rackSize), bag };
}

/** The number of plays and the sum of their scores by one search, and the best plays by the other. */
function describeMoves() {
  const all = engine.generate({ limit: Infinity, exhaustive: true });
  const [count, sum] = [all.total, all.values().reduce((total, score) => total + score, 0)];
  return { count, sum, best: engine.generate({ limit: 5 }).page(0, 5) };
}

test('after any moves are played and taken back, the engine is as it would be if loaded afresh', () => {
  let [played, takenBack] = [0, 0];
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
      engine.load(turn, variant.tileSet, () => {
        engine.deal(deal);
        const history = [{ board: turn.board, position: { ...deal, gain: 0 } }];
        for (const rank of steps) {
          const { board, position } = history.at(-1);
          if (rank < 0 || engine.position().isOver) {
            if (history.length === 1) continue;
            engine.takeBack();
            history.pop();
            takenBack++;
            expect(engine.position()).toMatchObject(history.at(-1).position);
          } else {
            const [choice = PASS] = engine.generate({ limit: rank + 1 }).page(rank, 1);
            engine.play(choice, random);
            played++;
            const { rack, otherRack, bag } = engine.position();
            const { left } = takeTiles(position.rack, usedBy(choice));
            expect([rack, otherRack.slice(0, left.length)]).toEqual([position.otherRack, left]);
            const after = board.with(choice.placed);
            expect(sortTiles(takeTiles(variant.tileSet, after.tiles()).left)).toEqual(
              sortTiles([...bag, ...rack, ...otherRack]),
            );
            const gain = 0 - position.gain - choice.score;
            history.push({ board: after, position: { rack, otherRack, bag, gain } });
          }
          // Some steps are not looked at, so that the engine's board falls behind the game.
          const now = history.at(-1);
          if (random() < 0.3) seen.push([now.board, now.position.rack, describeMoves()]);
        }
      });
      for (const [board, rack, moves] of seen)
        expect(engine.load({ ...turn, board, rack }, [], describeMoves)).toEqual(moves);
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 24 });
  expect(Math.min(played, takenBack)).toBeGreaterThan(100);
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
      const gain = engine.load(opening, variant.tileSet, () => {
        engine.deal({ rack: poor, otherRack: rest.slice(0, 7), bag: rest.slice(7) });
        for (let { board } = opening; !engine.position().isOver;) {
          const [best, { rack, bag }] = [rollouts.bestMove(), engine.position()];
          turns.push({ board, rack, bag: bag.length, best });
          engine.play(best, random);
          board = board.with(best.placed);
        }
        const last = engine.position();
        const [own, other] = [last.rack, last.otherRack].map((rack) => faceValue(variant, rack));
        return last.gain - (other - own) * (last.otherRack.length === 0 ? 2 : 1);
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

describe('calls in the wrong order', () => {
  const [rack, opponentRack] = ['AEINRST', 'DOG'].map((text) => parseRack(classic.alphabet, text));
  const turn = turnOf({ lexicon, board: boardAfter(['8H CAT']), rack, opponentRack });

  test('a search inside another is refused, and the next one is right', () => {
    const inner = () => findMoves(turn, { limit: 1 });
    const before = inner();
    expect(() => solveEndgame({ ...turn, checkpoint: inner }, Infinity)).toThrow('inside another');
    expect(() => findMoves({ ...turn, checkpoint: inner }, { limit: 1 })).toThrow('inside another');
    expect(inner()).toEqual(before);
  });

  test('nothing is done without a loaded turn, or taken back before a move', () => {
    expect(() => engine.generate({ limit: 1 })).toThrow('no turn loaded');
    expect(() => engine.play(PASS, () => 0)).toThrow('no turn loaded');
    expect(() => engine.load(turn, [], engine.takeBack)).toThrow('No move has been made');
  });

  test('moves cannot be read after a later search', () => {
    const earlier = listMoves(turn, { limit: 1 });
    listMoves(turn, { limit: 1 });
    expect(() => earlier.page(0, 1)).toThrow('later search');
  });

  test('a game goes on as it was after another turn was searched in the middle of it', () => {
    const settings = { extraWords: ['CATG'] };
    const game = turnOf({ lexicon, board: turn.board, rack, settings });
    const other = turnOf({ lexicon, board: new Board(classic), rack, settings: HOUSE });
    engine.load(game, opponentRack, () => {
      engine.deal({ rack, otherRack: opponentRack, bag: [] });
      engine.play(engine.generate({ limit: 100 }).page(99, 1)[0], () => 0);
      const before = describeMoves();
      findMoves(other, { limit: 1 });
      solveEndgame({ ...turn, rack: rack.slice(0, 2) }, Infinity);
      expect(describeMoves()).toEqual(before);
    });
  });

  test('a search that its checkpoint stops leaves no square blocked', () => {
    let isStopping = false;
    const checkpoint = () => {
      if (isStopping) throw new Error('stop');
    };
    engine.load({ ...turn, checkpoint }, [], () => {
      const before = describeMoves();
      isStopping = true;
      const avoiding = [{ row: 7, column: 10 }];
      expect(() => engine.generate({ limit: 1, avoiding })).toThrow('stop');
      isStopping = false;
      expect(describeMoves()).toEqual(before);
    });
  });
});
