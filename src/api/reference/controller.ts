import { Get, Route, Security, Tags } from '@tsoa/runtime';
import { JobController } from '../http/job-controller';
import { listLexiconsJob, listRulesJob, listVariantsJob } from './jobs';
import type { LexiconList, PresetList, VariantList } from './types';

@Route('v1')
@Security('key')
@Tags('Reference')
export class ReferenceController extends JobController {
  /**
   * The word lists that this service rules by, with their editions and checksums.
   * @summary List the lexicons
   */
  @Get('lexicons')
  listLexicons(): Promise<LexiconList> {
    return this.answer(listLexiconsJob, undefined);
  }

  /**
   * The boards and tile sets that `variant` can choose.
   * @summary List the variants
   */
  @Get('variants')
  listVariants(): Promise<VariantList> {
    return this.answer(listVariantsJob, undefined);
  }

  /**
   * The presets that `rules` can choose. `naspa` and `wespa` set these settings only; they are not the associations' whole rule books.
   * @summary List the rule presets
   */
  @Get('rules')
  listRules(): Promise<PresetList> {
    return this.answer(listRulesJob, undefined);
  }
}
