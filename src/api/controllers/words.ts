import { Body, Get, Path, Post, Queries, Route, Tags } from '@tsoa/runtime';
import { findWords } from '../answers/search';
import { describeWord } from '../answers/word-details';
import { checkWords, lookUpWord } from '../answers/words';
import { readTable } from '../input/table';
import { ServiceController } from '../services';
import type { TableQuery } from '../types/common';
import type { WordMatches, WordSearchQuery } from '../types/search';
import type {
  WordChecks,
  WordChecksQuery,
  WordChecksRequest,
  WordDetails,
  WordRuling,
} from '../types/words';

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
   * Gives a word's ruling with its definitions, anagrams and hooks and, if it is invalid, the words one edit away.
   * @summary Describe a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}/details')
  describeWord(@Path() word: string, @Queries() query: TableQuery): WordDetails {
    return describeWord(this.services, readTable(this.services, query), word);
  }

  /**
   * Lists the words that pass every filter given, with an exact total. With `letters`, the whole word comes from them and `through`.
   * @summary Find words
   */
  @Get('words')
  findWords(@Queries() query: WordSearchQuery): Promise<WordMatches> {
    return findWords(this.services, query);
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
