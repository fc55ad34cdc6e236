import { Get, Route, Security, Tags } from '@tsoa/runtime';
import { PRESETS } from '../../rules/settings';
import { TextForm } from '../http/decorators';
import { presentLexicon, presentPreset, presentVariant } from './present';
import { lexiconListText, presetListText, variantListText } from './text';
import { defaultVariantId } from '../shared/readers/default-lexicon';
import { ServiceController } from '../shared/services';
import type { LexiconList, PresetList, VariantList } from './types';

@Route('v1')
@Security('key')
@Tags('Reference')
export class ReferenceController extends ServiceController {
  /**
   * The word lists that this service rules by, with their editions and checksums.
   * @summary List the lexicons
   */
  @Get('lexicons')
  @TextForm(lexiconListText)
  listLexicons(): LexiconList {
    const { lexicons, damaged } = this.services.catalog;
    return {
      lexicons: lexicons.map((lexicon) => presentLexicon(this.services, lexicon)),
      damaged: damaged.map(({ id, message }) => ({ id, message })),
    };
  }

  /**
   * The boards and tile sets that `variant` can choose.
   * @summary List the variants
   */
  @Get('variants')
  @TextForm(variantListText)
  listVariants(): VariantList {
    const { services } = this;
    return {
      variants: [...services.variants.values()].map(presentVariant),
      defaultVariant: defaultVariantId(services, undefined),
    };
  }

  /**
   * The presets that `rules` can choose. `naspa` and `wespa` set these settings only; they are not the associations' whole rule books.
   * @summary List the rule presets
   */
  @Get('rules')
  @TextForm(presetListText)
  listRules(): PresetList {
    return { rules: PRESETS.map((preset) => presentPreset(this.services, preset)) };
  }
}
