import { createClient, type TilejudgeClient } from '../client/index.js';
import { startInProcess } from '../server/in-process.js';

export type { components, operations, paths, Schemas } from '../client/index.js';

export interface LocalOptions {
  /** Where imported lexicons and variants live. By default, where the `tilejudge` command keeps them. */
  readonly dataDir?: string;
}

export interface LocalClient extends TilejudgeClient {
  /** Frees the lexicons and threads early. A program can exit without it. */
  close(): Promise<void>;
}

/** The typed client, answered in this process, with no server and no port. */
export function createLocalClient({ dataDir }: LocalOptions = {}): LocalClient {
  const { fetch, close } = startInProcess(dataDir);
  return { ...createClient({ baseUrl: 'http://local', fetch }), close };
}
