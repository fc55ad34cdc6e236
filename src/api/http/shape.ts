import type { TsoaRoute } from '@tsoa/runtime';

const LIMITS = ['minimum', 'maximum', 'minItems', 'maxItems', 'maxLength'] as const;

type Limit = (typeof LIMITS)[number];

/** What a field may hold: one of tsoa's models with its references followed. */
export interface Shape extends Readonly<Partial<Record<Limit, number>>> {
  readonly type: 'object' | 'array' | 'string' | 'integer' | 'boolean';
  readonly choices?: readonly string[];
  readonly items?: Shape;
  readonly fields: ReadonlyMap<string, Shape>;
  readonly required: readonly string[];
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

export function toShape(schema: TsoaRoute.PropertySchema, models: TsoaRoute.Models): Shape {
  const { ref, dataType = 'refObject', subSchemas, array } = schema;
  const model = ref === undefined ? undefined : models[ref];
  const type = TYPES[model?.dataType ?? dataType];
  if (!type) throw new Error(`A request cannot have a field like ${JSON.stringify(schema)}.`);
  const properties = Object.entries(model?.dataType === 'refObject' ? model.properties : {});
  const limits = (schema.validators ?? {}) as Partial<Record<Limit, { value: number }>>;
  return {
    type,
    choices: (subSchemas?.flatMap(({ enums = [] }) => enums) ?? schema.enums)?.map(String),
    items: array && toShape(array, models),
    fields: new Map(properties.map(([name, property]) => [name, toShape(property, models)])),
    required: properties.filter(([, { required }]) => required).map(([name]) => name),
    ...Object.fromEntries(LIMITS.map((limit) => [limit, limits[limit]?.value])),
  };
}
