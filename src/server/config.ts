import { homedir } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { quoted } from '../rules/wording';

const wholeNumber = (least: number, most: number): z.ZodType<number, string> => {
  const rule = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, rule)
    .transform(Number)
    .pipe(z.number().min(least, rule).max(most, rule));
};

const environment = z.object({
  PORT: wholeNumber(0, 65535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  TILEJUDGE_DATA_DIR: z.string().optional(),
  TILEJUDGE_SEARCH_QUEUE: wholeNumber(0, 10_000).default(64),
});

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly searchQueue: number;
}

type Environment = Readonly<Record<string, string | undefined>>;

export function readDataDir({
  TILEJUDGE_DATA_DIR: chosen,
  XDG_DATA_HOME: dataHome,
}: Environment): string {
  return path.resolve(
    chosen?.trim() || path.join(dataHome || path.join(homedir(), '.local', 'share'), 'tilejudge'),
  );
}

/** Throws, naming every setting that is wrong. An empty variable counts as unset. */
export function readConfig(env: Environment): Config {
  const given = Object.fromEntries(
    Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const parsed = environment.safeParse(given);
  if (!parsed.success) {
    const faults = parsed.error.issues.map(
      ({ path: [name], message }) =>
        `${String(name)} ${message}, not ${quoted(given[String(name)] ?? '')}.`,
    );
    throw new Error([...new Set(faults)].join('\n'));
  }
  const { data } = parsed;
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: readDataDir(env),
    searchQueue: data.TILEJUDGE_SEARCH_QUEUE,
  };
}
