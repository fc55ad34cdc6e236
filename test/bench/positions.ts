import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { graphLetters } from '../../src/lexicon/graph/letters';
import { Lexicon } from '../../src/lexicon/lexicon';
import { parseBoard } from '../../src/notation/board';
import { parseRack } from '../../src/notation/rack';
import { BUILT_IN_DATA, lexiconFile } from '../../src/paths';
import { Board, tilesOf } from '../../src/rules/board';
import { takeTiles, type Tile } from '../../src/rules/tile';
import type { Variant } from '../../src/rules/variant';
import { loadVariants } from '../../src/server/variant-files';
import { searchPlays } from '../../src/solver/search';
import { planPlaySearch, tilesOfPlay } from '../../src/solver/task';
import { seededPicker, SHARED } from './measure';

export interface Position {
  readonly board: Board;
  readonly rack: readonly Tile[];
}

export const classic = loadVariants().get('classic') as Variant;
export const PLAIN_RULES = { bingoBonus: classic.bingoBonus, extraWords: [], bannedWords: [] };

export const openBuiltIn = (id: string): Lexicon => Lexicon.open(lexiconFile(BUILT_IN_DATA, id));

export function readSolvedPositions(): Position[] | undefined {
  const file = path.join(SHARED, 'data', 'positions', 'sowpods.jsonl');
  if (!existsSync(file)) return undefined;
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => {
    const { board, rack } = JSON.parse(line) as { board: string; rack: string };
    return {
      board: parseBoard(classic, board, 'blank', []),
      rack: parseRack(classic.alphabet, rack),
    };
  });
}

/** Positions from seeded games in which each turn is the highest-scoring play. */
export function playOutPositions(lexicon: Lexicon, count: number): Position[] {
  const pick = seededPicker(1);
  const positions: Position[] = [];
  while (positions.length < count) {
    const bag = [...classic.tileSet];
    let board = new Board(classic);
    let rack: Tile[] = [];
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
