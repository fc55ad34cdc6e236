import { Body, Get, Path, Post, Queries, Route, Tags } from '@tsoa/runtime';
import { checkWords, lookUpWord } from '../answers/words';
import { readTable } from '../input/table';
import { ServiceController } from '../services';
import type { TableQuery } from '../types/common';
import type { WordChecks, WordChecksQuery, WordChecksRequest, WordRuling } from '../types/words';

@Route('v1')
@Tags('Words')
export class WordsController extends ServiceController {
  /**
   * Says whether a word is good, what its tiles are worth, and which lexicons have it. A bad word is a 200 that says why.
   * @summary Look up a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}')
  lookUpWord(@Path() word: string, @Queries() query: TableQuery): WordRuling {
    return lookUpWord(this.services, readTable(this.services, query), word);
  }

  /**
   * Rules on up to 10,000 words, in the order given.
   * @summary Check many words
   */
  @Post('word-checks')
  checkWords(@Body() body: WordChecksRequest): WordChecks {
    return checkWords(this.services, body);
  }

  @Get('word-checks')
  checkWordsByQuery(@Queries() query: WordChecksQuery): WordChecks {
    return checkWords(this.services, query);
  }
}
