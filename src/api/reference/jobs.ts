import { PRESETS } from '../../rules/settings';
import { presentLexicon, presentPreset, presentVariant } from './present';
import { healthText, lexiconListText, presetListText, variantListText } from './text';
import { defineJob } from '../shared/job';
import { readContext } from '../shared/readers/context';
import { defaultVariantId } from '../shared/readers/default-lexicon';
import type { Health, LexiconList, PresetList, VariantList } from './types';

export const listLexiconsJob = defineJob({
  name: 'listLexicons',
  text: lexiconListText,
  run(services): LexiconList {
    const { lexicons, damaged } = services.catalog;
    return {
      lexicons: lexicons.map((lexicon) => presentLexicon(services, lexicon)),
      damaged: damaged.map(({ id, message }) => ({ id, message })),
    };
  },
});

export const listVariantsJob = defineJob({
  name: 'listVariants',
  text: variantListText,
  run(services): VariantList {
    return {
      variants: [...services.variants.values()].map(presentVariant),
      defaultVariant: defaultVariantId(services, undefined),
    };
  },
});

export const listRulesJob = defineJob({
  name: 'listRules',
  text: presetListText,
  run(services): PresetList {
    return { rules: PRESETS.map((preset) => presentPreset(services, preset)) };
  },
});

export const checkHealthJob = defineJob({
  name: 'checkHealth',
  text: healthText,
  isCacheable: () => false,
  run: (): Health => ({ status: 'ok' }),
});

export const checkReadinessJob = defineJob({
  name: 'checkReadiness',
  text: healthText,
  isCacheable: () => false,
  run(services): Health {
    // This throws if the default lexicon is damaged.
    readContext(services, {});
    return { status: 'ready' };
  },
});
