// `npm run train -- VARIANT [STAGE]` writes a built-in variant's weights, from seeded self-play.
// The stages run in the order `leaves`, `late`, `win`. Training starts at the named stage, and
// keeps the existing weights of the earlier stages.
import { writeFileSync } from 'node:fs';
import { weightsOf, type WeightsFile } from '../api/shared/weights';
import { Catalog } from '../lexicon/catalog';
import { readDataDir, weightsFile } from '../paths';
import { isInDefaultLanguage } from '../rules/language';
import { loadVariants } from '../server/variant-files';
import { describeTiles } from '../solver/equity/weights';
import { openingOf } from './self-play';
import { trainLate } from './train-late';
import { trainLeaves } from './train-leaves';
import { trainWin } from './train-win';

const STAGES = ['leaves', 'late', 'win'];
/**
 * Languages other than English play only this fraction of the games. Their word lists are spelling
 * dictionaries, which longer training would only overfit.
 */
const SHORT_SHARE = 0.25;

const [id = 'classic', stage = STAGES[0]] = process.argv.slice(2);
const variant = loadVariants().get(id);
if (!variant || !STAGES.includes(stage))
  throw new Error(
    `Name a built-in variant, such as classic, and perhaps a stage: ${STAGES.join(', ')}.`,
  );
const isEnglish = isInDefaultLanguage(variant);
const catalog = new Catalog().refresh(isEnglish ? undefined : readDataDir(process.env));
const lexicon = isEnglish
  ? catalog.find('csw07')
  : catalog.lexicons.find(({ language }) => language === variant.language);
if (!lexicon)
  throw new Error(`Import a ${variant.language} list first, as docs/languages.md shows.`);

const share = isEnglish ? 1 : SHORT_SHARE;
const opening = openingOf(lexicon, variant, weightsOf(variant));
const kept = stage === 'leaves' ? undefined : opening.weights.leaves;
const leaves =
  kept && stage === 'win' ? kept : trainLate(opening, kept ?? trainLeaves(opening, share), share);
const win = trainWin({ ...opening, weights: { ...opening.weights, leaves } }, share);
const file: WeightsFile = { tiles: describeTiles(variant), leaves, win };
writeFileSync(
  weightsFile(id),
  `${JSON.stringify(file)}
`,
);
