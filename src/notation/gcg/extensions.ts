// What a record says beyond GCG: JSON in one `#description` line, the only kind that every other
// program lets pass. Version 1 had a `#tilejudge-…` line for each field. In versions 1 and 2,
// `#lexicon SOWPODS` is Collins 2007.
import { z } from 'zod';
import { MAX_PLAYERS, MIN_PLAYERS, PRESETS } from '../../rules/settings';
import { quoted } from '../../rules/wording';
import { settingsSchema } from '../game-envelope';
import { NotationError } from '../notation-error';

const FORMAT_VERSION = 3;
const MARKER = 'Tilejudge';
const VERSION_1_PREFIX = 'tilejudge-';
/** Room for 200 of the longest house words. */
const MAX_LENGTH = 40_000;

const extensions = z
  .strictObject({
    variant: z.string(),
    rules: z.enum(PRESETS.map(({ id }) => id)),
    /** Those that differ from the preset. */
    houseRules: settingsSchema,
    board: z.string(),
    scores: z.array(z.int().min(-1e7).max(1e7)),
    /** A nickname, as is `timeout`. */
    resigned: z.string(),
    timeout: z.string(),
    /** The players without whom the game went on. `after` counts the `>` lines before each left. */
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

/** As they were read from one line. */
export type ReadExtensions = Extensions & { readonly format: number };

export const formatExtensions = (fields: Extensions): string =>
  `#description ${MARKER} ${JSON.stringify({ format: FORMAT_VERSION, ...fields })}`;

export const isOwnDescription = (name: string, value: string): boolean =>
  name === 'description' && value.startsWith(`${MARKER} {`);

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
  const { format } = fields;
  if (format === 2 || format === FORMAT_VERSION) return { ...fields, format };
  throw new NotationError(
    `Its format is not 2 or ${FORMAT_VERSION}, which are those that this release knows.`,
  );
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
