import { Body, Get, Path, Post, Queries, Route, Tags } from '@tsoa/runtime';
import { findAnagrams, findHooks, findOneEditAway } from '../../lexicon/neighbours';
import { planWordSearch } from '../../lexicon/word-query';
import { searchWords } from '../../lexicon/word-search';
import { Search, TextForm } from '../http/decorators';
import { readContext } from '../shared/context';
import { judgedBy } from '../shared/present';
import { ServiceController } from '../shared/services';
import type { ConfigQuery } from '../shared/types';
import { expectGraphWork } from '../shared/words';
import { ruleOnWord, ruleOnWords } from './look-up';
import { isQuickSearch, readWordQuery } from './read-search';
import { wordChecksText, wordDetailsText, wordMatchesText, wordRulingText } from './text';
import type {
  WordChecks,
  WordChecksQuery,
  WordChecksRequest,
  WordDetails,
  WordMatches,
  WordRuling,
  WordSearchQuery,
} from './types';

@Route('v1')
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
   * Gives a word's ruling with its definitions, anagrams and hooks and, if it is invalid, the words one edit away.
   * @summary Describe a word
   * @param word The word, in any letter case.
   */
  @Get('words/{word}/details')
  @TextForm(wordDetailsText)
  describeWord(@Path() word: string, @Queries() query: ConfigQuery): WordDetails {
    const context = readContext(this.services, query);
    const { lexicon, dictionary, variant, settings } = context;
    expectGraphWork(this.services, context);
    const ruling = ruleOnWord(this.services, context, word);
    const hooks = findHooks(dictionary, variant.alphabet, ruling.word);
    const definitions = lexicon.senses(ruling.word);
    return {
      ...ruling,
      definitions,
      definitionSource: definitions.length > 0 ? lexicon.metadata.definitionSource : undefined,
      anagrams: findAnagrams(lexicon, variant, settings, ruling.word),
      frontHooks: hooks.front,
      backHooks: hooks.back,
      suggestions: ruling.valid
        ? undefined
        : findOneEditAway(dictionary, variant.alphabet, ruling.word),
    };
  }

  /**
   * Lists the words that pass every filter given, with an exact total. With `letters`, the whole word comes from them and `through`.
   * @summary Find words
   */
  @Get('words')
  @Search()
  @TextForm(wordMatchesText)
  findWords(@Queries() query: WordSearchQuery): WordMatches {
    const context = readContext(this.services, query);
    const wanted = readWordQuery(this.services, context, query);
    if (!isQuickSearch(wanted)) this.services.budget.expectLongWork();
    expectGraphWork(this.services, context);
    const search = planWordSearch(context.lexicon, context.variant, context.settings, wanted);
    return { ...searchWords(search), ...judgedBy(context) };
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
