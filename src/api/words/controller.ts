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
   * Says whether a word is valid, what its tiles are worth, and which lexicons (word lists) have it. An invalid word is not an error: the answer has status 200 and gives the reason.
   * @summary Look up a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}')
  lookUpWord(@Path() word: string, @Queries() query: ConfigQuery): Promise<WordRuling> {
    return this.answer(lookUpWordJob, { word, query });
  }

  /**
   * Says whether a word is valid, and gives its definitions, its anagrams, its hooks (letters that can be added at either end to make another word) and the longer words that start or end with it. For an invalid word, it also suggests what may have been meant.
   * @summary Describe a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}/details')
  describeWord(@Path() word: string, @Queries() query: WordDetailsQuery): Promise<WordDetails> {
    return this.answer(describeWordJob, { word, query });
  }

  /**
   * Scores one word without a board, and shows the arithmetic. You say which premium squares (those that multiply a letter or the word) the word covers, and which tiles are blanks.
   * @summary Score a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}/score')
  scoreWord(@Path() word: string, @Queries() query: BareWordScoreQuery): Promise<BareWordScore> {
    return this.answer(scoreWordJob, { word, query });
  }

  /**
   * Lists the words that pass every filter given, with an exact total. If you give `letters`, each word is made only from those tiles and the letters in `through`.
   * @summary Find words
   */
  @Get('words')
  findWords(@Queries() query: WordSearchQuery): Promise<WordMatches> {
    return this.answer(findWordsJob, query);
  }

  /**
   * Says whether each of up to 10,000 words is valid. The results are in the order given.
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
