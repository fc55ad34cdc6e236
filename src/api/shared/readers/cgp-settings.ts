// The house rules that a CGP line sets, where the request does not.
import type { CgpLine } from '../../../notation/cgp';
import { HOUSE_RULES } from '../../../rules/house-rules';
import type { Note } from '../../../rules/note';
import type { ChallengeRule } from '../../../rules/settings';
import { quoted } from '../../../rules/wording';
import type { ConfigFields, GameConfig } from './context';
import { badRequest, unprocessable } from '../errors/problem';
import type { ConfigBody, HouseRules } from '../types/common';

/** In CGP, as among tournament players, a single challenge is free. */
const CHALLENGE_RULES = new Map<string, ChallengeRule>([
  ['void', 'void'],
  ['single', 'free'],
  ['double', 'lose-turn'],
  ['5pt', 'five-point'],
  ['five_point', 'five-point'],
  ['10pt', 'ten-point'],
  ['ten_point', 'ten-point'],
]);

/** Says whether the CGP line's value was used, or the one that the request gives. */
export const cgpNote = (field: string, given: unknown): Note => ({
  code: given === undefined ? 'cgp-used' : 'cgp-overridden',
  field,
});

export function withCgpSettings(
  config: GameConfig,
  cgp: CgpLine,
  fields: ConfigFields,
): GameConfig {
  if (cgp.bingoBonus === undefined && cgp.challenge === undefined) return config;
  const house = (fields as ConfigBody).houseRules ?? (fields as HouseRules);
  const take = <T>(
    field: string,
    text: string | undefined,
    given: unknown,
    read: (text: string) => T,
  ): T | undefined => {
    if (text === undefined) return undefined;
    config.notes.push(cgpNote(field, given));
    return given === undefined ? read(text) : undefined;
  };
  const { bingoBonus = config.settings.bingoBonus, challenge = config.settings.challenge } = {
    bingoBonus: take('bingo bonus', cgp.bingoBonus, house.bingoBonus, readBonus),
    challenge: take('challenge rule', cgp.challenge, house.challenge ?? fields.rules, readRule),
  };
  return { ...config, settings: { ...config.settings, bingoBonus, challenge } };
}

function readBonus(text: string): number {
  const { maximum } = HOUSE_RULES.bingoBonus;
  if (/^\d{1,4}$/.test(text) && Number(text) <= maximum) return Number(text);
  throw badRequest(
    'board',
    `its bb is ${quoted(text)}; a bingo bonus is a whole number from 0 to ${maximum}`,
  );
}

function readRule(text: string): ChallengeRule {
  const rule = CHALLENGE_RULES.get(text.toLowerCase());
  if (rule) return rule;
  throw unprocessable(
    'board',
    `its cr is ${quoted(text)}, which is not void, single, double, 5pt or 10pt; give challenge to choose one`,
  );
}
