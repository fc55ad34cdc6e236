import path from 'node:path';
import fc from 'fast-check';
import { Lexicon } from '../../src/lexicon/lexicon';
import { writeLexicon } from '../../src/lexicon/write';
import { parseRack } from '../../src/notation/rack';
import { parseVariant } from '../../src/notation/variant';
import { Alphabet } from '../../src/rules/alphabet';
import { Board } from '../../src/rules/board';
import { sameSquare } from '../../src/rules/square';
import { BLANK, blankAs } from '../../src/rules/tile';
import { hasAnyPlay, searchMoves } from '../../src/solver/search';
import {
  boardAfter,
  classic,
  digraphVariant,
  openLexicon,
  SEED,
  sourceWords,
  englishVariants,
  variants,
} from '../support/fixtures';
import { indexWords, keyOf, obviousPlays } from '../support/obvious-solver';
import { useScratch } from '../support/scratch';
import { findMoves, turnOf } from '../support/turns';

const scratch = useScratch();
const NO_HOUSE = { extraWords: [], bannedWords: [] };

/** Holds the search to the obvious one, and every page of it to the same stretch of the full list. */
function expectExact(
  lexicon,
  index,
  board,
  rack,
  { house = NO_HOUSE, covering = [], avoiding = [], page = { offset: 0, limit: 20 } },
) {
  const turn = turnOf({ lexicon, settings: house, board, rack });
  const search = (options) => searchMoves(turn, { covering, avoiding, ...options });
  const includes = (tiles, wanted) => tiles.some(({ square }) => sameSquare(square, wanted));
  const expected = [...obviousPlays(board, rack, index)]
    .filter(([, { placement }]) =>
      covering.every((square) => includes(placement.words[0].tiles, square)),
    )
    .filter(([, { placement }]) => !avoiding.some((square) => includes(placement.tiles, square)));
  const { total, moves: plays } = search({ limit: Infinity, exhaustive: true });

  const found = plays.map((play) => `${keyOf(play.placed)} = ${play.score}`);
  expect(found.toSorted()).toEqual(expected.map(([key, { score }]) => `${key} = ${score}`).sort());
  expect(total).toBe(expected.length);
  expect(plays.map(({ score }) => score)).toEqual(
    expected.map(([, { score }]) => score).sort((a, b) => b - a),
  );
  expect(search(page).moves).toEqual(plays.slice(page.offset, page.offset + page.limit));
  expect(search({ limit: 1 }).moves).toEqual(plays.slice(0, 1));
  if (covering.length + avoiding.length === 0) expect(hasAnyPlay(turn)).toBe(expected.length > 0);
  return plays;
}

