// npm run train -- VARIANT: writes an English variant's leave weights, from seeded self-play.
// With `late` after it, only the weights for the end of the bag are trained again.
import { writeFileSync } from 'node:fs';
import { Catalog } from '../lexicon/catalog';
import { leaveWeightsFile } from '../paths';
import { loadVariants } from '../server/variant-files';
import { leaveWeightsOf } from '../solver/leaves';
import { trainLate } from './train-late';
import { trainLeaves } from './train-leaves';

const [id = 'classic', stage = 'all'] = process.argv.slice(2);
const variant = loadVariants().get(id);
const lexicon = new Catalog().refresh().find('csw07');
if (!variant || !lexicon) throw new Error('Name a built-in variant, such as classic.');
const leaves = (stage === 'late' && leaveWeightsOf(variant)) || trainLeaves(lexicon, variant);
const weights = trainLate(lexicon, variant, { ...leaves, late: undefined });
writeFileSync(leaveWeightsFile(id), `${JSON.stringify(weights)}\n`);
