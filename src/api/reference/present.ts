import { supersededBy } from '../../lexicon/built-in';
import { FAMILY_NICKNAMES, isFamily } from '../../lexicon/editions';
import type { Lexicon } from '../../lexicon/lexicon';
import { NO_LEXICON } from '../../rules/dictionary';
import { PRESETS, type Preset } from '../../rules/settings';
import { squareName } from '../../rules/square';
import type { Variant } from '../../rules/variant';
import { findVariant } from '../shared/readers/context';
import { defaultLexiconId, defaultVariantId } from '../shared/readers/default-lexicon';
import type { Services } from '../shared/services';
import type { LexiconInfo, PresetInfo, VariantInfo } from './types';

export function presentLexicon(services: Services, lexicon: Lexicon): LexiconInfo {
  const { id, edition, metadata } = lexicon;
  const { name, language, variant, wordCount, sha256, definedCount, frequencies } = metadata;
  const tiles = findVariant(services, defaultVariantId(services, id));
  return {
    id,
    name,
    aliases: [
      ...(edition?.recordNames ?? []),
      ...(isFamily(id) ? FAMILY_NICKNAMES[id] : []),
    ].filter((alias) => alias !== id && services.catalog.findByAnyName(alias) === lexicon),
    edition: edition?.name,
    supersededBy: supersededBy(lexicon),
    isDefault: defaultLexiconId(services, tiles, PRESETS[0]) === id,
    language,
    variant,
    wordCount,
    sha256,
    definedCount,
    hasFrequencies: frequencies !== undefined,
    frequencySource: frequencies?.credit,
  };
}

export function presentVariant(variant: Variant): VariantInfo {
  const { id, name, language, width, height, rackSize, bingoBonus, alphabet } = variant;
  const { dropAccents = false, replace = {}, longestTileWins = false } = alphabet.spelling;
  return {
    id,
    name,
    language,
    width,
    height,
    centre: squareName(variant.centre),
    layout: [...variant.layout],
    rackSize,
    bingoBonus,
    exchangeMinimum: variant.exchangeMinimum,
    tileCount: variant.tileSet.length,
    tiles: [
      ...variant.tiles.map(({ letter, lower, count, points }, at) => ({
        letter: alphabet.label(at),
        lower: lower === letter.toLowerCase() ? undefined : lower,
        count,
        points,
      })),
      { letter: '?', count: variant.blanks, points: 0 },
    ],
    vowels: variant.vowelLetters.map((letter) => alphabet.label(letter)),
    spelling: {
      dropAccents,
      replacements: Object.entries(replace).map(([typed, readAs]) => ({ typed, readAs })),
      longestTileWins,
    },
  };
}

export function presentPreset(services: Services, preset: Preset): PresetInfo {
  const { id, description, maxPlayers, settings } = preset;
  const tiles = findVariant(services, defaultVariantId(services, undefined));
  const lexicon = defaultLexiconId(services, tiles, preset) ?? NO_LEXICON;
  return { id, description, lexicon, maxPlayers, ...settings };
}
