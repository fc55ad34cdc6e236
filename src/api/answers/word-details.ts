import { findHooks, findOneEditAway } from '../../lexicon/neighbours';
import { planWordSearch } from '../../lexicon/word-query';
import { searchWords } from '../../lexicon/word-search';
import { splitSymbols } from '../../notation/text';
import { MAX_SIDE } from '../../rules/square';
import type { Table } from '../input/table';
import type { Services } from '../services';
import type { WordDetails } from '../types/words';
import { lookUpWord } from './words';

export function describeWord(services: Services, table: Table, typed: string): WordDetails {
  const { lexicon, dictionary, variant } = table;
  const ruling = lookUpWord(services, table, typed);
  const { word, valid } = ruling;
  const symbols = splitSymbols(word);
  const inReach = symbols.length <= MAX_SIDE + 1;
  const hooks = inReach ? findHooks(dictionary, variant.alphabet, word) : { front: [], back: [] };
  const definitions = lexicon.senses(word);
  return {
    ...ruling,
    definitions,
    definitionSource: definitions.length > 0 ? lexicon.metadata.definitionSource : undefined,
    anagrams: inReach ? findAnagrams(table, word) : [],
    frontHooks: hooks.front,
    backHooks: hooks.back,
    suggestions: valid
      ? undefined
      : inReach
        ? findOneEditAway(dictionary, variant.alphabet, symbols)
        : [],
  };
}

function findAnagrams({ lexicon, variant, settings }: Table, word: string): string[] {
  const letters = variant.alphabet.readSpelled(word);
  if (!letters) return [];
  const query = { letters, useAll: true, sort: 'alpha', offset: 0, limit: Infinity } as const;
  const { words } = searchWords(planWordSearch(lexicon, variant, settings, query));
  return words.map((found) => found.word).filter((other) => other !== word);
}
