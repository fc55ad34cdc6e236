import { takeTiles } from '../../src/rules/tile';
import { faceValue } from '../../src/rules/variant';
import { obviousPlays } from './obvious-solver';

/** The spread after each first move: every play and pass of both players is tried, to the end. */
export function obviousSpreads(
  board,
  rack,
  other,
  index,
  otherHasPassed = false,
  known = new Map(),
) {
  const { variant } = board;
  const reply = (after, kept, hasPassed) => {
    const key = [after.cells, other.toSorted(), kept.toSorted(), hasPassed].join(' ');
    if (!known.has(key))
      known.set(key, Math.max(...obviousSpreads(after, other, kept, index, hasPassed, known)));
    return known.get(key);
  };
  const plays = [...obviousPlays(board, rack, index).values()].map(({ placement, score }) => {
    const kept = takeTiles(
      rack,
      placement.tiles.map(({ tile }) => tile),
    ).left;
    return (
      score +
      (kept.length === 0 ? 2 * faceValue(variant, other) : -reply(placement.after, kept, false))
    );
  });
  const pass = otherHasPassed
    ? faceValue(variant, other) - faceValue(variant, rack)
    : 0 - reply(board, rack, true);
  return [...plays, pass];
}
