// A score sheet is kept as it is given. These are the signs that it was typed wrongly.
import type { Board } from './board';
import type { FinalTally } from './endgame';
import type { Settings } from './settings';
import { describeExcess, findExcess, unseenTiles } from './supply';
import { counted } from './wording';

export interface KeptTurn {
  readonly player: string;
  readonly isPlay: boolean;
}

export interface Sheet {
  readonly board: Board;
  readonly turns: readonly KeptTurn[];
  readonly result?: FinalTally;
}

export function doubtsAbout(sheet: Sheet, { scorelessTurns }: Settings): string[] {
  return [...turnsPastTheEnd(sheet, scorelessTurns), ...tileCount(sheet), ...finisher(sheet)];
}

function turnsPastTheEnd({ turns }: Sheet, limit: number): string[] {
  let run = 0;
  for (const [index, { isPlay }] of turns.entries()) {
    if (run === limit) {
      const why = `${counted(limit, 'scoreless turn')} in a row`;
      return [`The game ended on turn ${index}, after ${why}. Later turns were still counted.`];
    }
    run = isPlay ? 0 : run + 1;
  }
  return [];
}

function tileCount({ board, result }: Sheet): string[] {
  const { variant } = board;
  const seen = [...board.tiles(), ...(result?.players.flatMap(({ rack }) => rack) ?? [])];
  const excesses = findExcess(variant, seen).map(
    (excess) =>
      `This game has ${describeExcess(variant, excess)}. Was a blank entered in capitals?`,
  );
  const needsEmptyBag = result?.ending === 'out' || result?.ending === 'blocked';
  const missing = needsEmptyBag ? unseenTiles(variant, seen).length : 0;
  if (excesses.length > 0 || missing === 0) return excesses;
  return [
    `This ending needs an empty bag, but the board and racks lack ${counted(missing, 'tile')}. Is a move missing?`,
  ];
}

function finisher({ turns, result }: Sheet): string[] {
  const out = result?.ending === 'out' && result.players.find(({ rack }) => rack.length === 0);
  const last = turns.findLast(({ isPlay }) => isPlay);
  if (!out || !last || last.player === out.name) return [];
  return [
    `${out.name} has the empty rack, but ${last.player} made the last play. Are the racks in the players' order?`,
  ];
}
