import { createClient, type TilejudgeClient } from '../client/index.js';
import { startInProcess } from '../server/in-process.js';

export type { components, operations, paths, Schemas } from '../client/index.js';

export interface LocalOptions {
  /**
   * The folder of imported lexicons and variants. The default is the folder that the `tilejudge`
   * command uses.
   */
  readonly dataDir?: string;
}

export interface LocalClient extends TilejudgeClient {
  /** Frees the lexicons and threads early. A program can exit without calling this method. */
  close(): Promise<void>;
}

/** Creates a typed client whose requests are answered in this process, with no server or port. */
export function createLocalClient({ dataDir }: LocalOptions = {}): LocalClient {
  const { fetch, close } = startInProcess(dataDir);
  return { ...createClient({ baseUrl: 'http://local', fetch }), close };
}
