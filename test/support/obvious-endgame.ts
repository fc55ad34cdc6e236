import { takeTiles } from '../../src/rules/tile';
import { faceValue } from '../../src/rules/variant';
import { obviousPlays } from './obvious-solver';

/** What the racks add to a lead. With a tie-break, whoever they cost more gets an eighth of a point, which decides only a level game. */
const fromRacks = (points, { tieBreak }) => points - (tieBreak ? Math.sign(points) / 8 : 0);

/** The spread after each first move: every play and pass of both players is tried, until `scorelessTurns` passes in a row. */
export function obviousSpreads(board, rack, other, index, rules, passes = 0, known = new Map()) {
  const { variant } = board;
  const reply = (after, kept, run) => {
    const key = [after.cells, other.toSorted(), kept.toSorted(), run].join(' ');
    if (!known.has(key))
      known.set(key, Math.max(...obviousSpreads(after, other, kept, index, rules, run, known)));
    return known.get(key);
  };
  const plays = [...obviousPlays(board, rack, index).values()].map(({ placement, score }) => {
    const kept = takeTiles(
      rack,
      placement.tiles.map(({ tile }) => tile),
    ).left;
    return (
      score +
      (kept.length === 0
        ? fromRacks(2 * faceValue(variant, other), rules)
        : -reply(placement.after, kept, 0))
    );
  });
  const pass =
    passes + 1 === rules.scorelessTurns
      ? fromRacks(faceValue(variant, other) - faceValue(variant, rack), rules)
      : 0 - reply(board, rack, passes + 1);
  return [...plays, pass];
}

/** What a move adds to the lead while `tile` is in the bag, by trying every play, pass and exchange after it. */
export function obviousGainWithTile(state, move, index, rules, known = new Map()) {
  const { board, rack, other, tile, scoreless } = state;
  const { scorelessTurns, exchangeMinimum } = rules;
  const used = [...move.placed.map((placed) => placed.tile), ...move.exchanged];
  const kept = used.length > 0 ? [...takeTiles(rack, used).left, tile] : rack;
  if (move.placed.length > 0) {
    const after = board.with(move.placed);
    return move.score - Math.max(...obviousSpreads(after, other, kept, index, rules, 0, known));
  }
  if (scoreless + 1 === scorelessTurns)
    return fromRacks(faceValue(board.variant, other) - faceValue(board.variant, kept), rules);
  const next = {
    board,
    rack: other,
    other: kept,
    tile: used.at(0) ?? tile,
    scoreless: scoreless + 1,
  };
  const key = ['tile', other.toSorted(), kept.toSorted(), next.scoreless].join(' ');
  if (!known.has(key)) {
    const mayExchange = exchangeMinimum === 1 && scorelessTurns > 1;
    const gains = obviousMoves(board, other, index, mayExchange).map((reply) =>
      obviousGainWithTile(next, reply, index, rules, known),
    );
    known.set(key, Math.max(...gains));
  }
  return 0 - known.get(key);
}

/** The pass, each exchange of one tile, and every play. */
export const obviousMoves = (board, rack, index, mayExchange) => [
  { placed: [], exchanged: [], score: 0 },
  ...[...new Set(mayExchange ? rack : [])].map((tile) => ({
    placed: [],
    exchanged: [tile],
    score: 0,
  })),
  ...[...obviousPlays(board, rack, index).values()].map(({ placement, score }) => ({
    placed: placement.tiles,
    exchanged: [],
    score,
  })),
];
