import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { solverTurn } from '../../dist/api/shared/solver-turn';
import { Lexicon } from '../../dist/lexicon/lexicon';
import { parseBoard } from '../../dist/notation/board';
import { parseRack } from '../../dist/notation/rack';
import { BUILT_IN_DATA, lexiconFile } from '../../dist/paths';
import { Board, tilesOf } from '../../dist/rules/board';
import { takeTiles } from '../../dist/rules/tile';
import { loadVariants } from '../../dist/server/variant-files';
import { listMoves, searchMoves } from '../../dist/solver/search';
import { likelyBag } from '../../dist/solver/turn';
import { seededPicker, SHARED } from './measure';

export const classic = loadVariants().get('classic');
export const PLAIN_RULES = {
  bingoBonus: classic.bingoBonus,
  exchangeMinimum: 7,
  scorelessTurns: 6,
  goingOut: 'transfer',
  extraWords: [],
  bannedWords: [],
};

export const openBuiltIn = (id) => Lexicon.open(lexiconFile(BUILT_IN_DATA, id));

export const turnOf = (lexicon, { board, rack, bag = 0 }, hidden = 0) =>
  solverTurn({ lexicon, settings: PLAIN_RULES, board, rack, bag, hidden });

/** Finds and scores every play, and returns their number. */
export const countPlays = (lexicon, position) =>
  listMoves(turnOf(lexicon, position), { limit: Infinity, exhaustive: true }).total;

/** The solved positions if they are there, or else as many from self-play. */
export function loadPositions(lexicon) {
  const solved = readPositions('sowpods');
  return { positions: solved ?? playOutPositions(lexicon, 1000), isSolved: solved !== undefined };
}

/** A file of independent positions, with boards and racks parsed. Undefined if it is not there. */
export function readPositions(name) {
  const file = path.join(SHARED, 'data', 'positions', `${name}.jsonl`);
  if (!existsSync(file)) return undefined;
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => {
    const known = JSON.parse(line);
    const board = parseBoard(classic, known.board, 'blank', []);
    const rack = parseRack(classic.alphabet, known.rack);
    return { bag: likelyBag(board, rack), ...known, board, rack };
  });
}

/** Positions from seeded games in which each turn is the highest-scoring play. */
export function playOutPositions(lexicon, count) {
  const pick = seededPicker(1);
  const positions = [];
  while (positions.length < count) {
    const bag = [...classic.tileSet];
    let board = new Board(classic);
    let rack = [];
    while (bag.length >= classic.rackSize) {
      while (rack.length < classic.rackSize) rack.push(...bag.splice(pick(bag.length), 1));
      const best = searchMoves(turnOf(lexicon, { board, rack }), { limit: 1 }).moves.at(0);
      if (!best) break;
      positions.push({ board, rack, bag: likelyBag(board, rack) });
      const tiles = best.placed;
      board = board.with(tiles);
      rack = takeTiles(rack, tilesOf(tiles)).left;
    }
  }
  return positions.slice(0, count);
}
