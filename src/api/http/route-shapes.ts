// Describes the input that each route accepts, in the form that `validate.ts` reads. The
// description is built once, from tsoa's models.
import type { TsoaRoute } from '@tsoa/runtime';
import { limitsOfHouseRule } from '../../rules/house-rules';

const LIMITS = ['minimum', 'maximum', 'minItems', 'maxItems', 'maxLength'] as const;

type Limit = (typeof LIMITS)[number];

/**
 * The values that a field accepts: one of tsoa's models, with its references resolved. A field of
 * type `any` is left for tsoa to validate.
 */
export interface Shape extends Readonly<Partial<Record<Limit, number>>> {
  readonly type: 'object' | 'array' | 'string' | 'integer' | 'boolean' | 'any';
  readonly choices?: readonly string[];
  readonly items?: Shape;
  readonly fields: ReadonlyMap<string, Shape>;
  readonly required: readonly string[];
}

export type Args = Record<string, TsoaRoute.ParameterSchema>;

export interface Route {
  readonly method: string;
  /** The path in Express's syntax, such as `/v1/words/:word`. */
  readonly path: string;
  readonly query: Shape;
  /**
   * The kind of body: `fields` for a model that this project validates, `file` for the text of a
   * file, or `json` for any other JSON or form, which tsoa validates.
   */
  readonly body?: 'fields' | 'file' | 'json';
  /**
   * The fields of the body, which a caller may also send in the query string. For a route that
   * takes a file, these are the fields that may be sent instead of the file.
   */
  readonly bodyFields?: Shape;
  /** The parameters that this project's validator checks, by their keys in `Args`. */
  readonly parameters: ReadonlyMap<string, Shape>;
}

const ANY: Shape = { type: 'any', fields: new Map(), required: [] };

/**
 * tsoa does not allow a list of objects in a query. A GET that needs one is validated against the
 * model of the matching POST, which this table names.
 */
const QUERY_MODELS: Readonly<Record<string, string | undefined>> = { TallyQuery: 'TallyRequest' };

export function describeRoute(
  method: string,
  path: string,
  args: Args,
  models: TsoaRoute.Models,
): Route {
  const all = Object.entries(args);
  const placed = (place: string): [string, TsoaRoute.ParameterSchema][] =>
    all.filter(([, one]) => one.in === place);
  const parameters = new Map<string, Shape>();
  for (const [key, parameter] of [...placed('path'), ...placed('queries')]) {
    const shape = toShape(
      { ...parameter, ref: QUERY_MODELS[parameter.ref ?? ''] ?? parameter.ref },
      models,
    );
    if (shape) parameters.set(key, shape);
  }
  const [queries] = placed('queries');
  const single = new Map(placed('query').map(([, { name }]) => [name, ANY]));
  const query: Shape = queries
    ? (parameters.get(queries[0]) ?? ANY)
    : { ...ANY, type: single.size > 0 ? 'any' : 'object', fields: single };
  const route = { method, path, query, parameters };
  const [key, body] = placed('body').at(0) ?? [];
  if (!key || !body) {
    const parts = [...placed('body-prop'), ...placed('formData')];
    // multer reads a body that has files.
    const hasFiles = parts.some(([, one]) => (one.array ?? one).dataType === 'file');
    return parts.length > 0 && !hasFiles ? { ...route, body: 'json' } : route;
  }

  // A file is declared as `string`, or as `string | Model`. Any other union is left to tsoa.
  const [text, model = body] = body.subSchemas?.length === 2 ? body.subSchemas : [body];
  const isFile = text.dataType === 'string';
  const shape = body.required ? toShape(isFile ? model : body, models) : undefined;
  // The query's fields can be merged into the body only if the method has no query parameter of its
  // own.
  if (!shape || (!isFile && (shape.type !== 'object' || queries || single.size > 0)))
    return { ...route, body: 'json' };
  parameters.set(key, shape);
  return {
    ...route,
    body: isFile ? 'file' : 'fields',
    bodyFields: shape.type === 'object' ? shape : undefined,
  };
}

const TYPES: Readonly<Record<string, Shape['type'] | undefined>> = {
  refObject: 'object',
  array: 'array',
  string: 'string',
  union: 'string',
  enum: 'string',
  integer: 'integer',
  boolean: 'boolean',
};

/**
 * Returns undefined if the schema has a type or a constraint that only tsoa's validator supports.
 */
function toShape(
  schema: TsoaRoute.PropertySchema,
  models: TsoaRoute.Models,
  name = '',
  depth = 0,
): Shape | undefined {
  const { ref, dataType = 'refObject', subSchemas, array, validators = {} } = schema;
  const model = ref === undefined ? undefined : models[ref];
  // tsoa can put limits on a list's items only through a type alias, so the alias is followed here.
  if (model?.dataType === 'refAlias' && model.type.dataType === 'integer')
    return toShape(model.type, models, name, depth);
  const type = TYPES[model?.dataType ?? dataType];
  const choices = subSchemas?.flatMap(({ enums = [null] }) => enums) ?? schema.enums;
  const isKnown =
    schema.default === undefined &&
    !(model?.dataType === 'refObject' && model.additionalProperties) &&
    (choices ?? []).every((choice) => typeof choice === 'string') &&
    Object.keys(validators).every((limit) => LIMITS.includes(limit as Limit));
  // The limit on depth stops the recursion for a model that contains itself.
  if (!type || !isKnown || depth > 8) return undefined;
  const properties = Object.entries(model?.dataType === 'refObject' ? model.properties : {});
  const fields = new Map<string, Shape>();
  for (const [key, property] of properties) {
    const field = toShape(property, models, key, depth + 1);
    if (!field) return undefined;
    fields.set(key, field);
  }
  const items = array && toShape(array, models, '', depth + 1);
  if (array && !items) return undefined;
  const limits = validators as Partial<Record<Limit, { value: number }>>;
  return {
    type,
    choices: choices?.map(String),
    items,
    fields,
    required: properties.filter(([, { required }]) => required).map(([key]) => key),
    ...Object.fromEntries(LIMITS.map((limit) => [limit, limits[limit]?.value])),
    ...limitsOfHouseRule(name),
    // A saved game grows with each turn, so only the size of the body limits it.
    ...(name === 'game' && { maxLength: Infinity }),
  };
}
