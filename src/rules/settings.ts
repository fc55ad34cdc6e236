import type { HouseWords } from './dictionary';
import { HOUSE_RULES, USUAL_RULES, type HouseRuleValues, type UsualRuleName } from './house-rules';

/** A request may also say `single` or `double`, which are other names for `lose-turn`. */
export type ChallengeRule = Exclude<HouseRuleValues['challenge'], 'single' | 'double' | undefined>;

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;

/**
 * A preset's settings. A preset sets every house rule that has a default of its own, and may set
 * others.
 */
export type PresetSettings = Readonly<
  Omit<HouseRuleValues, 'challenge' | keyof HouseWords> &
    Required<Pick<HouseRuleValues, Exclude<UsualRuleName, 'challenge'>>> & {
      challenge: ChallengeRule;
    }
>;

/** The rules of one game: a preset, with the variant's own rules and the house rules applied. */
export type Settings = PresetSettings &
  HouseWords &
  Readonly<Required<Pick<HouseRuleValues, 'bingoBonus' | 'exchangeMinimum'>>>;

export interface Preset {
  readonly id: string;
  readonly description: string;
  /** The default word list of a tournament preset. The other presets use the service's default. */
  readonly lexicon?: 'sowpods' | 'twl';
  readonly maxPlayers: number;
  /** The players' association whose rule book the preset partly follows. */
  readonly association?: string;
  readonly settings: PresetSettings;
}

const STANDARD: PresetSettings = USUAL_RULES;

const TOURNAMENT: PresetSettings = {
  ...STANDARD,
  goingOut: 'double',
  tieBreak: false,
  maxOvertimeMinutes: 10,
};

/** The value of `maxOvertimeMinutes` that lifts a preset's limit on overtime. */
export const NO_FORFEIT = HOUSE_RULES.maxOvertimeMinutes.maximum;

/** The first preset is the default. */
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

/**
 * The limit that the bag sets on the size of an exchange, or 0 if no exchange is allowed. The new
 * tiles are drawn first, so a player can never exchange more tiles than the bag holds.
 */
export const exchangeLimit = (
  { exchangeMinimum }: Pick<Settings, 'exchangeMinimum'>,
  bagCount: number,
): number => (bagCount < exchangeMinimum ? 0 : bagCount);
