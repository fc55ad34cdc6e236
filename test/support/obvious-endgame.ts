import { takeTiles } from '../../src/rules/tile';
import { faceValue } from '../../src/rules/variant';
import { obviousPlays } from './obvious-solver';

/** The spread after each first move: every play and pass of both players is tried, until `limit` passes in a row. */
export function obviousSpreads(
  board,
  rack,
  other,
  index,
  limit = 2,
  passes = 0,
  known = new Map(),
) {
  const { variant } = board;
  const reply = (after, kept, run) => {
    const key = [after.cells, other.toSorted(), kept.toSorted(), run].join(' ');
    if (!known.has(key))
      known.set(key, Math.max(...obviousSpreads(after, other, kept, index, limit, run, known)));
    return known.get(key);
  };
  const plays = [...obviousPlays(board, rack, index).values()].map(({ placement, score }) => {
    const kept = takeTiles(
      rack,
      placement.tiles.map(({ tile }) => tile),
    ).left;
    return (
      score + (kept.length === 0 ? 2 * faceValue(variant, other) : -reply(placement.after, kept, 0))
    );
  });
  const pass =
    passes + 1 === limit
      ? faceValue(variant, other) - faceValue(variant, rack)
      : 0 - reply(board, rack, passes + 1);
  return [...plays, pass];
}
