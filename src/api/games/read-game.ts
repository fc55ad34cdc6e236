import { unpackGame, type GameTerms } from '../../notation/game-envelope';
import { NotationError } from '../../notation/notation-error';
import { restoreGame } from '../../notation/saved-game';
import type { Action, Game } from '../../rules/game/game';
import type { Setup } from '../../rules/game/start';
import { PRESETS } from '../../rules/settings';
import type { Tile } from '../../rules/tile';
import { counted, listed, quoted } from '../../rules/wording';
import { spellWord } from '../shared/words';
import { unprocessable, badRequest } from '../shared/problem';
import type { Services } from '../shared/services';
import type { GameStartRequest, GameTurnRequest } from './types';
import { readMove } from '../shared/move';
import { readNames, tidyName } from '../shared/players';
import type { Position } from '../shared/position';
import { readRack, requireSupply } from '../shared/racks';
import { findVariant, type GameConfig, type RulingContext } from '../shared/context';

const MAX_OPENING_SCORE = 1_000_000;

export interface OpenGame {
  readonly game: Game;
  readonly terms: GameTerms;
  readonly config: GameConfig;
}

export function openGame(services: Services, text: string): OpenGame {
  try {
    const saved = unpackGame(text, services.budget.expectLongWork);
    const variant = findVariant(services, saved.variant, 'game');
    const preset = PRESETS.find(({ id }) => id === saved.rules);
    if (!preset) throw new NotationError(`it names the unknown rules ${quoted(saved.rules)}`);
    return {
      game: restoreGame(saved, variant),
      terms: saved,
      config: { variant, preset, settings: saved.settings, notes: [] },
    };
  } catch (error) {
    if (error instanceof NotationError) throw unprocessable('game', error.message, 'invalid-game');
    throw error;
  }
}

/** By the exact name or, if only one player fits, in any letter case. */
export function findSeat(names: readonly string[], given: string, field: string): number {
  // Tidying a name twice can change it, so one that an answer gave is found as it is.
  if (names.includes(given)) return names.indexOf(given);
  const name = tidyName(given);
  const alike = names.filter((other) => other.toLowerCase() === name.toLowerCase());
  const seat = names.indexOf(alike.length === 1 ? alike[0] : name);
  if (seat >= 0) return seat;
  throw unprocessable(
    field,
    `${quoted(given)} is not in this game; the players are ${listed(names.map(quoted))}`,
  );
}

function requireOneEach(list: readonly unknown[], names: readonly string[], field: string): void {
  if (list.length === names.length) return;
  throw unprocessable(
    field,
    `it has ${counted(list.length, 'item')}; give one for each of the ${names.length} players`,
  );
}

export function readRacks(
  config: GameConfig,
  racks: readonly string[],
  names: readonly string[],
): Tile[][] {
  requireOneEach(racks, names, 'racks');
  return racks.map((rack, seat) => readRack(config, rack, `racks[${seat}]`));
}

export function readSetup(
  config: GameConfig,
  { board, rack: cgpRack }: Position,
  { players, racks: given, scores, toMove }: GameStartRequest,
): Setup {
  const { variant, preset, settings } = config;
  const names = readNames(preset, players, (seat) => `players[${seat}]`);
  // A CGP line's first rack is that of the player to move.
  const first =
    toMove === undefined ? (cgpRack && !given ? 0 : undefined) : findSeat(names, toMove, 'toMove');
  const racks = given
    ? readRacks(config, given, names)
    : names.map((_, seat) => (seat === first && cgpRack) || []);
  requireSupply(variant, board.tiles(), 'board', 'it holds');
  requireSupply(
    variant,
    [...board.tiles(), ...racks.flat()],
    given ? 'racks' : 'board',
    'the racks and the board hold',
  );
  if (scores) requireOneEach(scores, names, 'scores');
  const wild = scores?.findIndex((score) => Math.abs(score) > MAX_OPENING_SCORE) ?? -1;
  if (wild >= 0)
    throw badRequest(
      `scores[${wild}]`,
      `it must be a whole number from -${MAX_OPENING_SCORE} to ${MAX_OPENING_SCORE}`,
    );
  return { names, settings, board, racks, scores, first };
}

const ACTIONS = ['move', 'tiles', 'challenge', 'accept', 'resign'] as const;

/** The action, and the field that gave it. */
export function readAction(
  context: RulingContext,
  game: Game,
  seat: number,
  request: GameTurnRequest,
): { action: Action; field: string } {
  const given = ACTIONS.filter((name) => request[name] !== undefined && request[name] !== false);
  if (given.length !== 1) {
    const fault = given.length === 0 ? 'no action is given' : `${listed(given)} are given together`;
    throw badRequest(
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
        words: request.challenge?.words?.map((word) => spellWord(context, word)),
      },
      field,
    };
  }
  const position = {
    board: game.board,
    rack: game.seats[seat].rack,
    lowercase: request.lowercase ?? 'auto',
    bingoBonus: game.settings.bingoBonus,
    notes: context.notes,
  };
  const move = readMove(request, position);
  if (move.kind === 'exchange' && move.tiles.length !== move.count)
    throw badRequest(field, 'name the tiles to exchange, such as -QV');
  return { action: { kind: 'move', move }, field };
}
