import type { TsoaRoute } from '@tsoa/runtime';
import type { WorkerServices } from '../shared/services';
import { optionsOf, type RouteOptions } from './decorators';
import { JSON_TYPE } from './media-types';
import { toShape, type Shape } from './shape';

/** One controller method, as the handler needs it. */
export interface Route extends RouteOptions {
  /** The method's name, which is also its operation id. */
  readonly name: string;
  readonly method: 'get' | 'post';
  /** As Express writes it: `/v1/words/:word`. */
  readonly path: string;
  readonly mediaType: string;
  readonly isCacheable: boolean;
  readonly body: 'none' | 'fields' | 'file';
  /** Its fields: those of the JSON body or, without one, of the query. */
  readonly shape: Shape;
  /** The fields that its body may hold instead, if that is a file. */
  readonly shapeInPlaceOfFile?: Shape;
  readonly parameters: readonly TsoaRoute.ParameterSchema[];
  readonly call: (services: WorkerServices, args: readonly unknown[]) => unknown;
}

export function defineRoute<Name extends string>(
  method: Route['method'],
  path: string,
  Controller: new (
    services: WorkerServices,
  ) => Record<NoInfer<Name>, (...args: never[]) => unknown>,
  name: Name,
  parametersByName: Record<string, TsoaRoute.ParameterSchema>,
  models: TsoaRoute.Models,
): Route {
  const action = (Controller.prototype as Record<Name, () => unknown>)[name];
  const parameters = Object.values(parametersByName);
  const body = parameters.find((parameter) => parameter.in === 'body');
  const inPlaceOfFile = body?.subSchemas?.find(({ ref }) => ref);
  const { fieldsOf } = optionsOf(action);
  return {
    mediaType: JSON_TYPE,
    ...optionsOf(action),
    name,
    method,
    path,
    isCacheable: method === 'get' && path.startsWith('/v1/') && !path.startsWith('/v1/games/'),
    body: body ? (body.ref ? 'fields' : 'file') : 'none',
    shape: toShape(
      fieldsOf ? { ref: fieldsOf } : (parameters.find(({ ref }) => ref) ?? {}),
      models,
    ),
    shapeInPlaceOfFile: inPlaceOfFile && toShape(inPlaceOfFile, models),
    parameters,
    call: (services, args) => Reflect.apply(action, new Controller(services), args) as unknown,
  };
}
