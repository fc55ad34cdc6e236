import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readDocument, type ApiDocument } from '../api/http/document';
import { Catalog } from '../lexicon/catalog';
import { OPENAPI_FILE } from '../paths';
import { createApp } from './app';
import { createHttpServer } from './http-server';
import { loadVariants } from './variant-files';

export interface Service {
  readonly server: Server;
  readonly url: string;
  close(): Promise<void>;
}

export async function startService(
  { host, port }: { host: string; port: number },
  document: ApiDocument = readDocument(OPENAPI_FILE),
): Promise<Service> {
  const catalog = new Catalog();
  const server = createHttpServer(createApp({ catalog, variants: loadVariants() }, document));
  await once(server.listen(port, host), 'listening');
  return {
    server,
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    close: async () => {
      await once(server.close(), 'close');
      catalog.close();
    },
  };
}
