import { overtimeOf, type Overtime } from './clock';
import { MAX_PLAYERS, type Settings } from './settings';
import { describeExcess, findExcess, hasShortRack } from './supply';
import type { Tile } from './tile';
import { faceValue, type Variant } from './variant';
import { counted, listed } from './wording';

export const ENDINGS = ['out', 'scoreless', 'blocked', 'resigned', 'timeout'] as const;

export type Ending = (typeof ENDINGS)[number];

/** Whether the tiles left on the racks change the scores. They do not if the game was cut short. */
export const countsRacks = (ending: string): boolean =>
  ending !== 'resigned' && ending !== 'timeout';

/** A player's score, tiles and clock at the moment when the game ends. */
export interface PlayerAtEnd {
  readonly name: string;
  readonly score: number;
  readonly rack: readonly Tile[];
  readonly secondsUsed?: number;
  readonly correction?: number;
  /** For a player who left the game early, the number of players who had already left. */
  readonly leftAfter?: number;
}

export interface Standing extends Overtime {
  readonly name: string;
  readonly scoreBefore: number;
  readonly rack: readonly Tile[];
  readonly rackPoints: number;
  readonly rackAdjustment: number;
  readonly correction: number;
  readonly score: number;
  readonly rank: number;
}

export interface FinalTally {
  readonly ending: Ending;
  readonly players: readonly Standing[];
  readonly winners: readonly string[];
  readonly tieBroken: boolean;
  readonly clockMinutes: number;
}

/** Why a claimed ending is impossible, and which part of the claim is at fault. */
export interface EndingFault {
  readonly about: 'players' | 'ending' | 'bag';
  readonly message: string;
}

const isOut = ({ rack, leftAfter }: PlayerAtEnd): boolean =>
  rack.length === 0 && leftAfter === undefined;

/**
 * The value by which a player who left or forfeited is ranked. It is below any real score, and
 * higher for a player who stayed longer.
 */
const meritOfLoser = (leftAfter = MAX_PLAYERS): number => Number.MIN_SAFE_INTEGER + leftAfter;

export const hasForfeit = (settings: Settings, players: readonly PlayerAtEnd[]): boolean =>
  players.some(({ secondsUsed }) => overtimeOf(settings, secondsUsed).forfeited);

export function likelyEnding(settings: Settings, players: readonly PlayerAtEnd[]): Ending {
  if (players.filter(isOut).length !== 1 && hasForfeit(settings, players)) return 'timeout';
  return players.some(isOut) ? 'out' : 'scoreless';
}

export function findEndingFault(
  variant: Variant,
  settings: Settings,
  players: readonly PlayerAtEnd[],
  ending: Ending,
  bagCount = 0,
): EndingFault | undefined {
  if (ending === 'timeout') {
    const message =
      'Nobody forfeited on time. That needs maxOvertimeMinutes, and a player whose secondsUsed is past it.';
    return hasForfeit(settings, players) ? undefined : { about: 'ending', message };
  }
  const out = players.filter(isOut).map(({ name }) => name);
  const held = players.flatMap(({ rack }) => rack);
  const excess = findExcess(variant, held).at(0);
  if (out.length > 1) {
    const message = `${listed(out)} have empty racks, but the game ends when the first player goes out.`;
    return { about: 'players', message };
  }
  if (excess)
    return { about: 'players', message: `The racks hold ${describeExcess(variant, excess)}.` };
  if (ending === 'out' && out.length === 0) {
    return {
      about: 'ending',
      message: 'Nobody went out: no rack is empty. Give the finisher an empty rack.',
    };
  }
  if (ending !== 'out' && out.length > 0) {
    return {
      about: 'ending',
      message: `${out[0]} has an empty rack, so the ending is out, not ${ending}.`,
    };
  }
  if (ending !== 'scoreless' && bagCount > 0) {
    return {
      about: 'bag',
      message: `The ending ${ending} needs an empty bag; it holds ${counted(bagCount, 'tile')}.`,
    };
  }
  if (held.length + bagCount > variant.tileSet.length) {
    const message = `The racks and the bag hold ${held.length + bagCount} tiles; the set has ${variant.tileSet.length}.`;
    return { about: 'bag', message };
  }
  if (hasShortRack(variant, players, bagCount)) {
    const message = `Every rack has ${variant.rackSize} tiles while the bag has any, and one here has fewer. Give the whole racks, or leave out bag.`;
    return { about: 'players', message };
  }
  return undefined;
}

