import { offensiveWordsOf, type OffensiveWords } from '../../../lexicon/offensive';
import type { RulingContext } from './context';
import type { Services } from '../services';
import type { OffensiveWordsField } from '../types/common';

/** Those of the lexicon's language or, with no lexicon, of the tiles'. */
export const offensiveWordsIn = ({ lexicon, variant }: RulingContext): OffensiveWords =>
  lexicon?.offensiveWords ?? offensiveWordsOf(variant);

/** Unless the caller says otherwise, a word that the service itself picks is never offensive. */
export const hidesOffensive = (
  { defaults }: Services,
  { offensiveWords }: OffensiveWordsField,
  isPickedByService = false,
): boolean => (offensiveWords ?? (isPickedByService ? 'hide' : defaults.offensiveWords)) === 'hide';
