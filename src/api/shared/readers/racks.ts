import type { Note } from '../../../rules/note';
import { parseTypedRack, type RackUse } from '../../../notation/typed-rack';
import { describeExcess, findExcess } from '../../../rules/supply';
import type { Tile } from '../../../rules/tile';
import type { Variant } from '../../../rules/variant';
import { counted } from '../../../rules/wording';
import type { GameConfig } from './context';
import { wordNote } from '../presenters/note-wording';
import { inField, unprocessable } from '../errors/problem';

export function readRack(
  { variant, notes }: GameConfig,
  text: string,
  field: string,
  use?: RackUse,
): Tile[] {
  const reading: Note[] = [];
  const rack = inField(field, () => parseTypedRack(variant.alphabet, text, reading, use));
  notes.push(...reading);
  if (rack.length <= variant.rackSize) return rack;
  const fault = `the rack has ${counted(rack.length, 'tile')}; a rack holds at most ${variant.rackSize}`;
  throw unprocessable(field, [fault, ...reading.map(wordNote)].join('. '));
}

/**
 * Refuses tiles that one set cannot supply. `holders` starts the message, as in "the racks and the
 * board hold".
 */
export function requireSupply(
  variant: Variant,
  tiles: readonly Tile[],
  field: string,
  holders: string,
): void {
  const excess = findExcess(variant, tiles).at(0);
  if (excess) throw unprocessable(field, `${holders} ${describeExcess(variant, excess)}`);
}
