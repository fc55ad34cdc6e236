import fc from 'fast-check';
import { OFFENSIVE, RARE, SENSITIVE } from '../../src/lexicon/marks';
import { parseRack } from '../../src/notation/rack';
import { tilesOf } from '../../src/rules/board';
import { layTiles } from '../../src/rules/placement';
import { solveEndgame } from '../../src/solver/search';
import { planEquity } from '../../src/solver/equity/equity';
import { boardAfter, classic, openLexicon, SEED, sourceWords } from '../support/fixtures';
import { findMoves, turnOf } from '../support/turns';

const lexicon = openLexicon('csw07');
const { alphabet } = classic;
const marksOf = (word) => lexicon.unfitWords.marksOf(word) | (lexicon.isCommon(word) ? 0 : RARE);
const offensive = sourceWords('csw07').filter(
  (word) => lexicon.unfitWords.marksOf(word) === OFFENSIVE,
);

/** On each, one tile can make an offensive word, across or down. */
const BOARDS = [
  [],
  ['8H HIT'],
  ['8H RAP', 'I7 GAS'],
  ['H8 ART', '10H TWA'],
  ['8G BITER', 'J7 JE'],
].map((moves) => boardAfter(moves));

const isClean = (board, { placed }, hidden) =>
  placed.length === 0 ||
  layTiles(board, placed).words.every(
    ({ tiles }) => (marksOf(alphabet.spell(tilesOf(tiles))) & hidden) === 0,
  );

test.each([
  ['offensive', OFFENSIVE],
  ['offensive and sensitive', OFFENSIVE | SENSITIVE],
  ['rare', RARE],
  ['rare and offensive', RARE | OFFENSIVE],
])('a search that hides %s words equals the full one, filtered', (_, hidden) => {
  const rack = fc
    .tuple(
      fc.constantFrom(...offensive.filter((word) => word.length <= 7)),
      fc.string({ unit: fc.constantFrom(...'SCFTWAE'), minLength: 7, maxLength: 7 }),
      fc.constantFrom('', '', '?'),
    )
    .map(([word, more, blank]) => parseRack(alphabet, (blank + word + more).slice(0, 7)));
  let hiddenAcross = 0;
  const property = fc.property(
    fc.constantFrom(...BOARDS),
    rack,
    fc.boolean(),
    (board, rack, byEquity) => {
      const facts = {
        lexicon,
        settings: { extraWords: byEquity ? [] : ['SHITT', 'TT'] },
        board,
        rack,
        bag: 50,
      };
      const turn = turnOf(facts);
      const equity = byEquity ? planEquity(turn) : undefined;
      const all = findMoves(turn, { limit: Infinity, exhaustive: true, equity });
      const clean = all.filter((choice) => isClean(board, choice, hidden));
      const hiding = turnOf({ ...facts, hidden });
      expect(findMoves(hiding, { limit: Infinity, exhaustive: true, equity })).toEqual(clean);
      expect(findMoves(hiding, { limit: 20, equity })).toEqual(clean.slice(0, 20));
      hiddenAcross += all.length - clean.length;
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 25 });
  expect(hiddenAcross).toBeGreaterThan(300);
});

test('an endgame that hides words equals one that bans them', () => {
  const spreads = BOARDS.slice(1).map((board) => {
    const endgame = {
      lexicon,
      board,
      bag: 0,
      rack: parseRack(alphabet, 'FUCK'),
      opponentRack: parseRack(alphabet, 'TW'),
    };
    const solve = (more) => solveEndgame(turnOf({ ...endgame, ...more }), Infinity).spread;
    const bannedWords = offensive.filter((word) => word.length <= 8);
    expect(solve({ hidden: OFFENSIVE })).toBe(solve({ settings: { bannedWords } }));
    return solve({}) - solve({ hidden: OFFENSIVE });
  });
  expect(spreads.some((change) => change !== 0)).toBe(true);
});
