// The page's own words for the service's codes.
import type { NoteCode } from '../rules/note';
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

/** The notes that the service words for programmers. An empty one is not shown. */
const NOTES: Readonly<Record<string, string | undefined>> = {
  'lacking-letters': `The filters need a letter that your letters lack. If it is on the board, put it under “${LABELS.through}”.`,
  'cgp-used': '',
  'cgp-overridden': '',
  'cgp-ignored': '',
  'played-advice': '',
  'on-board-advice': '',
  'extra-words-advice': '',
  'import-advice': '',
} satisfies Partial<Record<NoteCode, string>>;

export const notesOf = ({
  notes,
  noteCodes,
}: {
  notes: readonly string[];
  noteCodes: readonly string[];
}): string[] => notes.map((note, at) => NOTES[noteCodes[at]] ?? note).filter(Boolean);

/** The page has no key to send. */
export const LOCKED_OUT: Readonly<Record<string, string | undefined>> = {
  unauthorized:
    'This page is locked out: the service answers only apps that have a key. Whoever runs it can open it to everyone with the setting TILEJUDGE_ANONYMOUS=allow.',
  'damaged-keys':
    'This page is locked out: the service cannot read its keys, and lets nobody in until whoever runs it has restored them.',
};

export const asSentence = (text: string): string =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? '' : '.');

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
