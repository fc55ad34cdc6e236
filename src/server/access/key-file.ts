// The stored list of API keys. It holds each key's hash, and never the key.
import { hash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { messageOf } from '../../errors';
import { stampOf } from '../../lexicon/file-stamp';
import { parseJson } from '../../notation/json';

/** A change to `storedKey` needs a new version, and a way to read the old. Version 1 has no `operator`. */
const FORMAT_VERSION = 2;

export const KEY_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}._@ -]{0,63}$/u;
export const KEY_NAME_RULE =
  'must start with a letter or a digit, and be at most 64 letters, digits, spaces, dots, hyphens, _ and @';
export const MOST_PER_MINUTE = 1e9;

const KEY_PREFIX = 'tjk_';
const ANY_KEY = new RegExp(`${KEY_PREFIX}[\\da-f]*`, 'gi');

const storedKey = z.strictObject({
  name: z.string().regex(KEY_NAME),
  sha256: z.string().regex(/^[\da-f]{64}$/),
  /** The key's quota, in points a minute. A key without a quota has no limit. */
  perMinute: z.int().min(1).max(MOST_PER_MINUTE).optional(),
  /** Whether this key may see the metrics of every other key. */
  operator: z.literal(true).optional(),
  created: z.iso.datetime(),
});

const keyList = z.strictObject({
  version: z.literal([1, FORMAT_VERSION]),
  keys: z.array(storedKey),
});

export type StoredKey = z.infer<typeof storedKey>;

export const makeKey = (): string => KEY_PREFIX + randomBytes(24).toString('hex');

/** A key is too random to guess from its hash, so a slow or salted hash would add nothing. */
export const hashKey = (key: string): string => hash('sha256', key);

/** Hides any key in text that will be logged, in case a caller put a key in the wrong place. */
export const withoutKeys = (text: string): string => text.replace(ANY_KEY, '[key]');

export const formatKeys = (keys: readonly StoredKey[]): string =>
  `${JSON.stringify({ version: FORMAT_VERSION, keys }, null, 2)}\n`;

/** Says why a key file cannot be used. Callers may see `reason`, so it must not quote the file. */
export class DamagedKeysError extends Error {
  constructor(
    file: string,
    readonly reason: string,
    cause?: unknown,
  ) {
    const detail = cause === undefined ? '' : ` (${messageOf(cause)})`;
    super(
      `The key file ${file} cannot be used: ${reason}${detail}. Restore it, or delete it and add each key again.`,
    );
  }
}

/** Returns undefined if there is no key file, which means that no key has ever been made. */
export function readKeys(file: string): StoredKey[] | undefined {
  if (stampOf(file) === undefined) return undefined;
  const attempt = <T>(reason: string, step: () => T): T => {
    try {
      return step();
    } catch (cause) {
      throw new DamagedKeysError(file, reason, cause);
    }
  };
  const bytes = attempt('it cannot be read', () => readFileSync(file));
  const json = attempt('it is not JSON', () => parseJson(new TextDecoder().decode(bytes)));
  const { data, error } = keyList.safeParse(json);
  if (data) return data.keys;
  const where = z.core.toDotPath(error.issues[0].path);
  throw new DamagedKeysError(
    file,
    where === 'version'
      ? `its version is not 1 or ${FORMAT_VERSION}, which are those that this release reads`
      : `its ${where || 'content'} is not valid`,
  );
}
