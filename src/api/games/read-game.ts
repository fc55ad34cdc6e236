import { unpackGame, type GameTerms, type SavedGame } from '../../notation/game-envelope';
import { NotationError } from '../../notation/notation-error';
import { restoreGame } from '../../notation/saved-game';
import type { RackUse } from '../../notation/typed-rack';
import type { Action, Game } from '../../rules/game/game';
import type { Setup } from '../../rules/game/start';
import { PRESETS } from '../../rules/settings';
import type { Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { counted, listed, quoted } from '../../rules/wording';
import { spellChallengedWord } from '../shared/readers/words';
import { unprocessable, badRequest } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import type { GameStartRequest, GameTurnRequest } from './types';
import { readMove } from '../shared/readers/move';
import { findSeat, readNames } from '../shared/readers/players';
import type { Position } from '../shared/readers/position';
import { readRack, requireSupply } from '../shared/readers/racks';
import { findVariant, type GameConfig, type RulingContext } from '../shared/readers/context';

const MAX_OPENING_SCORE = 1_000_000;

export interface OpenGame {
  readonly game: Game;
  readonly terms: GameTerms;
  readonly config: GameConfig;
}

export function openGame(services: Services, text: string): OpenGame {
  try {
    const saved = unpackGame(text);
    const variant = findVariant(services, saved.variant, 'game');
    const preset = PRESETS.find(({ id }) => id === saved.rules);
    if (!preset) throw new NotationError(`it names the unknown rules ${quoted(saved.rules)}`);
    const game = restoreOn(variant, saved);
    return { game, terms: saved, config: { variant, preset, settings: game.settings, notes: [] } };
  } catch (error) {
    if (error instanceof NotationError) throw unprocessable('game', error.message, 'invalid-game');
    throw error;
  }
}

/** The string's own checksum has passed, so a game that does not add up most likely has other tiles by now. */
function restoreOn(variant: Variant, saved: SavedGame): Game {
  try {
    return restoreGame(saved, variant);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    throw new NotationError(
      `${error.message}. If the variant ${variant.id} has been changed since the game began, put its file back as it was`,
    );
  }
}

/** Enough of the lexicon's checksum to tell that it has been replaced. */
export const checksumOf = ({ lexicon }: RulingContext): string | undefined =>
  lexicon?.metadata.sha256.slice(0, 12);

export function requireOneEach(
  list: readonly unknown[],
  names: readonly string[],
  field: string,
): void {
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
  use?: RackUse,
): Tile[][] {
  requireOneEach(racks, names, 'racks');
  return racks.map((rack, seat) => readRack(config, rack, `racks[${seat}]`, use));
}

export function readSetup(
  config: GameConfig,
  { board, cgp }: Position,
  { players, racks: given, scores: givenScores, toMove }: GameStartRequest,
): Setup {
  const { variant, preset, settings } = config;
  const names = readNames(preset, players, (seat) => `players[${seat}]`);
  // A CGP line's racks and scores start with those of the player to move.
  const isFromCgp =
    (!given && cgp.racks?.some(Boolean)) || (!givenScores && cgp.scores?.some(Boolean));
  const first =
    toMove === undefined ? (isFromCgp ? 0 : undefined) : findSeat(names, toMove, 'toMove');
  const bySeat = <T>(items: readonly T[] = []): (T | undefined)[] =>
    names.map((_, seat) => items.at((seat + names.length - (first ?? 0)) % names.length));
  const racks = given
    ? readRacks(config, given, names)
    : bySeat(cgp.racks).map((rack = '') => readRack(config, rack, 'board'));
  const scores = givenScores ?? (cgp.scores && bySeat(cgp.scores).map((score = 0) => score));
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
  if (given.length === 0 && request.secondsSpent !== undefined)
    return { action: { kind: 'wait' }, field: 'secondsSpent' };
  if (given.length !== 1) {
    const fault = given.length === 0 ? 'no action is given' : `${listed(given)} are given together`;
    throw badRequest(
      given.at(1) ?? 'move',
      `${fault}; give one of move, tiles, challenge: {}, accept: true or resign: true, or only secondsSpent`,
    );
  }
  const [field] = given;
  if (field === 'accept' || field === 'resign') return { action: { kind: field }, field };
  if (field === 'challenge') {
    return {
      action: {
        kind: field,
        words: request.challenge?.words?.map((word, index) =>
          spellChallengedWord(context, word, `challenge.words[${index}]`),
        ),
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
