import { statSync } from 'node:fs';
import { isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { readDataDir, type Environment } from '../paths';
import { listed, quoted } from '../rules/wording';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const NAMED_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

const wholeNumber = (least: number, most: number): z.ZodType<number, string> => {
  const rule = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, rule)
    .transform(Number)
    .pipe(z.number().min(least, rule).max(most, rule));
};

const oneOf = <const Choice extends string>(
  choices: readonly Choice[],
): z.ZodType<Choice, string> =>
  z
    .string()
    .toLowerCase()
    .pipe(z.enum(choices, `must be ${listed(choices, 'or')}`));

const splitList = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

function isAddressRange(text: string): boolean {
  const [address, bits = '1', ...more] = text.split('/');
  const fits = /^[1-9]\d*$/.test(bits) && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  return NAMED_RANGES.includes(text) || (isIP(address) !== 0 && fits && more.length === 0);
}

/** The values that Express's `trust proxy` takes: a boolean, a number of proxies, or addresses. */
const trustProxy = z
  .string()
  .toLowerCase()
  .refine(
    (text) => /^(?:true|false|\d{1,2})$/.test(text) || splitList(text).every(isAddressRange),
    'must be a number of proxies, a list of addresses or subnets, true or false',
  )
  .transform((text) =>
    /^\d+$/.test(text)
      ? Number(text)
      : /^(?:true|false)$/.test(text)
        ? text === 'true'
        : splitList(text),
  );

const isOrigin = (text: string): boolean =>
  URL.canParse(text) && `${new URL(text).origin}/` === new URL(text).href;

const corsOrigins = z
  .string()
  .transform(splitList)
  .refine(
    (origins) => origins.every((origin) => origin === '*' || isOrigin(origin)),
    'must be * or a list of origins such as https://example.com',
  )
  .transform((origins) =>
    origins.map((origin) => (origin === '*' ? origin : new URL(origin).origin)),
  );

/** If a URL's password is not valid percent-encoding, its percent signs are meant literally. */
function withBarePercentsEncoded(url: string): string {
  const end = url.lastIndexOf('@') + 1;
  try {
    decodeURIComponent(url.slice(0, end));
    return url;
  } catch {
    return url.slice(0, end).replaceAll('%', '%25') + url.slice(end);
  }
}

const environment = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z
    .string()
    .refine(
      (host) => isIP(host) !== 0 || /^[\w.-]+$/.test(host),
      'must be an address or a host name',
    )
    .default('127.0.0.1'),
  TILEJUDGE_DATA_DIR: z
    .string()
    .refine(
      (folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory() ?? true,
      'must be a folder',
    )
    .optional(),
  TILEJUDGE_LEXICON: z.string().toLowerCase().optional(),
  TILEJUDGE_OFFENSIVE_WORDS: oneOf(['hide', 'show']).default('show'),
  TILEJUDGE_WORKERS: wholeNumber(1, 256).default(availableParallelism()),
  TILEJUDGE_SEARCH_QUEUE: wholeNumber(0, 10_000).default(64),
  TILEJUDGE_ANONYMOUS: oneOf(['allow', 'deny']).default('deny'),
  TILEJUDGE_RATE_LIMIT: wholeNumber(0, 1e9).default(0),
  TILEJUDGE_REDIS_URL: z
    .url({ protocol: /^rediss?$/, error: 'must be a URL such as redis://localhost:6379' })
    .transform(withBarePercentsEncoded)
    .optional(),
  TILEJUDGE_REDIS_TIMEOUT_MS: wholeNumber(1, 60_000).default(250),
  TILEJUDGE_TRUST_PROXY: trustProxy.default(false),
  TILEJUDGE_CORS_ORIGINS: corsOrigins.default([]),
  TILEJUDGE_LOG_LEVEL: oneOf(LOG_LEVELS).default('info'),
  TILEJUDGE_HEADER_TIMEOUT: wholeNumber(1, 3600).default(10),
  TILEJUDGE_BODY_TIMEOUT: wholeNumber(1, 3600).default(20),
  TILEJUDGE_SEARCH_TIMEOUT: wholeNumber(1, 3600).default(20),
  TILEJUDGE_WRITE_TIMEOUT: wholeNumber(1, 3600).default(20),
});

const settings = environment.transform((env) => ({
  port: env.PORT,
  host: env.HOST,
  defaults: { lexicon: env.TILEJUDGE_LEXICON, offensiveWords: env.TILEJUDGE_OFFENSIVE_WORDS },
  workers: env.TILEJUDGE_WORKERS,
  searchQueue: env.TILEJUDGE_SEARCH_QUEUE,
  anonymous: env.TILEJUDGE_ANONYMOUS,
  /** Requests a minute for each address, from callers without a key; 0 is off. */
  rateLimit: env.TILEJUDGE_RATE_LIMIT,
  redisUrl: env.TILEJUDGE_REDIS_URL,
  redisMilliseconds: env.TILEJUDGE_REDIS_TIMEOUT_MS,
  trustProxy: env.TILEJUDGE_TRUST_PROXY,
  corsOrigins: env.TILEJUDGE_CORS_ORIGINS,
  logLevel: env.TILEJUDGE_LOG_LEVEL,
  headerSeconds: env.TILEJUDGE_HEADER_TIMEOUT,
  bodySeconds: env.TILEJUDGE_BODY_TIMEOUT,
  searchSeconds: env.TILEJUDGE_SEARCH_TIMEOUT,
  writeSeconds: env.TILEJUDGE_WRITE_TIMEOUT,
}));

export type Config = Readonly<z.infer<typeof settings> & { dataDir: string }>;

/** Throws, naming every setting that is wrong. An empty variable counts as unset. */
export function readConfig(env: Environment): Config {
  const given = Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const parsed = settings.safeParse(given);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path: [key], message }) => {
      const name = String(key);
      // The Redis URL may contain a password, so the message does not repeat the value.
      return name === 'TILEJUDGE_REDIS_URL'
        ? `${name} ${message}.`
        : `${name} ${message}, not ${quoted(given[name] ?? '')}.`;
    });
    throw new Error([...new Set(faults)].join('\n'));
  }
  return { ...parsed.data, dataDir: readDataDir(env) };
}

/**
 * The `TILEJUDGE_` variables that are not settings, and so may be typos. They cause only a warning,
 * because Kubernetes and Compose also set variables with such names.
 */
export const unknownSettings = (env: Environment): string[] =>
  Object.keys(env).filter((name) => name.startsWith('TILEJUDGE_') && !(name in environment.shape));
