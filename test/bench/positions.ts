import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { graphLetters } from '../../dist/lexicon/graph/letters';
import { Lexicon } from '../../dist/lexicon/lexicon';
import { parseBoard } from '../../dist/notation/board';
import { parseRack } from '../../dist/notation/rack';
import { BUILT_IN_DATA, lexiconFile } from '../../dist/paths';
import { Board, tilesOf } from '../../dist/rules/board';
import { takeTiles } from '../../dist/rules/tile';
import { loadVariants } from '../../dist/server/variant-files';
import { searchPlays } from '../../dist/solver/search';
import { planPlaySearch, tilesOfPlay } from '../../dist/solver/task';
import { seededPicker, SHARED } from './measure';

export const classic = loadVariants().get('classic');
export const PLAIN_RULES = {
  bingoBonus: classic.bingoBonus,
  exchangeMinimum: 7,
  scorelessTurns: 6,
  extraWords: [],
  bannedWords: [],
};

export const openBuiltIn = (id) => Lexicon.open(lexiconFile(BUILT_IN_DATA, id));

/** The solved positions if they are there, or else as many from self-play. */
export function loadPositions(lexicon) {
  const solved = readSolvedPositions();
  return { positions: solved ?? playOutPositions(lexicon, 1000), isSolved: solved !== undefined };
}

function readSolvedPositions() {
  const file = path.join(SHARED, 'data', 'positions', 'sowpods.jsonl');
  if (!existsSync(file)) return undefined;
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => {
    const { board, rack } = JSON.parse(line);
    return {
      board: parseBoard(classic, board, 'blank', []),
      rack: parseRack(classic.alphabet, rack),
    };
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
      const best = searchPlays(
        planPlaySearch(lexicon, PLAIN_RULES, board, rack, { limit: 1 }),
      ).plays.at(0);
      if (!best) break;
      positions.push({ board, rack });
      const tiles = tilesOfPlay(graphLetters(lexicon.alphabet, board.variant), board, best);
      board = board.with(tiles);
      rack = takeTiles(rack, tilesOf(tiles)).left;
    }
  }
  return positions.slice(0, count);
}
