import { defineJob } from '../shared/job';
import { readContext, requireLexicon } from '../shared/readers/context';
import type { ConfigQuery } from '../shared/types/common';
import { wordDetailsCost, wordSearchCost } from './cost';
import { describeWord } from './details';
import { findWords } from './find';
import { ruleOnWord, ruleOnWords } from './look-up';
import { scoreBareWord } from './score';
import type { BareWordScore, BareWordScoreQuery } from './score-types';
import {
  wordChecksText,
  wordDetailsText,
  wordMatchesText,
  wordRulingText,
  wordScoreText,
} from './text';
import type {
  WordChecks,
  WordChecksRequest,
  WordDetails,
  WordDetailsQuery,
  WordMatches,
  WordRuling,
  WordSearchQuery,
} from './types';

export const lookUpWordJob = defineJob({
  name: 'lookUpWord',
  text: wordRulingText,
  run(services, { word, query }: { word: string; query: ConfigQuery }): WordRuling {
    return ruleOnWord(services, readContext(services, query), word);
  },
});

export const describeWordJob = defineJob({
  name: 'describeWord',
  cost: wordDetailsCost,
  text: wordDetailsText,
  run(services, { word, query }: { word: string; query: WordDetailsQuery }): WordDetails {
    return describeWord(services, requireLexicon(readContext(services, query)), word, query);
  },
});

export const scoreWordJob = defineJob({
  name: 'scoreWord',
  text: wordScoreText,
  run(services, { word, query }: { word: string; query: BareWordScoreQuery }): BareWordScore {
    return scoreBareWord(services, readContext(services, query), word, query);
  },
});

export const findWordsJob = defineJob({
  name: 'findWords',
  cost: wordSearchCost,
  text: wordMatchesText,
  isSearch: true,
  isCacheable: ({ sort, seed }) => sort !== 'random' || seed !== undefined,
  run(services, query: WordSearchQuery): WordMatches {
    return findWords(services, requireLexicon(readContext(services, query)), query);
  },
});

export const checkWordsJob = defineJob({
  name: 'checkWords',
  text: wordChecksText,
  run(services, body: WordChecksRequest): WordChecks {
    return ruleOnWords(services, readContext(services, body), body.words);
  },
});
