import type { Lexicon } from '../../lexicon/lexicon';
import type { Preset } from '../../rules/settings';
import { squareName } from '../../rules/square';
import type { Variant } from '../../rules/variant';
import type { LexiconInfo, PresetInfo, VariantInfo } from './types';

export function presentLexicon({
  id,
  metadata: { name, aliases, language, variant, wordCount, sha256, definedCount, frequencies },
}: Lexicon): LexiconInfo {
  return {
    id,
    name,
    aliases: [...aliases],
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
    tileCount: variant.tileSet.length,
    tiles: [
      ...variant.tiles.map(({ count, points }, letter) => ({
        letter: alphabet.label(letter),
        count,
        points,
      })),
      { letter: '?', count: variant.blanks, points: 0 },
    ],
  };
}

export const presentPreset = ({
  id,
  description,
  lexicon,
  maxPlayers,
  settings,
}: Preset): PresetInfo => ({
  id,
  description,
  lexicon,
  maxPlayers,
  ...settings,
});
