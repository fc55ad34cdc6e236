import type { Health, LexiconList, PresetList, VariantList } from './types';
import { columns } from '../shared/presenters/text';

export const lexiconListText = ({ lexicons, damaged }: LexiconList): string[] => [
  ...columns(
    lexicons.map(({ id, wordCount, name, isDefault, supersededBy }) => [
      id,
      `${wordCount.toLocaleString('en')} words`,
      [name, isDefault && 'the default', supersededBy && `superseded by ${supersededBy}`]
        .filter(Boolean)
        .join('; '),
    ]),
    'lrl',
  ),
  ...damaged.map(({ message }) => message),
];

export const variantListText = ({ variants }: VariantList): string[] =>
  columns(
    variants.map(({ id, name, width, height, tileCount }) => [
      id,
      `${width}×${height}`,
      `${tileCount} tiles`,
      name,
    ]),
    'lrrl',
  );

export const presetListText = ({ rules }: PresetList): string[] =>
  columns(
    rules.map(({ id, description }) => [id, description]),
    'll',
  );

export const healthText = ({ status }: Health): string[] => [status];
