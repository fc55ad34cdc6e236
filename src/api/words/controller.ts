import { Body, Get, Path, Post, Queries, Route, Security, Tags } from '@tsoa/runtime';
import { Cost, Search, TextForm, UncachedIf } from '../http/decorators';
import { readContext, requireLexicon } from '../shared/readers/context';
import { ServiceController } from '../shared/services';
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
  WordChecksQuery,
  WordChecksRequest,
  WordDetails,
  WordDetailsQuery,
  WordMatches,
  WordRuling,
  WordSearchQuery,
} from './types';

@Route('v1')
@Security('key')
@Tags('Words')
export class WordsController extends ServiceController {
  /**
   * Says whether a word is good, what its tiles are worth, and which lexicons have it. A bad word is a 200 that says why.
   * @summary Look up a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}')
  @TextForm(wordRulingText)
  lookUpWord(@Path() word: string, @Queries() query: ConfigQuery): WordRuling {
    return ruleOnWord(this.services, readContext(this.services, query), word);
  }

  /**
   * Gives a word's ruling with its definitions, anagrams, hooks and extensions and, if it is invalid, the words that may have been meant.
   * @summary Describe a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}/details')
  @Cost(wordDetailsCost)
  @TextForm(wordDetailsText)
  describeWord(@Path() word: string, @Queries() query: WordDetailsQuery): WordDetails {
    return describeWord(
      this.services,
      requireLexicon(readContext(this.services, query)),
      word,
      query,
    );
  }

  /**
   * Scores one word with no board, on the premiums and with the blanks that you name, and shows the arithmetic.
   * @summary Score a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}/score')
  @TextForm(wordScoreText)
  scoreWord(@Path() word: string, @Queries() query: BareWordScoreQuery): BareWordScore {
    return scoreBareWord(this.services, readContext(this.services, query), word, query);
  }

  /**
   * Lists the words that pass every filter given, with an exact total. With `letters`, the whole word comes from them and `through`.
   * @summary Find words
   */
  @Get('words')
  @Search()
  @Cost(wordSearchCost)
  @UncachedIf(({ sort, seed }) => sort === 'random' && seed === undefined)
  @TextForm(wordMatchesText)
  findWords(@Queries() query: WordSearchQuery): WordMatches {
    return findWords(this.services, requireLexicon(readContext(this.services, query)), query);
  }

  /**
   * Rules on up to 10,000 words, in the order given.
   * @summary Check many words
   */
  @Post('word-checks')
  @TextForm(wordChecksText)
  checkWords(@Body() body: WordChecksRequest): WordChecks {
    return ruleOnWords(readContext(this.services, body), body.words);
  }

  @Get('word-checks')
  @TextForm(wordChecksText)
  checkWordsByQuery(@Queries() query: WordChecksQuery): WordChecks {
    return this.checkWords(query);
  }
}
