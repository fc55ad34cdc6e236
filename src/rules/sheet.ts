// A score sheet is kept as it is given, with warnings where it looks mistyped.
import type { Board } from './board';
import type { Dictionary } from './dictionary';
import type { FinalTally } from './endgame';
import type { ScoredPlay } from './legality';
import { wordsOf } from './scoring';
import type { Settings } from './settings';
import { describeExcess, findExcess, unseenTiles } from './supply';
import { counted } from './wording';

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

export function findSheetWarnings(sheet: Sheet, settings: Settings, result?: FinalTally): string[] {
  return [
    ...turnsPastTheEnd(sheet, settings.scorelessTurns),
    ...tilesThatDoNotAddUp(sheet, result),
    ...wrongFinisher(sheet, result),
  ];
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

function tilesThatDoNotAddUp({ board }: Sheet, result?: FinalTally): string[] {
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

function wrongFinisher({ turns }: Sheet, result?: FinalTally): string[] {
  const out = result?.ending === 'out' && result.players.find(({ rack }) => rack.length === 0);
  const last = turns.findLast(({ isPlay }) => isPlay);
  if (!out || !last || last.player === out.name) return [];
  return [
    `${out.name} has the empty rack, but ${last.player} made the last play. Are the racks in the players' order?`,
  ];
}
