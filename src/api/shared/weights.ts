// Reads the weights by which the solver values kept tiles and chances of winning. They were trained
// for each built-in variant, by the computer playing against itself.
import { existsSync, readFileSync } from 'node:fs';
import { weightsFile } from '../../paths';
import type { Variant } from '../../rules/variant';
import { describeTiles, type Weights } from '../../solver/equity/weights';

export interface WeightsFile extends Required<Weights> {
  /** The tile set for which the weights were trained. */
  readonly tiles: string;
}

/** A variant with no weights of its own borrows this variant's model of the chance of winning. */
const USUAL_VARIANT = 'classic';

const loaded = new WeakMap<Variant, Weights>();

const read = (id: string): WeightsFile =>
  JSON.parse(readFileSync(weightsFile(id), 'utf8')) as WeightsFile;

/**
 * An operator's variant may have a built-in variant's id but different tiles, so the weights for
 * kept tiles are used only if the tile sets match.
 */
export function weightsOf(variant: Variant): Weights {
  let weights = loaded.get(variant);
  if (!weights) {
    const own = existsSync(weightsFile(variant.id)) ? read(variant.id) : undefined;
    const { win } = own ?? read(USUAL_VARIANT);
    weights = own?.tiles === describeTiles(variant) ? own : { win: { ...win, usualLeave: 0 } };
    loaded.set(variant, weights);
  }
  return weights;
}
