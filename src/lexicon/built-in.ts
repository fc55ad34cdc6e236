// The lexicons that come with the package, and which of them an operator's file may replace.
import path from 'node:path';
import { BUILT_IN_DATA, lexiconFolder } from '../paths';
import type { Family } from './editions';

export const BUILT_IN_FOLDER = lexiconFolder(BUILT_IN_DATA);

/** The order here is the order in which the lexicons are listed to callers. */
export const BUILT_IN_IDS: readonly string[] = ['sowpods', 'twl', 'csw07', 'twl06'];

/** Maps each old edition, whose words never change, to the list that replaced it. */
export const SUPERSEDED_BY: ReadonlyMap<string, Family> = new Map([
  ['csw07', 'sowpods'],
  ['twl06', 'twl'],
]);

/**
 * The built-in lexicons that an operator's file may replace. `csw07` is among them because an
 * operator could import a list with that id before it was built in.
 */
export const REPLACEABLE_IDS: readonly string[] = ['sowpods', 'twl', 'csw07'];

export const isBuiltIn = ({ file }: { readonly file: string }): boolean =>
  path.dirname(file) === BUILT_IN_FOLDER;

export const supersededBy = (lexicon: {
  readonly id: string;
  readonly file: string;
}): Family | undefined => (isBuiltIn(lexicon) ? SUPERSEDED_BY.get(lexicon.id) : undefined);
