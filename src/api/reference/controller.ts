import { Get, Route, Security, Tags } from '@tsoa/runtime';
import { JobController } from '../http/job-controller';
import { listLexiconsJob, listRulesJob, listVariantsJob } from './jobs';
import type { LexiconList, PresetList, VariantList } from './types';

@Route('v1')
@Security('key')
@Tags('Reference')
export class ReferenceController extends JobController {
  /**
   * Lists the installed word lists (lexicons), with their editions and checksums. A request chooses one with its `lexicon` field.
   * @summary List the lexicons
   */
  @Get('lexicons')
  listLexicons(): Promise<LexiconList> {
    return this.answer(listLexiconsJob, undefined);
  }

  /**
   * Lists the installed variants. A variant is a board and a set of tiles, and a request chooses one with its `variant` field.
   * @summary List the variants
   */
  @Get('variants')
  listVariants(): Promise<VariantList> {
    return this.answer(listVariantsJob, undefined);
  }

  /**
   * Lists the presets, which are named sets of rules that a request chooses with its `rules` field. The tournament presets `naspa` and `wespa` apply only the settings listed here, and not the associations' whole rule books.
   * @summary List the rule presets
   */
  @Get('rules')
  listRules(): Promise<PresetList> {
    return this.answer(listRulesJob, undefined);
  }
}
