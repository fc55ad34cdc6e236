import {
  findImpossibility,
  likelyEnding,
  tally,
  type Ending,
  type FinalTally,
  type Finisher,
} from '../../rules/endgame';
import type { Variant } from '../../rules/variant';
import { readNames } from '../input/players';
import { readRack } from '../input/position';
import { readEquipmentAlone, type Equipment } from '../input/table';
import { impossible } from '../problem';
import type { Services } from '../services';
import type { Tally, TallyRequest } from '../types/endgame';

export function answerTally(services: Services, request: TallyRequest): Tally {
  const equipment = readEquipmentAlone(services, request);
  const { variant, preset, settings, notes } = equipment;
  const given = request.players.map(({ name }, seat) => name ?? `Player ${seat + 1}`);
  const names = readNames(preset, given, (seat) => `players[${seat}].name`);
  const players = request.players.map((player, seat) => ({
    ...player,
    name: names[seat],
    rack: readRack(variant, player.rack, `players[${seat}].rack`),
  }));
  const result = settle(equipment, players, request.ending, request.bag);
  if (settings.clockMinutes === 0 && players.some(({ secondsUsed }) => secondsUsed !== undefined)) {
    notes.push('These rules have no clock, so secondsUsed was ignored.');
  }
  if (request.bag && players.some(({ rack }) => rack.length < variant.rackSize)) {
    notes.push(
      'Racks are full while the bag has tiles, and one here is not. The racks were counted as given.',
    );
  }
  return presentTally(variant, result, notes);
}

/** Tallies an ending that a caller claims, or says why it cannot be. */
export function settle(
  { variant, settings, notes }: Equipment,
  players: readonly Finisher[],
  claimed?: Ending,
  bagCount?: number,
  field?: string,
): FinalTally {
  const ending = claimed ?? likelyEnding(players);
  const fault = findImpossibility(variant, players, ending, bagCount);
  if (fault) throw impossible(field ?? fault.about, fault.message, 'impossible-ending');
  if (!claimed && ending === 'scoreless')
    notes.push('No rack is empty, so the ending was taken to be scoreless.');
  return tally(variant, settings, players, ending);
}

export function presentTally(
  { alphabet }: Variant,
  result: FinalTally,
  notes: string[] = [],
): Tally {
  return {
    ending: result.ending,
    players: result.players.map((player) => ({ ...player, rack: alphabet.write(player.rack) })),
    winners: [...result.winners],
    tieBroken: result.tieBroken,
    notes,
  };
}
