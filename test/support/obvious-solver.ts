import { checkMove } from '../../src/rules/legality';
import { neighbours, sameSquare, squareName, step } from '../../src/rules/square';
import { BLANK, blankAs, letterOf } from '../../src/rules/tile';

export const keyOf = (tiles) =>
  tiles.map(({ square, tile }) => `${squareName(square)}:${tile}`).join(' ');

/** A list of words in the form that `obviousPlays` wants. */
export function indexWords(alphabet, words) {
  const prefixes = new Set<string>();
  for (const word of words) {
    const letters = alphabet.readSpelled(word);
    let prefix = '';
    for (const letter of letters) prefixes.add((prefix += alphabet.label(letter)));
  }
  return { prefixes, dictionary: new Set(words) };
}

/**
 * Every legal play and its score, by its tiles. From each square, each way, it lays out the rack
 * in every order for as long as that spells the start of a word, and lets the rules judge the result.
 */
export function obviousPlays(board, rack, { prefixes, dictionary }) {
  const { alphabet, width, height, centre, bingoBonus, rackSize } = board.variant;
  const plays = new Map();
  const touches = (square) =>
    sameSquare(square, centre) || neighbours(square).some((next) => board.isOccupied(next));

  function extend(square, direction, word, tiles, left) {
    const next = step(square, direction, 1);
    if (board.isOccupied(square)) {
      const longer = word + alphabet.spell([board.at(square)]);
      return prefixes.has(longer) && extend(next, direction, longer, tiles, left);
    }
    if (dictionary.has(word) && tiles.some((tile) => touches(tile.square))) {
      const { violations, play } = checkMove(
        { board, bingoBonus, dictionary },
        { kind: 'tiles', tiles },
      );
      if (violations.every(({ code }) => code === 'tile-supply'))
        plays.set(keyOf(tiles), { score: play.score.total, placement: play.placement });
    }
    if (!board.contains(square)) return;
    for (const held of new Set(left)) {
      for (const tile of held === BLANK
        ? alphabet.forms.map((_, letter) => blankAs(letter))
        : [held]) {
        const longer = word + alphabet.label(letterOf(tile));
        if (!prefixes.has(longer)) continue;
        extend(
          next,
          direction,
          longer,
          [...tiles, { square, tile }],
          left.toSpliced(left.indexOf(held), 1),
        );
      }
    }
  }

  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      for (const direction of ['across', 'down']) {
        const start = { row, column };
        const inReach = Array.from({ length: rackSize }, (_, at) =>
          step(start, direction, at),
        ).some(touches);
        if (inReach && !board.isOccupied(step(start, direction, -1)))
          extend(start, direction, '', [], rack);
      }
    }
  }
  return plays;
}
