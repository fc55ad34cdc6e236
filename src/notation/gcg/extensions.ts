// What a record says beyond GCG. Version 2 is JSON in one `#description` line, the only kind that
// every other program lets pass. Version 1 had a `#tilejudge-…` line for each field.
import { z } from 'zod';
import { PRESETS } from '../../rules/settings';
import { quoted } from '../../rules/wording';
import { settingsSchema } from '../game-envelope';
import { NotationError } from '../notation-error';

const FORMAT_VERSION = 2;
const MARKER = 'Tilejudge';
const VERSION_1_PREFIX = 'tilejudge-';
/** Room for 200 of the longest house words. */
const MAX_LENGTH = 40_000;

const extensions = z
  .strictObject({
    variant: z.string(),
    rules: z.enum(PRESETS.map(({ id }) => id)),
    /** Those that differ from the preset. */
    houseRules: settingsSchema.partial(),
    board: z.string(),
    scores: z.array(z.int().min(-1e7).max(1e7)),
    /** A nickname, as is `timeout`. */
    resigned: z.string(),
    timeout: z.string(),
  })
  .partial();

export type Extensions = z.infer<typeof extensions>;

export const formatExtensions = (fields: Extensions): string =>
  `#description ${MARKER} ${JSON.stringify({ format: FORMAT_VERSION, ...fields })}`;

export const isOwnDescription = (name: string, value: string): boolean =>
  name === 'description' && value.startsWith(`${MARKER} {`);

/** The fields of a `#` line of either version, or undefined if it is not one of ours. */
export function readExtensions(name: string, value: string): Extensions | undefined {
  const isVersion1 = name.startsWith(VERSION_1_PREFIX);
  if (!isVersion1 && !isOwnDescription(name, value)) return undefined;
  if (value.length > MAX_LENGTH) throw new NotationError(`It has over ${MAX_LENGTH} characters.`);
  const fields = isVersion1 ? fromVersion1(name, value) : fromVersion2(value.slice(MARKER.length));
  const { data, error } = extensions.safeParse(fields);
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new NotationError(
    `Its ${z.core.toDotPath(path) || 'content'} is not valid: ${quoted(message)}.`,
  );
}

function fromVersion2(json: string): unknown {
  const { format, ...fields } = readJson(json) as Record<string, unknown>;
  if (format === FORMAT_VERSION) return fields;
  throw new NotationError(
    `Its format is not ${FORMAT_VERSION}, the latest that this release knows.`,
  );
}

function fromVersion1(pragma: string, value: string): unknown {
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
