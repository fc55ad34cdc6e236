// Reads the weights that self-play has trained for the built-in variants.
import { existsSync, readFileSync } from 'node:fs';
import { weightsFile } from '../../paths';
import type { Variant } from '../../rules/variant';
import { describeTiles, type Weights } from '../../solver/equity/weights';

export interface WeightsFile extends Required<Weights> {
  /** The tile set that they were trained for. */
  readonly tiles: string;
}

/** Its chances of winning stand in for those of a variant that nobody has trained. */
const USUAL_VARIANT = 'classic';

const loaded = new WeakMap<Variant, Weights>();

const read = (id: string): WeightsFile =>
  JSON.parse(readFileSync(weightsFile(id), 'utf8')) as WeightsFile;

/** An operator's variant may have a built-in one's id and other tiles. */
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
