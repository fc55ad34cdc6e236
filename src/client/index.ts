import createFetchClient, { type Client, type ClientOptions } from 'openapi-fetch';
import type { components, operations, paths } from '../generated/schema.js';

export type { components, operations, paths };

/** Every request and answer by name, such as `Schemas['MoveScore']`. */
export type Schemas = components['schemas'];

export type TilejudgeClient = Client<paths>;

/** A typed client for the service at `baseUrl`, which is `http://localhost:3000` by default. */
export function createClient(options: string | ClientOptions = {}): TilejudgeClient {
  return createFetchClient<paths>({
    baseUrl: 'http://localhost:3000',
    // A string body is a GCG game record, which must be sent as plain text and not as JSON.
    bodySerializer: (body) => (typeof body === 'string' ? body : JSON.stringify(body)),
    ...(typeof options === 'string' ? { baseUrl: options } : options),
  });
}

export default createClient;
