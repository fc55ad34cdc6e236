import { parseRack } from '../../src/notation/rack';
import { findBlankChoices } from '../../src/rules/blank-choices';
import { Board } from '../../src/rules/board';
import { overtimeOf } from '../../src/rules/clock';
import { findEndingFault, likelyEnding, tally } from '../../src/rules/endgame';
import { checkMove } from '../../src/rules/legality';
import { PRESETS } from '../../src/rules/settings';
import { classic } from '../support/fixtures';

const [standard, , naspa] = PRESETS.map(({ settings }) => settings);
const tiles = (text) => parseRack(classic.alphabet, text);
const seated = (...players) =>
  players.map(([score, rack, secondsUsed], at) => ({
    name: 'ABCD'[at],
    score,
    rack: tiles(rack),
    secondsUsed,
  }));

test.each([
  [standard, 1500, 0, false],
  [standard, 1501, -10, false],
  [standard, 3000, -250, false],
  [naspa, 2100, -100, false],
  [naspa, 2101, -100, true],
])('overtime %#', (settings, seconds, timePenalty, forfeited) => {
  expect(overtimeOf(settings, seconds)).toMatchObject({ timePenalty, forfeited });
});

test.each([
  [
    'racks move to the finisher',
    standard,
    seated([300, ''], [310, 'Q'], [290, 'AZ']),
    [321, 300, 279],
    ['A'],
  ],
  ['the finisher gets double', naspa, seated([300, ''], [315, 'Q']), [320, 315], ['A']],
  ['the earlier leader wins a tie', standard, seated([300, ''], [320, 'Q']), [310, 310], ['B']],
  ['a tie stands', naspa, seated([300, ''], [320, 'Q']), [320, 320], ['A', 'B']],
  ['each subtracts their own', standard, seated([10, 'Q?'], [5, 'E']), [0, 4], ['B']],
  ['a forfeit ranks last', naspa, seated([500, 'A', 2200], [300, 'E']), [400, 300], ['B']],
])('%s', (_, settings, players, scores, winners) => {
  const result = tally(classic, settings, players, likelyEnding(settings, players));
  expect([result.players.map(({ score }) => score), result.winners]).toEqual([scores, winners]);
});

test.each([
  [seated([0, ''], [0, '']), 'out', 0, 'empty racks'],
  [seated([0, 'Q'], [0, 'Q']), 'scoreless', 0, '2 Q tiles'],
  [seated([0, ''], [0, 'Q']), 'out', 3, 'empty bag'],
  [seated([0, 'A'], [0, 'Q']), 'scoreless', 3, 'Every rack has 7'],
  [seated([0, 'A'], [0, 'Q']), 'timeout', 0, 'Nobody forfeited'],
])('an impossible ending is named: %#', (players, ending, bag, why) => {
  expect(findEndingFault(classic, standard, players, ending, bag)?.message).toMatch(why);
});

test.each([
  [7, 1, 7, []],
  [7, 1, 6, ['bag-too-small']],
  [1, 3, 3, []],
  [1, 4, 3, ['bag-too-small']],
])(
  'with a minimum of %i, exchanging %i from a bag of %i breaks %j',
  (exchangeMinimum, count, bagCount, codes) => {
    const situation = { board: new Board(classic), bingoBonus: 50, exchangeMinimum, bagCount };
    const { violations } = checkMove(situation, { kind: 'exchange', count, tiles: [] });
    expect(violations.map(({ code }) => code)).toEqual(codes);
  },
);

test.each([
  ['CAT', 'ACT', ['CAT']],
  ['ZOO', 'ZO?', ['ZoO', 'ZOo']],
  ['ZOO', 'Z??', ['Zoo']],
  ['ZOO', 'Z?', []],
  ['PIZZA', undefined, ['PIzZA', 'PIZzA']],
  ['ZZZZ', undefined, []],
])('%s from the rack %s can be made as %j', (word, rack, ways) => {
  const found = findBlankChoices(new Board(classic), tiles(word), rack && tiles(rack));
  expect(found.map((way) => classic.alphabet.write(way))).toEqual(ways);
});
