// What a controller method says about itself, beside tsoa's own decorators.
import type { Cost as Declared } from '../shared/cost';
import type { Services } from '../shared/services';

export interface RouteOptions {
  readonly textForm?: (answer: never) => string[];
  readonly mediaType?: string;
  readonly fieldsOf?: string;
  readonly isSearch?: boolean;
  readonly cost?: (services: Services, ...args: never[]) => Declared;
  readonly isUncached?: (fields: Readonly<Record<string, unknown>>) => boolean;
}

type Returning<Answer> = <Method extends (...args: never[]) => Answer | Promise<Answer>>(
  prototype: object,
  name: string,
  descriptor: TypedPropertyDescriptor<Method>,
) => void;

const options = new WeakMap<object, RouteOptions>();

export const optionsOf = (method: object): RouteOptions => options.get(method) ?? {};

const withOptions =
  <Answer>(added: RouteOptions): Returning<Answer> =>
  (_prototype, _name, { value }) => {
    if (value) options.set(value, { ...optionsOf(value), ...added });
  };

/** The lines that `format=text` gives. It compiles only on a method whose answer `textForm` takes. */
export const TextForm = <Answer>(textForm: (answer: Answer) => string[]): Returning<Answer> =>
  withOptions({ textForm });

/** An answer that is not JSON. tsoa finds this by its name; its own leaves no trace at run time. */
export const Produces = (mediaType: string): Returning<string> => withOptions({ mediaType });

/** Searches take turns with other requests, and only so many may wait. */
export const Search = (): Returning<unknown> => withOptions({ isSearch: true });

/**
 * Roughly how many milliseconds a request will take, from the method's own arguments. The scheduler
 * chooses its thread by that. Without this, the cost follows the request's size.
 */
export const Cost = <Args extends unknown[]>(
  cost: (services: Services, ...args: Args) => Declared,
): (<Given extends Args>(
  prototype: object,
  name: string,
  descriptor: { readonly value?: (...args: Given) => unknown },
) => void) => withOptions({ cost: cost as unknown as RouteOptions['cost'] });

/** For a GET that, with some fields, answers differently each time. */
export const UncachedIf = (isUncached: RouteOptions['isUncached']): Returning<unknown> =>
  withOptions({ isUncached });

/** tsoa allows no list of objects in a query, so such a GET takes its fields from the model of its POST. */
export const FieldsOf = (fieldsOf: string): Returning<unknown> => withOptions({ fieldsOf });
