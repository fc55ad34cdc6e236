import type { RackUse } from '../../notation/typed-rack';
import type { Setup } from '../../rules/game/start';
import type { Tile } from '../../rules/tile';
import { counted } from '../../rules/wording';
import { unprocessable, badRequest } from '../shared/errors/problem';
import type { GameConfig } from '../shared/readers/context';
import { findSeat, readNames } from '../shared/readers/players';
import type { Position } from '../shared/readers/position';
import { readRack, requireSupply } from '../shared/readers/racks';
import type { GameStartRequest } from './types';

const MAX_OPENING_SCORE = 1_000_000;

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
  // A CGP line lists racks and scores starting with the player to move. If they are used, the
  // players cannot draw for the first turn, so by default the first player named moves first.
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
  if (scores) checkOpeningScores(scores, names);
  return { names, settings, board, racks, scores, first };
}

export function checkOpeningScores(scores: readonly number[], names: readonly string[]): void {
  requireOneEach(scores, names, 'scores');
  const wild = scores.findIndex((score) => Math.abs(score) > MAX_OPENING_SCORE);
  if (wild >= 0)
    throw badRequest(
      `scores[${wild}]`,
      `it must be a whole number from -${MAX_OPENING_SCORE} to ${MAX_OPENING_SCORE}`,
    );
}
