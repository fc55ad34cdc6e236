import type { Note } from '../../../rules/note';
import { describeAlphabet } from '../../../notation/letter';
import { readTypedWord } from '../../../notation/word';
import { MIN_WORD_LENGTH } from '../../../rules/dictionary';
import type { ChallengeRule, Preset, Settings } from '../../../rules/settings';
import { MAX_SIDE } from '../../../rules/square';
import type { Variant } from '../../../rules/variant';
import { quoted } from '../../../rules/wording';
import { unprocessable, badRequest } from '../errors/problem';
import type { HouseRules } from '../types/common';

/** `prefix` is the path to the house rules in the request. */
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
  return {
    challenge: readChallengeRule(house.challenge, notes) ?? settings.challenge,
    challengePoints: house.challengePoints ?? settings.challengePoints,
    goingOut: house.goingOut ?? settings.goingOut,
    tieBreak: house.tieBreak ?? settings.tieBreak,
    scorelessTurns: house.scorelessTurns ?? settings.scorelessTurns,
    exchangeMinimum: house.exchangeMinimum ?? variant.exchangeMinimum,
    bingoBonus: house.bingoBonus ?? variant.bingoBonus,
    clockMinutes: house.clockMinutes ?? settings.clockMinutes,
    overtimePenalty: house.overtimePenalty ?? settings.overtimePenalty,
    maxOvertimeMinutes: house.maxOvertimeMinutes ?? settings.maxOvertimeMinutes,
    extraWords,
    bannedWords,
  };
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
