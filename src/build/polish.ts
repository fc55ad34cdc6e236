// Corrects, in one place, what tsoa cannot be told to write.
import {
  JSON_TYPE,
  listOperations,
  PROBLEM_TYPE,
  schemaName,
  TEXT_TYPE,
  type ApiDocument,
  type Method,
  type OperationObject,
  type Parameter,
  type ResponseObject,
  type Schema,
} from '../api/http/document';
import { FORMAT, isCacheable } from '../api/http/operation';
import { PROBLEM_CODES } from '../api/problem';
import { textRendererFor } from '../api/text';
import { ERROR_RESPONSES, INTRODUCTION, PATH_ORDER, TAGS } from './front-matter';

const FORMAT_PARAMETER: Parameter = {
  in: 'query',
  name: FORMAT,
  description:
    '`text` gives a few lines that a player can check by hand, as `Accept: text/plain` does.',
  required: false,
  schema: { type: 'string', enum: ['json', 'text'] },
};

const CACHE_HEADERS: ResponseObject['headers'] = {
  ETag: {
    description: 'Changes with the answer and with the lexicons.',
    schema: { type: 'string' },
  },
};

const RETRY_HEADERS: ResponseObject['headers'] = {
  'Retry-After': {
    description: 'The seconds to wait before trying again.',
    schema: { type: 'integer' },
  },
};

export function polish(raw: ApiDocument): ApiDocument {
  const operations = listOperations(raw);
  for (const { path, method, operation } of operations)
    polishOperation(raw, path, method, operation);
  const responses = Object.fromEntries(
    Object.values(ERROR_RESPONSES).map(({ name, description, retryAfter }) => [
      name,
      {
        description,
        headers: retryAfter ? RETRY_HEADERS : undefined,
        content: { [PROBLEM_TYPE]: { schema: { $ref: '#/components/schemas/Problem' } } },
      },
    ]),
  );
  const { schemas } = raw.components;
  Object.assign(schemas.Problem.properties?.code ?? {}, {
    description: `A stable name for the kind of problem: ${PROBLEM_CODES.map((code) => `\`${code}\``).join(', ')}.`,
  });
  const requests = reachable(
    schemas,
    operations.map(({ operation }) => operation.requestBody),
  );
  const answers = reachable(schemas, [
    responses,
    ...operations.map(({ operation }) => operation.responses),
  ]);
  const names = [...new Set([...requests, ...answers])].sort();
  for (const name of names) polishSchema(schemas[name], answers.has(name));

  const rank = (path: string): number => PATH_ORDER.findIndex((prefix) => path.startsWith(prefix));
  const document = {
    openapi: '3.0.3',
    info: { title: 'Tilejudge', version: raw.info.version, description: INTRODUCTION },
    servers: [{ url: '/', description: 'The service that serves this document' }],
    security: [],
    tags: TAGS,
    paths: Object.fromEntries(
      Object.entries(raw.paths).sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1)),
    ),
    components: {
      schemas: Object.fromEntries(names.map((name) => [name, schemas[name]])),
      responses,
    },
  };
  return document;
}

function polishOperation(
  document: ApiDocument,
  path: string,
  method: Method,
  operation: OperationObject,
): void {
  operation.operationId = operation.operationId[0].toLowerCase() + operation.operationId.slice(1);
  delete operation.security;
  const twin = document.paths[path].post;
  if (method === 'get' && twin) {
    operation.summary = `${twin.summary ?? ''}, by link`;
    operation.description = `${twin.description ?? ''} This is the POST's twin: lists are repeated or comma-separated, and house rules are flat.`;
  }
  if (method === 'post' && !operation.requestBody) {
    // tsoa has no way to declare a raw body.
    operation.requestBody = {
      required: true,
      description: 'The file, in UTF-8, UTF-16 or Latin-1.',
      content: { [TEXT_TYPE]: { schema: { type: 'string' } } },
    };
  }
  for (const { schema } of operation.parameters) polishSchema(schema, false);

  const answer = operation.responses[200];
  const content = answer.content ?? {};
  const name = JSON_TYPE in content ? schemaName(content[JSON_TYPE].schema) : '';
  answer.description = name
    ? document.components.schemas[name].description
    : `The answer, as ${Object.keys(content)[0]}.`;
  if (textRendererFor(name)) {
    content[TEXT_TYPE] = { schema: { type: 'string' } };
    operation.parameters.push(FORMAT_PARAMETER);
  }
  operation.responses = { 200: answer };
  if (isCacheable(method, path)) {
    answer.headers = CACHE_HEADERS;
    operation.responses[304] = {
      description: 'The answer that `If-None-Match` names still holds.',
    };
  }
  for (const [status, { name: response, appliesTo }] of Object.entries(ERROR_RESPONSES)) {
    if (appliesTo(path, operation))
      operation.responses[status] = { $ref: `#/components/responses/${response}` };
  }
}

/** Every number in the API is whole, answers may grow, and a reference has no siblings. */
function polishSchema(schema: Schema, open: boolean): void {
  if (schema.$ref) delete schema.description;
  if (schema.type === 'number') Object.assign(schema, { type: 'integer', format: undefined });
  if (open) delete schema.additionalProperties;
  for (const part of [
    ...Object.values(schema.properties ?? {}),
    ...(schema.items ? [schema.items] : []),
  ]) {
    polishSchema(part, open);
  }
}

function reachable(schemas: Record<string, Schema>, roots: unknown): Set<string> {
  const namedIn = (value: unknown): string[] =>
    [...JSON.stringify(value).matchAll(/"#\/components\/schemas\/(\w+)"/g)].map(
      (match) => match[1],
    );
  const names = new Set(namedIn(roots));
  for (const name of names) for (const next of namedIn(schemas[name])) names.add(next);
  return names;
}
