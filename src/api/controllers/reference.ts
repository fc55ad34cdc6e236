import { Get, Route, Tags } from '@tsoa/runtime';
import { PRESETS } from '../../rules/settings';
import { presentLexicon, presentPreset, presentVariant } from '../answers/reference';
import { ServiceController } from '../services';
import type { LexiconList, PresetList, VariantList } from '../types/reference';

@Route('v1')
@Tags('Reference')
export class ReferenceController extends ServiceController {
  /**
   * The word lists that this service rules by, with their editions and checksums.
   * @summary List the lexicons
   */
  @Get('lexicons')
  listLexicons(): LexiconList {
    const { lexicons, damaged } = this.services.catalog;
    return {
      lexicons: lexicons.map(presentLexicon),
      damaged: damaged.map(({ id, message }) => ({ id, message })),
    };
  }

  /**
   * The boards and tile sets that `variant` can choose.
   * @summary List the variants
   */
  @Get('variants')
  listVariants(): VariantList {
    return { variants: [...this.services.variants.values()].map(presentVariant) };
  }

  /**
   * The presets that `rules` can choose. `naspa` and `wespa` set these settings only; they are not the associations' whole rule books.
   * @summary List the rule presets
   */
  @Get('rules')
  listRules(): PresetList {
    return { rules: PRESETS.map(presentPreset) };
  }
}
