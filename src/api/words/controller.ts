import { Body, Get, Path, Post, Queries, Route, Security, Tags } from '@tsoa/runtime';
import { JobController } from '../http/job-controller';
import type { ConfigQuery } from '../shared/types/common';
import { checkWordsJob, describeWordJob, findWordsJob, lookUpWordJob, scoreWordJob } from './jobs';
import type { BareWordScore, BareWordScoreQuery } from './score-types';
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
export class WordsController extends JobController {
  /**
   * Says whether a word is good, what its tiles are worth, and which lexicons have it. A bad word is a 200 that says why.
   * @summary Look up a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}')
  lookUpWord(@Path() word: string, @Queries() query: ConfigQuery): Promise<WordRuling> {
    return this.answer(lookUpWordJob, { word, query });
  }

  /**
   * Gives a word's ruling with its definitions, anagrams, hooks and extensions and, if it is invalid, the words that may have been meant.
   * @summary Describe a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}/details')
  describeWord(@Path() word: string, @Queries() query: WordDetailsQuery): Promise<WordDetails> {
    return this.answer(describeWordJob, { word, query });
  }

  /**
   * Scores one word with no board, on the premiums and with the blanks that you name, and shows the arithmetic.
   * @summary Score a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}/score')
  scoreWord(@Path() word: string, @Queries() query: BareWordScoreQuery): Promise<BareWordScore> {
    return this.answer(scoreWordJob, { word, query });
  }

  /**
   * Lists the words that pass every filter given, with an exact total. With `letters`, the whole word comes from them and `through`.
   * @summary Find words
   */
  @Get('words')
  findWords(@Queries() query: WordSearchQuery): Promise<WordMatches> {
    return this.answer(findWordsJob, query);
  }

  /**
   * Rules on up to 10,000 words, in the order given.
   * @summary Check many words
   */
  @Post('word-checks')
  checkWords(@Body() body: WordChecksRequest): Promise<WordChecks> {
    return this.answer(checkWordsJob, body);
  }

  @Get('word-checks')
  checkWordsByQuery(@Queries() query: WordChecksQuery): Promise<WordChecks> {
    return this.checkWords(query);
  }
}
