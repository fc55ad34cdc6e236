import type { Note } from '../../../rules/note';
import { describeAlphabet } from '../../../notation/letter';
import { readTypedWord } from '../../../notation/word';
import { MIN_WORD_LENGTH } from '../../../rules/dictionary';
import { HOUSE_RULE_NAMES } from '../../../rules/house-rules';
import type { ChallengeRule, Preset, Settings } from '../../../rules/settings';
import { MAX_SIDE } from '../../../rules/square';
import type { Variant } from '../../../rules/variant';
import { quoted } from '../../../rules/wording';
import { unprocessable, badRequest } from '../errors/problem';
import type { HouseRules } from '../types/common';

/** `prefix` is the path to the house rules in the request, for the field names in errors. */
export function applyHouseRules(
  { settings }: Preset,
  variant: Variant,
  house: HouseRules,
  prefix: string,
  notes: Note[],
): Settings {
  const extraWords = readWords(variant, house.extraWords, `${prefix}extraWords`, notes);
  const bannedWords = readWords(variant, house.bannedWords, `${prefix}bannedWords`, notes);
  const both = bannedWords.find((word) => extraWords.includes(word));
  if (both)
    throw unprocessable(
      `${prefix}bannedWords`,
      `${both} is in extraWords too; list it in only one`,
    );
  const { exchangeMinimum, bingoBonus } = variant;
  // This uses `Object.assign` because V8 is many times slower to add properties to an object that a
  // spread has made.
  const all: HouseRules = Object.assign({}, settings, { exchangeMinimum, bingoBonus });
  for (const name of HOUSE_RULE_NAMES)
    if (house[name] !== undefined) Object.assign(all, { [name]: house[name] });
  const challenge = readChallengeRule(house.challenge, notes) ?? settings.challenge;
  return Object.assign(all, { challenge, extraWords, bannedWords }) as Settings;
}

function readChallengeRule(
  rule: HouseRules['challenge'],
  notes: Note[],
): ChallengeRule | undefined {
  if (rule === 'single') notes.push({ code: 'challenge-single' });
  return rule === 'single' || rule === 'double' ? 'lose-turn' : rule;
}

function readWords(
  { alphabet }: Variant,
  words: readonly string[] | undefined,
  field: string,
  notes: Note[],
): string[] {
  if (!words) return [];
  const spelled = words.map((word, index) => {
    const letters = alphabet.split(readTypedWord(word, notes));
    if (letters && letters.length >= MIN_WORD_LENGTH && letters.length <= MAX_SIDE)
      return alphabet.spell(letters);
    throw badRequest(
      `${field}[${index}]`,
      `${quoted(word)} cannot be played; a word is ${MIN_WORD_LENGTH} to ${MAX_SIDE} of the letters ${describeAlphabet(alphabet)}`,
    );
  });
  return [...new Set(spelled)];
}
