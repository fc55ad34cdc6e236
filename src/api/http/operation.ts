import { textRendererFor, type Renderer } from '../text';
import {
  JSON_TYPE,
  listOperations,
  schemaName,
  type ApiDocument,
  type Method,
  type Schema,
} from './document';

/** A schema with its references followed, in a form that is quick to check against. */
export interface Shape extends Omit<Schema, 'properties' | 'items' | 'required'> {
  readonly fields: ReadonlyMap<string, Shape>;
  readonly required: readonly string[];
  readonly items?: Shape;
}

/** What the edge needs to know of one operation. It all comes from the OpenAPI document. */
export interface Operation {
  readonly method: Method;
  /** As the document writes it: `/v1/words/{word}`. */
  readonly path: string;
  /** Its fields: those of the JSON body or, without one, of the query. */
  readonly shape: Shape;
  readonly body: 'none' | 'fields' | 'file';
  readonly mediaType: string;
  readonly renderText?: Renderer;
  readonly cacheable: boolean;
}

/** Chooses the answer's form. It is not a field of any ruling. */
export const FORMAT = 'format';

export const isCacheable = (method: Method, path: string): boolean =>
  method === 'get' && path.startsWith('/v1/') && !path.startsWith('/v1/games/');

export function readOperations(document: ApiDocument): Operation[] {
  return listOperations(document).map(({ path, method, operation }): Operation => {
    const { parameters, requestBody, responses } = operation;
    const query = parameters.filter(
      (parameter) => parameter.in === 'query' && parameter.name !== FORMAT,
    );
    const bodySchema = requestBody?.content[JSON_TYPE]?.schema;
    const [mediaType, { schema: answer }] = Object.entries(responses[200].content ?? {})[0];
    return {
      method,
      path,
      shape: toShape(
        document,
        bodySchema ?? {
          type: 'object',
          properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
          required: query.filter(({ required }) => required).map(({ name }) => name),
        },
      ),
      body: bodySchema ? 'fields' : requestBody ? 'file' : 'none',
      mediaType,
      renderText: textRendererFor(schemaName(answer)),
      cacheable: isCacheable(method, path),
    };
  });
}

function toShape(document: ApiDocument, schema: Schema): Shape {
  if (schema.$ref) return toShape(document, document.components.schemas[schemaName(schema)]);
  const {
    type,
    minimum,
    maximum,
    minItems,
    maxItems,
    maxLength,
    properties = {},
    required = [],
    items,
  } = schema;
  return {
    type,
    enum: schema.enum,
    minimum,
    maximum,
    minItems,
    maxItems,
    maxLength,
    required,
    items: items && toShape(document, items),
    fields: new Map(
      Object.entries(properties).map(([name, property]) => [name, toShape(document, property)]),
    ),
  };
}
