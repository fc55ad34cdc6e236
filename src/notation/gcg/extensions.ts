// Facts about a game that GCG has no line for. This service writes them as JSON in one
// `#description` line, the only kind of line that every other program tolerates. Older formats are
// still read. Version 1 had a `#tilejudge-…` line for each field. Versions 1 to 3 put the lexicon's
// id in `#lexicon`, and each rack in a `#rack` line. In versions 1 and 2, `#lexicon SOWPODS` means
// Collins 2007.
import { z } from 'zod';
import { MAX_PLAYERS, MIN_PLAYERS, PRESETS } from '../../rules/settings';
import { listed, quoted } from '../../rules/wording';
import { settingsSchema } from '../game-envelope';
import { NotationError } from '../notation-error';

const FORMAT_VERSION = 4;
const JSON_VERSIONS = [2, 3, FORMAT_VERSION];
const MARKER = 'Tilejudge';
const VERSION_1_PREFIX = 'tilejudge-';
/** Room for 200 of the longest house words. */
const MAX_LENGTH = 40_000;

const extensions = z
  .strictObject({
    variant: z.string(),
    /** The id of the game's lexicon. It outranks `#lexicon`, which is for other programs. */
    lexicon: z.string().min(1),
    rules: z.enum(PRESETS.map(({ id }) => id)),
    /** Only the settings that differ from the preset in `rules`. */
    houseRules: settingsSchema,
    board: z.string(),
    scores: z.array(z.int().min(-1e7).max(1e7)),
    /** How many tiles each player started with, if any rack was short. */
    rackSizes: z.array(z.int().min(1)),
    /**
     * Each player's tiles in an unfinished game. `after` is the number of `>` lines when the racks
     * were written. It is needed because another program may add turns without updating this line.
     */
    racks: z.strictObject({ after: z.int().min(0), tiles: z.array(z.string()) }),
    /** `resigned` and `timeout` hold the nickname of the player who ended the game in that way. */
    resigned: z.string(),
    timeout: z.string(),
    /**
     * The players who left while the others played on. `after` counts the `>` lines before each
     * left.
     */
    left: z
      .array(
        z.strictObject({
          player: z.string(),
          by: z.enum(['resign', 'timeout']),
          after: z.int().min(0),
          /** Set if the last play could still be challenged, so that its player had not drawn. */
          pending: z.boolean().optional(),
        }),
      )
      .max(MAX_PLAYERS - MIN_PLAYERS),
  })
  .partial();

export type Extensions = z.infer<typeof extensions>;

/** The fields that were read from one line, with that line's format version. */
export type ReadExtensions = Extensions & { readonly format: number };

export const formatExtensions = (fields: Extensions): string =>
  `#description ${MARKER} ${JSON.stringify({ format: FORMAT_VERSION, ...fields })}`;

export const isOwnDescription = (name: string, value: string): boolean =>
  name === 'description' && value.startsWith(`${MARKER} {`);

/** Whether a `#` line with this name may hold the starting scores, in this or an older format. */
export const mayHoldScores = (name: string): boolean =>
  name === 'description' || name === `${VERSION_1_PREFIX}scores`;

/** The fields of a `#` line of any version, or undefined if it is not one of ours. */
export function readExtensions(name: string, value: string): ReadExtensions | undefined {
  const isVersion1 = name.startsWith(VERSION_1_PREFIX);
  if (!isVersion1 && !isOwnDescription(name, value)) return undefined;
  if (value.length > MAX_LENGTH) throw new NotationError(`It has over ${MAX_LENGTH} characters.`);
  const { format, ...fields } = isVersion1
    ? { ...fromVersion1(name, value), format: 1 }
    : fromJson(value.slice(MARKER.length));
  const { data, error } = extensions.safeParse(fields);
  if (data) return { ...data, format };
  const [{ path, message }] = error.issues;
  throw new NotationError(
    `Its ${z.core.toDotPath(path) || 'content'} is not valid: ${quoted(message)}.`,
  );
}

function fromJson(json: string): { format: number } {
  const fields = readJson(json) as { format?: unknown };
  const format = JSON_VERSIONS.find((version) => version === fields.format);
  if (format) return { ...fields, format };
  const known = listed(JSON_VERSIONS.map(String), 'or');
  throw new NotationError(`Its format is not ${known}, which are those that this release knows.`);
}

function fromVersion1(pragma: string, value: string): object {
  const name = pragma.slice(VERSION_1_PREFIX.length);
  if (name === 'format' && value === '1') return {};
  if (name === 'house-rules') return { houseRules: readJson(value) };
  if (name === 'scores') return { scores: value.split(/\s+/).map(Number) };
  if (['variant', 'rules', 'board', 'resigned'].includes(name)) return { [name]: value };
  throw new NotationError(`${quoted(`#${pragma} ${value}`)} is not known to this release.`);
}

function readJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new NotationError('It does not hold a JSON object.');
  }
}
