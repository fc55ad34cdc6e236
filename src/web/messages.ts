// The text that the page shows to players for the API's codes and field names.
import type { NoteCode } from '../rules/note';
import type { Problem } from './api';
import type { Field } from './state';
import { plain } from './tiles';

export const LABELS = {
  through: 'Board letters',
  pattern: 'Pattern',
  startsWith: 'Starts with',
  endsWith: 'Ends with',
  contains: 'Contains',
  includes: 'Has letters',
  excludes: 'Lacks letters',
  minLength: 'Shortest',
  maxLength: 'Longest',
  vowels: 'Vowels',
  distinctLetters: 'Different letters',
  doubled: 'A double letter',
  baseForms: 'No plurals or verb forms',
} as const satisfies Partial<Record<Field, string>>;

/**
 * Replacements for the notes that the service writes for programmers. An empty string hides the
 * note.
 */
const NOTES: Readonly<Record<string, string | undefined>> = {
  'lacking-letters': `The filters need a letter that your letters lack. If it is on the board, put it under “${LABELS.through}”.`,
  'cgp-used': '',
  'cgp-overridden': '',
  'cgp-ignored': '',
  'played-advice': '',
  'on-board-advice': '',
  'extra-words-advice': '',
  'import-advice': '',
  'variant-by-letters': '',
  'record-faults': '',
  'play-touches-nothing': '',
  'no-frequencies':
    'This word list does not say which words are common, so they are in alphabetical order.',
  'no-leave-weights': 'The worth of these tiles is not known, so plays are ranked by their score.',
  'rough-chances': 'These tiles are not a standard set, so the chances are rough.',
  'lexicon-foreign':
    'No word was judged, because the word list is not in the language of the record.',
  'lexicon-unfit': 'No word was judged, because these tiles cannot spell the words of that list.',
  'endgame-unproved':
    'There was no time to prove the whole endgame, so its first turns are estimates.',
} satisfies Partial<Record<NoteCode, string>>;

/** These notes tell a player how to type a tile, so the brackets in `[CH]` are not removed. */
const ABOUT_TYPING: readonly string[] = [
  'long-tile-joined',
  'long-tile-split',
  'needs-blank',
  'would-fit',
  'stray-dot',
] satisfies NoteCode[];

/** These notes name the word list by its id, which the page replaces with the list's name. */
const WITH_LIST_ID: readonly string[] = [
  'later-edition',
  'own-list-differs',
  'undefined-words-kept',
  'cgp-lexicon-missing',
  'record-lexicon-missing',
  'record-lexicon-foreign',
] satisfies NoteCode[];

/** A word list's name without the edition in parentheses, such as `SOWPODS`. */
export const shortName = (lexiconName: string): string => lexiconName.replace(/ \(.*/, '');

export function notesOf({
  notes,
  noteCodes,
  lexicon,
  lexiconName = '',
}: {
  notes: readonly string[];
  noteCodes: readonly string[];
  lexicon?: string;
  lexiconName?: string;
}): string[] {
  const named = (word: string): string => (word === lexicon ? shortName(lexiconName) : word);
  const reworded = (code: string, note: string): string => {
    if (ABOUT_TYPING.includes(code)) return note;
    return plain(WITH_LIST_ID.includes(code) ? note.replace(/"[^"]*"|[\w-]+/g, named) : note);
  };
  return noteCodes.map((code, at) => NOTES[code] ?? reworded(code, notes[at])).filter(Boolean);
}

/**
 * Replacements for the error messages that a player cannot act on, because the messages ask for an
 * API key, an id or a command.
 */
const PROBLEMS: Readonly<Record<string, string | undefined>> = {
  unauthorized:
    'This page is locked out: the service answers only apps that have a key. Whoever runs it can open it to everyone with the setting TILEJUDGE_ANONYMOUS=allow.',
  'damaged-keys':
    'This page is locked out: the service cannot read its keys, and lets nobody in until whoever runs it has restored them.',
  'unknown-variant': 'That board and its tiles are not installed here. Choose others.',
  'alphabet-mismatch': 'These tiles cannot spell the words of that list. Choose another word list.',
  'language-mismatch': 'That word list is in another language than these tiles. Choose another.',
  'lexicon-needed': 'This needs a word list, and none is installed for these tiles.',
  'too-large': 'That is more than the service can take.',
};

export const asSentence = (text: string): string =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? '' : '.');

/**
 * An error as text for the player. Brackets around tiles are kept, because the message may be
 * telling the player what to type.
 */
export const describeProblem = ({ code, errors, detail }: Problem): string =>
  PROBLEMS[code] ??
  [...new Set(errors.length > 0 ? errors.map((error) => error.summary ?? error.detail) : [detail])]
    .map(asSentence)
    .join(' ');

/** A move as the page shows it, such as `8H CHORRO`, `Exchange QV` or `Pass`. */
export const nameMove = (move: string): string =>
  move === '-' ? 'Pass' : plain(move.replace(/^-/, 'Exchange '));

/** Only a certainty is written as 0% or 100%. */
export function percent(chance: number, decimals = 0): string {
  const least = 10 ** -decimals;
  if (chance > 0 && 100 * chance < least) return `under ${least}%`;
  if (chance < 1 && 100 * chance > 100 - least) return `over ${100 - least}%`;
  return `${(100 * chance).toFixed(chance % 1 === 0 ? 0 : decimals)}%`;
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

/** Labels for the lines of a game record that are not moves. */
export const LINE_NAMES: Readonly<Record<string, string | undefined>> = {
  withdrawal: 'play taken back',
  challenge: 'points from a challenge',
  'going-out': "the other racks' tiles",
  'rack-penalty': 'tiles left',
  time: 'over time',
};
