// Special rules for reading certain fields from a query string or a form.
import { isSeveralWords } from '../../../notation/word';
import { quoted } from '../../../rules/wording';
import { badRequest } from '../errors/problem';

export interface FormRule {
  /** If set, the field is refused in a query string or a form, with this message. */
  readonly refusal?: string;
  /** The field may be repeated, once for each row of a board. */
  readonly mayBeRows?: boolean;
  /** The field is a count, but it may be given with no value, like a flag, which means 1. */
  readonly mayBeFlag?: boolean;
  /** An empty item of the list has a meaning. In other lists it is dropped as a stray comma. */
  readonly keepsEmptyItems?: boolean;
  readonly check?: (text: string) => void;
}

/** An empty move may be meant as a pass, and dropping it would give each later move to the wrong player. */
function refuseEmptyMove(text: string): void {
  if (/[^\s,] *, *, *[^\s,]/.test(text))
    throw badRequest('moves', 'there is nothing between two commas; write - for a pass');
}

/**
 * In JSON each string is clearly one entry, but in a query a space may be meant to separate two
 * words.
 */
function refuseSpacedWords(text: string): void {
  const spaced = text.split(/,|\r?\n/).find(isSeveralWords);
  if (spaced !== undefined)
    throw badRequest(
      'words',
      `${quoted(spaced.trim())} is more than one word; separate words with commas`,
    );
}

export const FORM_RULES: ReadonlyMap<string, FormRule> = new Map<string, FormRule>([
  ['tiles', { refusal: 'a query or a form cannot give it; use move, or send JSON' }],
  ['houseRules', { refusal: 'in a query or a form, house rules are flat, such as challenge=free' }],
  ['board', { mayBeRows: true }],
  ['doubleWord', { mayBeFlag: true }],
  ['tripleWord', { mayBeFlag: true }],
  ['racks', { keepsEmptyItems: true }],
  ['words', { check: refuseSpacedWords }],
  ['moves', { check: refuseEmptyMove }],
]);