describe('the search equals the obvious one', () => {
  const lexicon = openLexicon('twl06');
  const index = indexWords(lexicon.alphabet, sourceWords('twl06'));

  test.each(englishVariants)('through a game of $id', (variant) => {
    const tile = fc.constantFrom(...variant.tileSet.filter((tile) => tile !== BLANK));
    const racks = fc.sample(fc.array(tile, { minLength: 7, maxLength: 7 }), {
      seed: SEED,
      numRuns: 9,
      unbiased: true,
    });
    let board = new Board(variant);
    let compared = 0;
    for (const [turn, drawn] of racks.entries()) {
      const rack = turn % 4 === 3 ? [...drawn.slice(0, 3), BLANK] : drawn;
      const plays = expectExact(lexicon, index, board, rack, {});
      if (plays.length > 0) board = board.with(plays[0].placed);
      compared += plays.length;
    }
    expect(compared).toBeGreaterThan(1000);
  });

  test.each([
    ['spanish', 'A[CH]CEHL[LL]ÑO[RR]RZ'],
    ['polish', 'AĄĆEŁOÓŚZŹŻ'],
    ['catalan', 'AÇEL[L·L]N[NY][QU]UZ'],
  ])('through a game on %s tiles', (id, some) => {
    const variant = variants.get(id);
    const { alphabet } = variant;
    const letters = (minLength, maxLength, numRuns) =>
      fc.sample(
        fc.array(fc.constantFrom(...alphabet.readSpelled(some)), { minLength, maxLength }),
        {
          seed: SEED,
          numRuns,
          unbiased: true,
        },
      );
    const words = [...new Set(letters(2, 7, 3000).map((word) => alphabet.spell(word)))];
    const file = path.join(scratch(), `${id}.sqlite`);
    writeLexicon(file, { name: id, alphabet, words });
    const [own, ownIndex] = [Lexicon.open(file), indexWords(alphabet, words)];
    let board = new Board(variant);
    let compared = 0;
    for (const [turn, drawn] of letters(7, 7, 6).entries()) {
      const plays = expectExact(
        own,
        ownIndex,
        board,
        turn % 3 === 2 ? [...drawn.slice(0, 3), BLANK] : drawn,
        {},
      );
      board = board.with(plays[0].placed);
      compared += plays.length;
    }
    expect(compared).toBeGreaterThan(1000);
  });

  const wide = {
    ...digraphVariant,
    rackSize: 8,
    layout: ['T..d....Q', '.q...D...', '...D...t.', '.t...d...', 'T.......T'],
    tiles: [...'ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜÅÆØ'].map((letter, at) => ({
      letter,
      count: 9,
      points: at % 7,
    })),
  };

  test.each([
    ['tiles of two letters', parseVariant(digraphVariant), [0, 1, 2, 3, 4, 5], 4],
    ['32 letters and racks of 8', parseVariant(wide), [0, 30, 31], 8],
  ])(
    'with %s, phonies, house words, and squares to cover or avoid',
    (_, variant, inUse, longest) => {
      const { alphabet, width, height, rackSize } = variant;
      const letter = fc.constantFrom(...inUse);
      const words = (letters, count) =>
        fc.uniqueArray(
          fc
            .array(letters, { minLength: 2, maxLength: longest })
            .map((word) => alphabet.spell(word)),
          count,
        );
      const square = fc.record({ row: fc.nat(height - 1), column: fc.nat(width - 1) });
      const mostly = (usual, rare) =>
        fc.oneof({ arbitrary: usual, weight: 3 }, { arbitrary: rare, weight: 1 });

      // The lexicon numbers its letters in another order, and lacks one that house words may use.
      const own = new Alphabet(alphabet.forms.slice(1).reverse());
      const [listed] = fc.sample(
        words(fc.constantFrom(...inUse.slice(1)), { minLength: 150, maxLength: 150 }),
        { seed: SEED, numRuns: 1 },
      );
      const file = path.join(scratch(), 'small.sqlite');
      writeLexicon(file, { name: 'Small', alphabet: own, words: listed });
      const small = Lexicon.open(file);

      let compared = 0;
      const property = fc.property(
        fc.array(fc.record({ square, tile: mostly(letter, letter.map(blankAs)) }), {
          maxLength: 8,
        }),
        fc
          .array(mostly(letter, fc.constant(BLANK)), {
            minLength: rackSize - 2,
            maxLength: rackSize,
          })
          .filter((rack) => rack.filter((tile) => tile === BLANK).length < 3),
        words(letter, { maxLength: 10 }),
        fc.subarray(listed, { maxLength: 20 }),
        mostly(fc.constant([]), fc.array(square, { maxLength: 2 })),
        fc.array(square, { maxLength: 3 }),
        fc.record({ offset: fc.nat(10), limit: fc.nat(10) }),
        (boardTiles, rack, extraWords, unwanted, covering, avoiding, page) => {
          const bannedWords = unwanted.filter((word) => !extraWords.includes(word));
          const index = indexWords(alphabet, [
            ...listed.filter((word) => !bannedWords.includes(word)),
            ...extraWords,
          ]);
          const options = { house: { extraWords, bannedWords }, covering, avoiding, page };
          compared += expectExact(
            small,
            index,
            new Board(variant).with(boardTiles),
            rack,
            options,
          ).length;
        },
      );
      fc.assert(property, { seed: SEED, numRuns: 120 });
      expect(compared).toBeGreaterThan(2000);
    },
  );
});

describe('with a full rack, whose words are looked up and not walked', () => {
  const lexicon = openLexicon('sowpods');
  const find = (board, rack, options) => findMoves(turnOf({ lexicon, board, rack }), options);

  test.each(englishVariants)('each page in a game of $id is that of the full list', (variant) => {
    const tile = fc.constantFrom(...variant.alphabet.split('AEEINORSTLDG'));
    const racks = fc.sample(fc.array(tile, { minLength: 7, maxLength: 7 }), {
      seed: SEED,
      numRuns: 12,
      unbiased: true,
    });
    let [board, bingos] = [new Board(variant), 0];
    for (const [turn, drawn] of racks.entries()) {
      const rack = drawn.fill(BLANK, 0, turn === 1 ? variant.blanks : turn % 3);
      const plays = find(board, rack, { limit: 300, exhaustive: true });
      for (const limit of [1, 20, 300])
        expect(find(board, rack, { limit })).toEqual(plays.slice(0, limit));
      bingos += plays.filter(({ placed }) => placed.length === 7).length;
      board = board.with(plays[0].placed);
    }
    expect(bingos).toBeGreaterThan(500);
  });

  test('a bingo too long for the index is still found', () => {
    const board = boardAfter(['8C NATION', '8C NATIONAL']);
    const rack = classic.alphabet.split('DEISING');
    const [best] = find(board, rack, { limit: 1 });
    // DENATIONALISING: 17, and 1 more for the S on L8, tripled twice, and the bonus.
    expect([best.placed[0].square, best.score]).toEqual([{ row: 7, column: 0 }, 18 * 9 + 50]);
  });
});

test('a checkpoint stops a search among the plays of one anchor, and the next search is right', () => {
  const lexicon = openLexicon('twl06');
  const search = (rack, checkpoint?) =>
    searchMoves(
      turnOf({
        lexicon,
        board: new Board(classic),
        rack: parseRack(classic.alphabet, rack),
        checkpoint,
      }),
      { limit: 1, exhaustive: true },
    );
  // An empty board has two anchors, so a third call comes from within one.
  let calls = 0;
  const checkpoint = () => {
    if (++calls === 3) throw new Error('stop');
  };
  expect(() => search('AERST??', checkpoint)).toThrow('stop');
  expect(search('QIV')).toMatchObject({ total: 4, moves: [{ score: 22 }] });
});
