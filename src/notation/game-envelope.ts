// The `game` string that a caller keeps: `tj`, the format version, a dot, and zlib-compressed JSON
// in base64url. zlib's checksum catches a string that was cut short or mistyped. The string is not
// encrypted, so whoever has it can read the bag and every rack.
import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { ENDINGS } from '../rules/endgame';
import { EVENT_TYPES, MAX_TURNS } from '../rules/game/game';
import { HOUSE_RULE_NAMES, HOUSE_RULES } from '../rules/house-rules';
import { MAX_PLAYERS, MIN_PLAYERS, type Settings } from '../rules/settings';
import { MAX_SIDE } from '../rules/square';
import { parseJson } from './json';
import { NotationError } from './notation-error';
import { MAX_RACK_SIZE } from './variant';

/**
 * Any change to `savedGame`, other than a new house rule, needs a new version and a way to read the
 * old ones. In version 1, a player cannot lose on time. In versions 1 and 2, `sowpods` means
 * Collins 2007, there is no `exchangeMinimum` or `checksum`, and a game ends when any player
 * leaves.
 */
const FORMAT_VERSION = 3;
const MAX_JSON_BYTES = 2 * 1024 * 1024;
/** The most JSON that `peekAtGame` unpacks. It is enough for a game of the usual length. */
const QUICK_JSON_BYTES = 12 * 1024;

const count = z.int().min(0).max(1e12);
const points = z.int().min(-1e9).max(1e9);
const seat = z
  .int()
  .min(0)
  .max(MAX_PLAYERS - 1);
const tiles = z.string().max(100);
const words = z.array(z.string().max(200)).max(100);

function schemaOfRule(rule: (typeof HOUSE_RULES)[keyof typeof HOUSE_RULES]): z.ZodType {
  if ('maximum' in rule) return z.int().min(rule.minimum).max(rule.maximum);
  if ('maxItems' in rule) return z.array(z.string().max(200)).max(rule.maxItems);
  return 'choices' in rule ? z.enum(rule.choices) : z.boolean();
}

type StoredSettings = Partial<Settings> & { extraWords?: string[]; bannedWords?: string[] };

/** Every rule is optional, because a stored game lacks the rules that were added after it began. */
export const settingsSchema = z.strictObject({
  ...Object.fromEntries(
    HOUSE_RULE_NAMES.map((name) => [name, schemaOfRule(HOUSE_RULES[name]).optional()]),
  ),
  challenge: z.enum(HOUSE_RULES.challenge.choices).exclude(['single', 'double']).optional(),
}) as z.ZodType<StoredSettings, StoredSettings>;

const savedGame = z.strictObject({
  lexicon: z.string().max(100),
  /** The first characters of the lexicon's checksum, as it was when the game began. */
  checksum: z.string().max(64).optional(),
  variant: z.string().max(100),
  rules: z.string().max(100),
  secret: z.string().max(100),
  settings: settingsSchema,
  openingBoard: z.string().max(5000),
  seats: z
    .array(
      z.strictObject({
        name: z.string().max(100),
        rack: tiles,
        openingScore: points,
        secondsUsed: count,
        turnsOwed: count.max(MAX_TURNS),
      }),
    )
    .min(MIN_PLAYERS)
    .max(MAX_PLAYERS),
  bag: z.string().max(20_000),
  shuffles: count,
  turn: seat,
  scorelessTurns: count,
  pending: z.boolean(),
  ending: z.enum(ENDINGS).optional(),
  history: z
    .array(
      z.strictObject({
        type: z.enum(EVENT_TYPES),
        seat,
        points: z.int(),
        rack: tiles,
        placed: z
          .array(z.tuple([z.string().max(3), tiles]))
          .max(MAX_SIDE)
          .optional(),
        exchanged: tiles.optional(),
        words: words.optional(),
      }),
    )
    .max(4 * MAX_TURNS),
});

const compiledGame = z.compile(savedGame);

export type SavedGame = z.infer<typeof savedGame>;

/** The lexicon and the preset that a game uses, and the secret that determines its shuffles. */
export type GameTerms = Pick<SavedGame, 'lexicon' | 'checksum' | 'rules' | 'secret'>;

export const packGame = (saved: SavedGame): string =>
  `tj${FORMAT_VERSION}.${deflateSync(JSON.stringify(saved)).toString('base64url')}`;

/**
 * Converts a lexicon id in a game or a record of format 1 or 2 to today's id for the same words.
 */
export const lexiconOfOldFormat = (name: string): string =>
  name.toLowerCase() === 'sowpods' ? 'csw07' : name;

const ADVICE = 'send the game exactly as the last answer gave it';

/**
 * Reads just enough of a game to estimate a job's cost, without validating the game. The result is
 * undefined if the string is not a game, or if the game is too long to unpack quickly. A short
 * string can hold a long game, since it is compressed.
 */
export function peekAtGame(text: string): { lexicon: string; mayEmptyBag: boolean } | undefined {
  const payload = Buffer.from(text.slice(text.indexOf('.') + 1), 'base64url');
  try {
    const json = inflateSync(payload, { maxOutputLength: QUICK_JSON_BYTES }).toString();
    const { lexicon, bag } = JSON.parse(json) as SavedGame;
    const isOld = /^\s*tj[12]\./.test(text);
    // One action can cause two draws, because the player of a pending play draws too. A tile in
    // brackets, such as `[CH]`, counts as one.
    const mayEmptyBag = bag.replace(/\[.*?\]/g, '.').length <= 2 * MAX_RACK_SIZE;
    return { lexicon: isOld ? lexiconOfOldFormat(lexicon) : lexicon.trim(), mayEmptyBag };
  } catch {
    return undefined;
  }
}

export function unpackGame(text: string): SavedGame {
  const { version, bytes } = inflate(text);
  const json = parseJson(bytes.toString());
  if (z.validate(compiledGame, json))
    return version < 3 ? { ...json, lexicon: lexiconOfOldFormat(json.lexicon) } : json;
  const where = z.core.toDotPath(savedGame.safeParse(json).error?.issues[0].path ?? []);
  throw new NotationError(`its ${where || 'content'} is not valid; ${ADVICE}`);
}

function inflate(text: string): { version: number; bytes: Buffer } {
  const [, number, payload] = /^tj(\d{1,9})\.([\w-]+)$/.exec(text.trim()) ?? [];
  if (!payload) throw new NotationError(`it is not a game; ${ADVICE}`);
  const version = Number(number);
  if (version < 1 || version > FORMAT_VERSION) {
    throw new NotationError(
      `it has format version ${version}, and this release reads versions 1 to ${FORMAT_VERSION}`,
    );
  }
  const bytes = Buffer.from(payload, 'base64url');
  try {
    const inflated: unknown = inflateSync(bytes, { maxOutputLength: MAX_JSON_BYTES, info: true });
    const { buffer, engine } = inflated as { buffer: Buffer; engine: { bytesWritten: number } };
    if (engine.bytesWritten === bytes.length && bytes.toString('base64url') === payload)
      return { version, bytes: buffer };
  } catch {
    // Data that zlib cannot unpack gets the error below, as does a string with stray characters at
    // its end.
  }
  throw new NotationError(`it is cut short or altered; ${ADVICE}`);
}
