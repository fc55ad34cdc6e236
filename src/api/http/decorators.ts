// What a controller method says about itself, beside tsoa's own decorators.

export interface RouteOptions {
  readonly textForm?: (answer: never) => string[];
  readonly mediaType?: string;
  readonly fieldsOf?: string;
  readonly isSearch?: boolean;
  readonly mayBeTimed?: boolean;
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

/** Searches take turns with other requests, and the long ones share one queue. */
export const Search = (): Returning<unknown> => withOptions({ isSearch: true });

/** It may call `expectTimedWork`, so a request that does not start on the HTTP thread goes where such work goes. */
export const Timed = (): Returning<unknown> => withOptions({ mayBeTimed: true });

/** For a GET that, with some fields, answers differently each time. */
export const UncachedIf = (isUncached: RouteOptions['isUncached']): Returning<unknown> =>
  withOptions({ isUncached });

/** tsoa allows no list of objects in a query, so such a GET takes its fields from the model of its POST. */
export const FieldsOf = (fieldsOf: string): Returning<unknown> => withOptions({ fieldsOf });
