// A score sheet: turns in order, with running totals.
import type { Note } from './note';
import type { Board } from './board';
import type { Dictionary } from './dictionary';
import type { FinalTally } from './endgame';
import type { ScoredPlay } from './legality';
import { wordsOf } from './scoring';
import type { Settings } from './settings';
import { describeExcess, findExcessWith, unseenTiles } from './supply';

export interface SheetLine {
  readonly player: string;
  readonly isPlay: boolean;
  readonly score: number;
  readonly total: number;
  readonly invalidWords: string[];
}

export class Sheet {
  readonly players: { readonly name: string; score: number }[];
  readonly turns: SheetLine[] = [];

  constructor(
    public board: Board,
    names: readonly string[],
    private readonly dictionary: Dictionary,
  ) {
    this.players = names.map((name) => ({ name, score: 0 }));
  }

  /** Enters the next player's play, or without one a scoreless turn. A phony scores all the same. */
  addTurn(play?: ScoredPlay): SheetLine {
    const player = this.players[this.turns.length % this.players.length];
    const score = play?.score.total ?? 0;
    const invalidWords = play
      ? wordsOf(play.score).filter((word) => !this.dictionary.has(word))
      : [];
    this.board = play?.placement.after ?? this.board;
    player.score += score;
    const line = { player: player.name, isPlay: !!play, score, total: player.score, invalidWords };
    this.turns.push(line);
    return line;
  }
}

/** Why the racks given at the end cannot be those of this game. */
export function findRackFault({ board, turns }: Sheet, result: FinalTally): string | undefined {
  const { variant } = board;
  const excess = findExcessWith(
    board,
    result.players.flatMap(({ rack }) => rack),
  ).at(0);
  if (excess)
    return `The board and the racks hold ${describeExcess(variant, excess)}. If one that was played is a blank, write it in lower case.`;
  const out = result.ending === 'out' && result.players.find(({ rack }) => rack.length === 0);
  const last = turns.findLast(({ isPlay }) => isPlay);
  if (!out || !last || last.player === out.name) return undefined;
  return `${out.name} has the empty rack, but ${last.player} made the last play. Give the racks in the players' order, and a - for each pass.`;
}

/** Where the sheet is not that of a whole game, played to its end and no further. */
export const findSheetNotes = (sheet: Sheet, settings: Settings, result?: FinalTally): Note[] => [
  ...turnsPastTheEnd(sheet, settings.scorelessTurns),
  ...missingTiles(sheet, result),
];

function turnsPastTheEnd({ turns }: Sheet, limit: number): Note[] {
  let run = 0;
  for (const [turn, { isPlay }] of turns.entries()) {
    if (run === limit) return [{ code: 'turns-past-end', turn, limit }];
    run = isPlay ? 0 : run + 1;
  }
  return [];
}

function missingTiles({ board }: Sheet, result?: FinalTally): Note[] {
  if (result?.ending !== 'out' && result?.ending !== 'blocked') return [];
  const seen = [...board.tiles(), ...result.players.flatMap(({ rack }) => rack)];
  const count = unseenTiles(board.variant, seen).length;
  return count === 0 ? [] : [{ code: 'tiles-missing', count }];
}
