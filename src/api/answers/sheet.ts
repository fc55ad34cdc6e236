import { formatBoard } from '../../notation/board';
import { parseMove } from '../../notation/move';
import { Board } from '../../rules/board';
import { doubtsAbout, type KeptTurn } from '../../rules/sheet';
import { readRacks } from '../input/game';
import { readNames } from '../input/players';
import { readTable, type TableFields } from '../input/table';
import { inField, unreadable } from '../problem';
import type { Services } from '../services';
import type { ScoreSheet, SheetFields, SheetTurn } from '../types/games';
import { judgedBy } from './common';
import { presentTally, settle } from './endgame';
import { formatMove, layMove } from './moves';

export function answerSheet(services: Services, fields: SheetFields & TableFields): ScoreSheet {
  const table = readTable(services, fields);
  const { variant, preset, dictionary, notes } = table;
  const { moves = [], lowercase = 'auto', ending } = fields;
  const names = readNames(preset, fields.players, (seat) => `players[${seat}]`);
  const racks = fields.racks && readRacks(variant, fields.racks, names);
  if (ending && !racks)
    throw unreadable('racks', 'it is required with ending: give what each player has left');
  const players = names.map((name) => ({ name, score: 0 }));

  let board = new Board(variant);
  const kept: KeptTurn[] = [];
  const turns = moves.map((text, index): SheetTurn => {
    const field = `moves[${index}]`;
    const player = players[index % players.length];
    const move = inField(field, () => parseMove(text, { board, lowercase, notes }));
    const play = layMove(table, board, move, field);
    const score = play?.score.total ?? 0;
    const invalidWords =
      play?.score.words.map(({ word }) => word).filter((word) => !dictionary.has(word)) ?? [];
    board = play?.placement.after ?? board;
    player.score += score;
    kept.push({ player: player.name, isPlay: play !== undefined });
    return {
      player: player.name,
      move: formatMove(table, move, play),
      score,
      total: player.score,
      invalidWords,
    };
  });

  const finishers = racks?.map((rack, seat) => ({ ...players[seat], rack }));
  const tally = finishers && settle(table, finishers, ending, undefined, 'racks');
  // First, because notes on how moves were read can fill the list.
  notes.unshift(...doubtsAbout({ board, turns: kept, result: tally }, table.settings));
  const result = tally && presentTally(variant, tally);
  return { turns, players, board: formatBoard(board), result, ...judgedBy(table) };
}
