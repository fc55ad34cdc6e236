import { unpackGame, type GameTerms } from '../../notation/game-envelope';
import { NotationError } from '../../notation/notation-error';
import { restoreGame } from '../../notation/saved-game';
import type { Action, Game } from '../../rules/game/game';
import { PRESETS } from '../../rules/settings';
import type { Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { counted, listed, quoted } from '../../rules/wording';
import { spellWord } from '../answers/words';
import { impossible, unreadable } from '../problem';
import type { Services } from '../services';
import type { GameTurnRequest } from '../types/games';
import { readMove } from './move';
import { tidyName } from './players';
import { readRack } from './position';
import { findVariant, type Equipment, type Table } from './table';

export interface OpenGame {
  readonly game: Game;
  readonly terms: GameTerms;
  readonly equipment: Equipment;
}

export function openGame(services: Services, text: string): OpenGame {
  try {
    const saved = unpackGame(text);
    const variant = findVariant(services, saved.variant, 'game');
    const preset = PRESETS.find(({ id }) => id === saved.rules);
    if (!preset) throw new NotationError(`it names the unknown rules ${quoted(saved.rules)}`);
    return {
      game: restoreGame(saved, variant),
      terms: saved,
      equipment: { variant, preset, settings: saved.settings, notes: [] },
    };
  } catch (error) {
    if (error instanceof NotationError) throw impossible('game', error.message, 'invalid-game');
    throw error;
  }
}

/** By the exact name or, if only one player fits, in any letter case. */
export function findSeat(names: readonly string[], given: string, field: string): number {
  const name = tidyName(given);
  const alike = names.filter((other) => other.toLowerCase() === name.toLowerCase());
  const seat = names.indexOf(alike.length === 1 ? alike[0] : name);
  if (seat >= 0) return seat;
  throw impossible(
    field,
    `${quoted(given)} is not in this game; the players are ${listed(names.map(quoted))}`,
  );
}

export function requireOneEach(
  list: readonly unknown[],
  names: readonly string[],
  field: string,
): void {
  if (list.length === names.length) return;
  throw impossible(
    field,
    `it has ${counted(list.length, 'item')}; give one for each of the ${names.length} players`,
  );
}

export function readRacks(
  variant: Variant,
  racks: readonly string[],
  names: readonly string[],
): Tile[][] {
  requireOneEach(racks, names, 'racks');
  return racks.map((rack, seat) => readRack(variant, rack, `racks[${seat}]`));
}

const ACTIONS = ['move', 'tiles', 'challenge', 'accept', 'resign'] as const;

/** The action, and the field that gave it. */
export function readAction(
  table: Table,
  game: Game,
  seat: number,
  request: GameTurnRequest,
): { action: Action; field: string } {
  const given = ACTIONS.filter((name) => request[name] !== undefined && request[name] !== false);
  if (given.length !== 1) {
    const fault = given.length === 0 ? 'no action is given' : `${listed(given)} are given together`;
    throw unreadable(
      given.at(1) ?? 'move',
      `${fault}; give one of move, tiles, challenge: {}, accept: true or resign: true`,
    );
  }
  const [field] = given;
  if (field === 'accept' || field === 'resign') return { action: { kind: field }, field };
  if (field === 'challenge') {
    return {
      action: {
        kind: field,
        words: request.challenge?.words?.map((word) => spellWord(table, word)),
      },
      field,
    };
  }
  const context = {
    board: game.board,
    rack: game.seats[seat].rack,
    lowercase: request.lowercase ?? 'auto',
    notes: table.notes,
  };
  const move = readMove(request, context);
  if (move.kind === 'exchange' && move.tiles.length !== move.count)
    throw unreadable(field, 'name the tiles to exchange, such as -QV');
  return { action: { kind: 'move', move }, field };
}
