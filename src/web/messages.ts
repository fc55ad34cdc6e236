// The service writes for programmers. These are its messages as a player should read them.
import type { Field } from './state';

export const LABELS = {
  through: 'Through board letters',
  pattern: 'Pattern',
  startsWith: 'Starts with',
  endsWith: 'Ends with',
  contains: 'Contains',
  includes: 'Has these letters',
  excludes: 'Lacks these letters',
  minLength: 'Shortest',
  maxLength: 'Longest',
} as const satisfies Partial<Record<Field, string>>;

const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/,? or set lowercase to [^.]*/g, ''],
  [/; send the file with curl[^]*/, ''],
  [
    /it is not a GCG record, since[^.]*/,
    'this file is not a game record (GCG): it has no players and no turns',
  ],
  [/secondsUsed was ignored/, 'the times were ignored'],
  [
    /^secondsUsed is in seconds[^]*/,
    'Check the times: they are read as minutes and seconds, such as 26:05.',
  ],
  [/the ending was taken to be scoreless/, 'each player loses the value of their own tiles'],
  [
    /^.* needs? (\S+), which letters lacks[^]*/,
    'The filters need $1, which your letters lack. If that is on the board, put it under “Through board letters”.',
  ],
  [/Choose one with lexicon=ID[^]*/, 'Choose another word list above.'],
  [/\blexicon(s?)\b(?!=)/g, 'word list$1'],
];

/** A sentence with any of these is advice on calling the API. */
const FOR_PROGRAMMERS =
  /\blowercase\b|\b(?:onBoard|extraWords|maxOvertimeMinutes|CGP|curl|JSON)\b|\w=\w|\/v1\/|tilejudge /;

/** Empty if nothing in it is for a player. */
export function forPlayer(message: string): string {
  const reworded = REWORDINGS.reduce(
    (text, [pattern, words]) => text.replace(pattern, words),
    message,
  ).replace(
    /\b(?:startsWith|endsWith|minLength|maxLength)\b/g,
    (name) => `“${LABELS[name as keyof typeof LABELS]}”`,
  );
  const kept = reworded
    .replace(/\. (?=[A-Z"“])/g, '.\n')
    .split('\n')
    .filter((sentence) => !FOR_PROGRAMMERS.test(sentence))
    .join(' ');
  return kept && kept[0].toUpperCase() + kept.slice(1) + (/[.?]$/.test(kept) ? '' : '.');
}

export const WHY_NOT_A_WORD: Readonly<Record<string, string | undefined>> = {
  'not-in-lexicon': 'It is not in this list.',
  'too-short': 'A word needs at least two letters.',
  'too-long': 'It is too long for the board.',
  hyphen: 'A word with a hyphen cannot be played.',
  apostrophe: 'A word with an apostrophe cannot be played.',
  'not-letters': 'The tiles cannot spell it.',
};

export const RULE_NAMES: Readonly<Record<string, string | undefined>> = {
  standard: 'Standard rules',
  casual: 'Casual: no clock',
  naspa: 'NASPA tournament',
  wespa: 'WESPA tournament',
};
