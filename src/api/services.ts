import type { IocContainer, IocContainerFactory } from '@tsoa/runtime';
import type { Request } from 'express';
import type { Catalog } from '../lexicon/catalog';
import type { Variant } from '../rules/variant';
import type { SearchPool } from '../solver/pool';

/** What the controllers work with. */
export interface Services {
  readonly catalog: Catalog;
  readonly variants: ReadonlyMap<string, Variant>;
  readonly searches: SearchPool;
  readonly isDraining: () => boolean;
  /** Over all workers, in Prometheus's text format. */
  readonly gatherMetrics: () => Promise<string>;
}

export abstract class ServiceController {
  constructor(protected readonly services: Services) {}
}

/** How tsoa's routes make a controller: with the services of the app that took the request. */
export const iocContainer: IocContainerFactory<Request> = (request): IocContainer => ({
  get: <T>(controller: unknown): T =>
    new (controller as new (services: Services) => T)(request.app.locals.services as Services),
});
