// Completes the OpenAPI document that tsoa generates, adding what tsoa cannot see in the
// controllers: the errors, headers and text format that the routes share.
import { JSON_TYPE, PROBLEM_TYPE, TEXT_TYPE } from '../api/http/media-types';
import { FORMAT } from '../api/http/validate';
import { JOBS } from '../api/jobs';
import { PROBLEM_CODES } from '../api/shared/errors/problem';
import { NOTE_CODES } from '../api/shared/presenters/note-wording';
import { limitsOfHouseRule } from '../rules/house-rules';
import {
  listOperations,
  schemaName,
  type ApiDocument,
  type Method,
  type OperationObject,
  type Parameter,
  type ResponseObject,
  type Schema,
} from './document';

/** The reference lists its paths in this order, the most used first. */
const PATH_ORDER = [
  '/v1/words/',
  '/v1/moves/score',
  '/v1/word',
  '/v1/moves',
  '/v1/boards',
  '/v1/',
  '/',
];

const FORMAT_PARAMETER: Parameter = {
  in: 'query',
  name: FORMAT,
  description:
    'The format of the response. `text` gives a few lines for a person to read, as the header `Accept: text/plain` does. The default is `json`.',
  required: false,
  schema: { type: 'string', enum: ['json', 'text'] },
};

const header = (
  name: string,
  type: Schema['type'],
  description: string,
): ResponseObject['headers'] => ({ [name]: { description, schema: { type } } });

const ETAG = header(
  'ETag',
  'string',
  'Identifies this response for caching. It changes when the result or the installed word lists change.',
);
const RETRY_AFTER = header('Retry-After', 'integer', 'The seconds to wait before trying again.');

const RATE_LIMIT = {
  ...header(
    'RateLimit',
    'string',
    'The caller’s limit, how much of it remains, and the seconds until it resets, such as `limit=600, remaining=599, reset=60`. It is sent only if a quota or a rate limit applies, and follows draft 7 of the IETF’s RateLimit header fields.',
  ),
  ...header(
    'RateLimit-Policy',
    'string',
    'The caller’s quota or rate limit, and the seconds that it covers. `600;w=60` means 600 in each minute.',
  ),
};
const ERROR_HEADERS: Readonly<Record<number, ResponseObject['headers']>> = {
  401: header(
    'WWW-Authenticate',
    'string',
    '`Bearer realm="tilejudge"`, with `error="invalid_token"` if a key was sent.',
  ),
  429: { ...RETRY_AFTER, ...RATE_LIMIT },
  503: RETRY_AFTER,
};

interface Route {
  readonly path: string;
  readonly method: Method;
  readonly operation: OperationObject;
}

const hasBody = ({ operation }: Route): boolean => operation.requestBody !== undefined;
const hasFields = (route: Route): boolean =>
  hasBody(route) || route.operation.parameters.some(({ name }) => name !== FORMAT);
const isVersioned = ({ path }: Route): boolean => path.startsWith('/v1/');

/** Each status, the name of its response, the routes that can give it, and what it means. */
const ERRORS: readonly [number, string, (route: Route) => boolean, string][] = [
  [
    400,
    'Unreadable',
    () => true,
    'The request cannot be read. `errors` names the fields at fault.',
  ],
  [
    401,
    'Unauthorized',
    ({ operation }) => operation.security !== undefined,
    'The service needs an API key, and the request had no key or an unknown one.',
  ],
  [413, 'TooLarge', hasBody, 'The body is over 1 MiB.'],
  [415, 'UnsupportedEncoding', hasBody, 'The `Content-Encoding` is not `gzip`, `br` or `deflate`.'],
  [
    422,
    'Impossible',
    hasFields,
    'The request is well formed, but describes something impossible, such as a word list that is not installed or a play that does not fit on the board.',
  ],
  [
    429,
    'RateLimited',
    isVersioned,
    "The caller has used up its API key's quota, or the rate limit for its IP address. `Retry-After` says how long to wait.",
  ],
  [
    503,
    'Unavailable',
    ({ path }) => path !== '/healthz',
    'The service cannot answer now. The code `busy` means that too much work is waiting or that the service is stopping, and `timeout` means that the request took too long. `damaged-lexicon` and `damaged-keys` mean that the operator must restore a file.',
  ],
];

/**
 * Text errors are only described, and not listed as a content type. Listing them would make the
 * error type of every generated client a union of a problem and a string.
 */
const AS_TEXT = 'If the request asked for text, the error is one line of `text/plain`.';

