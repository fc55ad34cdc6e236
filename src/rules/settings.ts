import type { HouseWords } from './dictionary';

export const CHALLENGE_RULES = ['lose-turn', 'free', 'five-point', 'ten-point', 'void'] as const;
export const CHALLENGE_POINTS = ['per-word', 'per-play', 'from-challenger'] as const;
export const GOING_OUT = ['transfer', 'double'] as const;

export type ChallengeRule = (typeof CHALLENGE_RULES)[number];

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;

/** What a preset fixes. */
export interface PresetSettings {
  readonly challenge: ChallengeRule;
  readonly challengePoints: (typeof CHALLENGE_POINTS)[number];
  readonly goingOut: (typeof GOING_OUT)[number];
  readonly tieBreak: boolean;
  readonly scorelessTurns: number;
  /** 0 for no clock. */
  readonly clockMinutes: number;
  readonly overtimePenalty: number;
  /** A player who runs over by more forfeits. Left out, nobody does. */
  readonly maxOvertimeMinutes?: number;
}

/** A preset with the variant's own rules and the house rules applied. */
export interface Settings extends PresetSettings, HouseWords {
  readonly bingoBonus: number;
  /** The fewest tiles that the bag must hold for an exchange. */
  readonly exchangeMinimum: number;
}

export interface Preset {
  readonly id: string;
  readonly description: string;
  /** An association's list. The other presets take the service's default. */
  readonly lexicon?: 'sowpods' | 'twl';
  readonly maxPlayers: number;
  /** The body whose rule book it follows in part. */
  readonly association?: string;
  readonly settings: PresetSettings;
}

const STANDARD: PresetSettings = {
  challenge: 'lose-turn',
  challengePoints: 'per-word',
  goingOut: 'transfer',
  tieBreak: true,
  scorelessTurns: 6,
  clockMinutes: 25,
  overtimePenalty: 10,
};

const TOURNAMENT: PresetSettings = {
  ...STANDARD,
  goingOut: 'double',
  tieBreak: false,
  maxOvertimeMinutes: 10,
};

/** As `maxOvertimeMinutes`, it lifts a preset's limit. */
export const NO_FORFEIT = 100_000;

/** The first is the default. */
export const PRESETS: readonly Preset[] = [
  {
    id: 'standard',
    description:
      'A failed challenge costs a turn, racks move to the finisher, and the earlier leader wins a tie.',
    maxPlayers: MAX_PLAYERS,
    settings: STANDARD,
  },
  {
    id: 'casual',
    description: 'As standard, but a failed challenge costs nothing and there is no clock.',
    maxPlayers: MAX_PLAYERS,
    settings: { ...STANDARD, challenge: 'free', clockMinutes: 0 },
  },
  {
    id: 'naspa',
    description:
      "Challenges, going out, ties and clocks as NASPA plays them; not the association's whole rule book.",
    association: 'NASPA',
    lexicon: 'twl',
    maxPlayers: 2,
    settings: TOURNAMENT,
  },
  {
    id: 'wespa',
    description:
      "Challenges, going out, ties and clocks as WESPA plays them; not the association's whole rule book.",
    association: 'WESPA',
    lexicon: 'sowpods',
    maxPlayers: 2,
    settings: { ...TOURNAMENT, challenge: 'five-point' },
  },
];

/** The most tiles that a player may exchange. The new ones are drawn first, so never more than the bag holds. */
export const exchangeLimit = (
  { exchangeMinimum }: Pick<Settings, 'exchangeMinimum'>,
  bagCount: number,
): number => (bagCount < exchangeMinimum ? 0 : bagCount);
