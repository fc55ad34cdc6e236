import { weightsOf } from '../../src/api/shared/weights';
import { parseRack } from '../../src/notation/rack';
import { sortTiles, takeTiles } from '../../src/rules/tile';
import { faceValue } from '../../src/rules/variant';
import { PASS, usedBy } from '../../src/solver/choice';
import { worthOfLeave } from '../../src/solver/equity/leaves';
import { winChance } from '../../src/solver/equity/win-chance';
import { seededRandom } from '../../src/solver/random';
import { unseenBy } from '../../src/solver/turn';
import { checkMove } from '../../src/rules/legality';
import { byEquity, openingOf, playGame } from '../../src/tools/self-play';
import { trainLate } from '../../src/tools/train-late';
import { trainLeaves } from '../../src/tools/train-leaves';
import { fitWinWeights, sampleGame, trainWin } from '../../src/tools/train-win';
import { classic, openLexicon, variants } from '../support/fixtures';

const lexicon = openLexicon('csw07');
const opening = openingOf(lexicon, classic, weightsOf(classic));

describe('self-play', () => {
  test.each(['a', 'b', 'c'])('game %s is legal, keeps its tiles and adds up', (seed) => {
    const turns = [];
    const playerIn = (seat) => (turn, lead) => {
      turns.push({ seat, turn, lead, choice: byEquity(turn) });
      return turns.at(-1).choice;
    };
    const final = playGame(opening, [playerIn(0), playerIn(1)], seededRandom(seed));
    const scores = [0, 0];
    for (const { seat, turn, lead, choice } of turns) {
      const { board, rack, bag } = turn;
      expect(lead + 0).toBe(scores[seat] - scores[1 - seat]);
      expect(takeTiles(classic.tileSet, [...board.tiles(), ...rack]).missing).toEqual([]);
      if (bag > 0) expect([rack.length, unseenBy(turn).length]).toEqual([7, bag + 7]);
      if (choice.placed.length === 0) continue;
      const situation = { board, rack, dictionary: lexicon, bingoBonus: 50 };
      const { violations, play } = checkMove(situation, { kind: 'tiles', tiles: choice.placed });
      expect(violations).toEqual([]);
      scores[seat] += play.score.total;
    }
    const { seat, turn, choice } = turns.at(-1);
    expect(takeTiles(turn.rack, usedBy(choice)).left).toEqual([]);
    scores[seat] += 2 * faceValue(classic, unseenBy(turn));
    expect(final).toBe(scores[0] - scores[1]);
    expect(playGame(opening, [byEquity, byEquity], seededRandom(seed))).toBe(final);
  });

  test('six passes end a game, and each player loses their rack', () => {
    const racks = [];
    const passer = ({ rack }) => (racks.push(sortTiles(rack)), PASS);
    const final = playGame(opening, [passer, passer], seededRandom('passes'));
    expect([racks.length, final]).toEqual([
      6,
      faceValue(classic, racks[1]) - faceValue(classic, racks[0]),
    ]);
  });
});

describe('a short training', () => {
  test('learns what every player knows of leaves, and then weights for the end of the bag', () => {
    const leaves = trainLeaves(opening, 0.01);
    const worth = (text) => worthOfLeave(classic, leaves, parseRack(classic.alphabet, text));
    expect(worth('?')).toBeGreaterThan(worth('S'));
    expect(worth('S')).toBeGreaterThan(worth('V'));
    expect(worth('ERS')).toBeGreaterThan(worth('IIU'));
    const { late, ...same } = trainLate(opening, leaves, 0.003);
    expect(same).toEqual(leaves);
    expect([late.byBag.length, [...late.byBag, late.lastShare].every(Number.isFinite)]).toEqual([
      17,
      true,
    ]);
  });

  test('repeats, and finds that a lead counts for more as the tiles run out', () => {
    const model = trainWin(opening, 0.004);
    expect(trainWin(opening, 0.004)).toEqual(model);
    expect(winChance(model, 50, 20)).toBeGreaterThan(winChance(model, 50, 90));
    expect(winChance(model, 50, 90)).toBeGreaterThan(0.55);
  });

  test('recovers a known curve', () => {
    const random = seededRandom('curve');
    const samples = Array.from({ length: 20_000 }, () => {
      const [adjustedLead, tilesLeft] = [300 * random() - 150, 10 + Math.floor(91 * random())];
      const logOdds = (0.04 - 0.0002 * tilesLeft) * adjustedLead + 0.3;
      return { adjustedLead, tilesLeft, result: Number(random() < 1 / (1 + Math.exp(-logOdds))) };
    });
    const { perPoint, forTurn } = fitWinWeights(samples, [10, 100]);
    expect(perPoint).toEqual([expect.closeTo(0.038, 2), expect.closeTo(0.02, 2)]);
    expect(forTurn).toEqual([expect.closeTo(0.3, 0.7), expect.closeTo(0.3, 0.7)]);
  });
});

test('the chances that ship come true in games that they were not fitted to', () => {
  const random = seededRandom('not in training');
  const samples = Array.from({ length: 600 }, () => sampleGame(opening, random)).flat();
  for (const from of [0, 0.25, 0.5, 0.75]) {
    const errors = samples.flatMap(({ adjustedLead, tilesLeft, result }) => {
      const chance = winChance(opening.weights.win, adjustedLead, tilesLeft);
      return chance >= from && chance < from + 0.25 ? result - chance : [];
    });
    expect(Math.abs(errors.reduce((sum, error) => sum + error) / errors.length)).toBeLessThan(0.05);
  }
});

test.each([...variants.values()])(
  'in $id, a point more is never a chance less, and a blank is worth keeping',
  (variant) => {
    const { win, leaves } = weightsOf(variant);
    expect(win.perPoint.filter((weight) => !(weight > 0))).toEqual([]);
    expect(win.tilesLeft.at(-1)).toBe(variant.tileSet.length);
    expect(worthOfLeave(variant, leaves, parseRack(variant.alphabet, '?'))).toBeGreaterThan(50);
  },
);