/**
 * The change to each player's score for the tiles left on the racks. `rackPoints` is in seating
 * order, and `finisher` is the seat of the player who went out, if anyone did.
 */
export function rackAdjustments(
  rackPoints: readonly number[],
  finisher: number | undefined,
  goingOut: Settings['goingOut'],
): number[] {
  const total = rackPoints.reduce((sum, points) => sum + points, 0);
  const doubled = finisher !== undefined && goingOut === 'double';
  return rackPoints.map((points, seat) => {
    if (seat === finisher) return doubled ? 2 * total : total;
    return doubled ? 0 : 0 - points;
  });
}

/** In a game of two, how much the tiles left on the racks add to the first player's lead. */
export function leadFromRacks(
  rackPoints: readonly number[],
  finisher: number | undefined,
  { goingOut }: Pick<Settings, 'goingOut'>,
): number {
  const [own, other] = rackAdjustments(rackPoints, finisher, goingOut);
  return own - other;
}

/** Like `leadFromRacks`, but from the two final racks. A player with an empty rack went out. */
export function leadAtEnd(
  variant: Variant,
  settings: Pick<Settings, 'goingOut'>,
  racks: readonly (readonly Tile[])[],
): number {
  const finisher = racks.findIndex(({ length }) => length === 0);
  const points = racks.map((rack) => faceValue(variant, rack));
  return leadFromRacks(points, finisher < 0 ? undefined : finisher, settings);
}

export function tally(
  variant: Variant,
  settings: Settings,
  players: readonly PlayerAtEnd[],
  ending: Ending,
): FinalTally {
  const rackPoints = players.map(({ rack }) =>
    countsRacks(ending) ? faceValue(variant, rack) : 0,
  );
  const finisher = ending === 'out' ? players.findIndex(isOut) : undefined;
  const adjustments = rackAdjustments(rackPoints, finisher, settings.goingOut);
  const totals = players.map(({ name, score, rack, secondsUsed, correction = 0 }, seat) => {
    const { minutesOver, timePenalty, forfeited } = overtimeOf(settings, secondsUsed);
    return {
      name,
      scoreBefore: score,
      rack: countsRacks(ending) ? rack : [],
      rackPoints: rackPoints[seat],
      rackAdjustment: adjustments[seat],
      minutesOver,
      timePenalty,
      forfeited,
      correction,
      score: score + adjustments[seat] + timePenalty + correction,
    };
  });

  const hasLost = totals.map(
    ({ forfeited }, seat) => forfeited || players[seat].leftAfter !== undefined,
  );
  // If everyone forfeits, the scores decide.
  const merits = totals.map(({ score }, seat) =>
    hasLost[seat] && !hasLost.every(Boolean) ? meritOfLoser(players[seat].leftAfter) : score,
  );
  const best = Math.max(...merits);
  const tied = totals.filter((_, seat) => merits[seat] === best);
  const beforeRacks = ({ score, rackAdjustment }: (typeof totals)[number]): number =>
    score - rackAdjustment;
  const lead = Math.max(...tied.map(beforeRacks));
  const winners = settings.tieBreak ? tied.filter((player) => beforeRacks(player) === lead) : tied;
  const rankOf = (seat: number): number =>
    winners.includes(totals[seat])
      ? 1
      : 1 +
        totals.filter((other, at) => winners.includes(other) || merits[at] > merits[seat]).length;

  return {
    ending,
    players: totals.map((total, seat) => ({ ...total, rank: rankOf(seat) })),
    winners: winners.map(({ name }) => name),
    tieBroken: winners.length < tied.length,
    clockMinutes: settings.clockMinutes,
  };
}
