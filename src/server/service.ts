import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readDocument, type ApiDocument } from '../api/http/document';
import { Catalog } from '../lexicon/catalog';
import { OPENAPI_FILE } from '../paths';
import { SearchPool } from '../solver/pool';
import { createApp } from './app';
import type { Config } from './config';
import { createHttpServer } from './http-server';
import { loadVariants } from './variant-files';

export interface Service {
  readonly server: Server;
  readonly url: string;
  close(): Promise<void>;
}

export async function startService(
  { host, port, dataDir, searchQueue }: Config,
  document: ApiDocument = readDocument(OPENAPI_FILE),
): Promise<Service> {
  const variants = loadVariants(dataDir);
  const catalog = new Catalog();
  const searches = new SearchPool(searchQueue);
  const server = createHttpServer(createApp({ catalog, variants, searches }, document));
  await once(server.listen(port, host), 'listening');
  return {
    server,
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    close: async () => {
      await once(server.close(), 'close');
      await searches.close();
      catalog.close();
    },
  };
}