export function postprocessSpec(document: ApiDocument): ApiDocument {
  const operations = listOperations(document).map((route) => {
    completeOperation(document, route);
    return route.operation;
  });
  const content = { [PROBLEM_TYPE]: { schema: { $ref: '#/components/schemas/Problem' } } };
  const responses = Object.fromEntries(
    ERRORS.map(([status, name, , description]) => [
      name,
      {
        description: `${description} ${AS_TEXT}`,
        headers: ERROR_HEADERS[status],
        content,
      },
    ]),
  );
  const { schemas } = document.components;
  Object.assign(schemas.Problem.properties?.code ?? {}, {
    description: `A stable name for the kind of error, for programs to test. Later releases may add to these codes: ${PROBLEM_CODES.map((code) => `\`${code}\``).join(', ')}.`,
  });
  schemas.NoteKind.description = `A stable name for a kind of note. A note says how the service interpreted the request, or warns of a limitation of the result. Later releases may add to these codes: ${NOTE_CODES.map((code) => `\`${code}\``).join(', ')}.`;
  for (const [name, rule] of Object.entries(schemas.HouseRules.properties ?? {}))
    Object.assign(rule, limitsOfHouseRule(name));
  const answers = reachable(schemas, [responses, operations.map((one) => one.responses)]);
  const names = [...reachable(schemas, [responses, operations])].sort();
  for (const name of names) tidySchema(schemas[name], answers.has(name));

  const rank = (path: string): number => PATH_ORDER.findIndex((prefix) => path.startsWith(prefix));
  const {
    openapi,
    info: { title, version, description },
    servers,
    security,
    tags,
  } = document;
  return {
    openapi,
    info: { title, version, description },
    servers,
    security,
    tags,
    paths: Object.fromEntries(
      Object.entries(document.paths).sort(([a], [b]) => rank(a) - rank(b) || (a < b ? -1 : 1)),
    ),
    components: {
      schemas: Object.fromEntries(names.map((name) => [name, schemas[name]])),
      responses,
      securitySchemes: document.components.securitySchemes,
    },
  };
}

function completeOperation({ components, paths }: ApiDocument, route: Route): void {
  const { path, method, operation } = route;
  const { post } = paths[path];
  // A job is named after its operation. The GET form of a POST has the same name plus `ByQuery`.
  const job = JOBS.get(operation.operationId.replace(/ByQuery$/, ''));
  // In OpenAPI, an empty entry makes the key optional, since a service may have no keys.
  if (operation.security?.length) operation.security.push({});
  else delete operation.security;
  keepOnlyFile(operation);
  if (method === 'get' && post) {
    operation.summary = `${post.summary ?? ''}, by link`;
    operation.description = `${post.description ?? ''} This GET does the same as the POST at this path, with the fields in the query string. For a list, repeat the field or separate the items with commas. Give each house rule as a field of its own, such as \`challenge=free\`.`;
  }
  for (const { name, schema } of operation.parameters) {
    tidySchema(schema, false);
    Object.assign(schema, limitsOfHouseRule(name));
  }

  const answer = operation.responses[200] ?? {};
  const { content = {} } = answer;
  const [mediaType] = Object.keys(content);
  answer.description =
    mediaType === JSON_TYPE
      ? (components.schemas[schemaName(content[JSON_TYPE].schema)]?.description ??
        answer.description)
      : `The answer, as ${mediaType}.`;
  if (job?.text) {
    content[TEXT_TYPE] = { schema: { type: 'string' } };
    operation.parameters.push(FORMAT_PARAMETER);
  }
  if (isVersioned(route)) answer.headers = RATE_LIMIT;
  if (method === 'get' && job && job.isCacheable?.({}) !== false) {
    answer.headers = { ...ETAG, ...answer.headers };
    operation.responses[304] = {
      description: 'The cached response whose `ETag` was sent in `If-None-Match` is still correct.',
    };
  }
  for (const [status, name, appliesTo] of ERRORS)
    if (appliesTo(route)) operation.responses[status] = { $ref: `#/components/responses/${name}` };
}

/**
 * Documents a body that may be either a file or fields as only a file. Given both, a generator
 * would choose the fields, and its client could not send a file.
 */
function keepOnlyFile({ requestBody }: OperationObject): void {
  const { anyOf, description } = requestBody?.content[TEXT_TYPE]?.schema ?? {};
  if (requestBody && anyOf)
    requestBody.content = { [TEXT_TYPE]: { schema: { ...anyOf[0], description } } };
}

/**
 * Removes three things from a schema: a description beside a `$ref`, which OpenAPI 3.0 ignores;
 * `additionalProperties` in a response, which may gain fields; and an integer's `format`.
 */
function tidySchema(schema: Schema, isAnswer: boolean): void {
  if (schema.$ref) delete schema.description;
  if (isAnswer) delete schema.additionalProperties;
  if (schema.type !== 'number') delete schema.format;
  for (const part of [...Object.values(schema.properties ?? {}), schema.items ?? []].flat())
    tidySchema(part, isAnswer);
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
