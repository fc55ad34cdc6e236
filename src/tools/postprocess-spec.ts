// Adds to tsoa's document what our handler does for every route, which tsoa cannot know.
import { JSON_TYPE, PROBLEM_TYPE, TEXT_TYPE } from '../api/http/media-types';
import type { Route } from '../api/http/route';
import { FORMAT } from '../api/http/validate';
import { PROBLEM_CODES } from '../api/shared/errors/problem';
import { NOTE_CODES } from '../api/shared/presenters/note-wording';
import { routes } from '../generated/routes';
import {
  listOperations,
  schemaName,
  type ApiDocument,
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
    '`text` gives a few lines that a player can check by hand, as `Accept: text/plain` does.',
  required: false,
  schema: { type: 'string', enum: ['json', 'text'] },
};

const header = (
  name: string,
  type: Schema['type'],
  description: string,
): ResponseObject['headers'] => ({ [name]: { description, schema: { type } } });

const ETAG = header('ETag', 'string', 'Changes with the answer and with the lexicons.');
const RETRY_AFTER = header('Retry-After', 'integer', 'The seconds to wait before trying again.');

const hasBody = ({ body }: Route): boolean => body !== 'none';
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
    (route) => isVersioned(route) || route.path === '/metrics',
    'The service needs a key, and none was sent, or one that it does not know.',
  ],
  [413, 'TooLarge', hasBody, 'The body is over 1 MiB.'],
  [415, 'UnsupportedEncoding', hasBody, 'The `Content-Encoding` is not `gzip`, `br` or `deflate`.'],
  [
    422,
    'Impossible',
    ({ shape }) => shape.fields.size > 0,
    'The request can be read, but says something impossible.',
  ],
  [
    429,
    'RateLimited',
    isVersioned,
    "The caller is past a key's quota or an address's rate limit, where the operator has set one.",
  ],
  [
    503,
    'Unavailable',
    ({ path }) => path !== '/healthz',
    'Long work could not start in time or the service is stopping (`busy`), the request ran past its deadline (`timeout`), or a file cannot be read (`damaged-lexicon`, `damaged-keys`).',
  ],
];

/** Not listed as a content type, since every generated client's errors would then be a problem or a string. */
const AS_TEXT = 'A request that asks for text gets it as a line of `text/plain`.';

export function postprocessSpec(document: ApiDocument): ApiDocument {
  const operations = listOperations(document).map(({ path, operation }) => {
    completeOperation(document, operation, document.paths[path].post);
    return operation;
  });
  const content = { [PROBLEM_TYPE]: { schema: { $ref: '#/components/schemas/Problem' } } };
  const responses = Object.fromEntries(
    ERRORS.map(([status, name, , description]) => [
      name,
      {
        description: `${description} ${AS_TEXT}`,
        headers: status >= 429 ? RETRY_AFTER : undefined,
        content,
      },
    ]),
  );
  const { schemas } = document.components;
  Object.assign(schemas.Problem.properties?.code ?? {}, {
    description: `A stable name for the kind of problem: ${PROBLEM_CODES.map((code) => `\`${code}\``).join(', ')}.`,
  });
  schemas.NoteKind.description = `A stable name for a kind of note: ${NOTE_CODES.map((code) => `\`${code}\``).join(', ')}.`;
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

function completeOperation(
  { components }: ApiDocument,
  operation: OperationObject,
  post?: OperationObject,
): void {
  const route = routes[operation.operationId as keyof typeof routes];
  // The empty entry says that a service may need no key.
  if (operation.security?.length) operation.security.push({});
  else delete operation.security;
  separateFieldsFromFile(operation);
  if (route.method === 'get' && post) {
    operation.summary = `${post.summary ?? ''}, by link`;
    operation.description = `${post.description ?? ''} This is the POST's twin: lists are repeated or comma-separated, and house rules are flat.`;
  }
  for (const { schema } of operation.parameters) tidySchema(schema, false);

  const answer = operation.responses[200];
  const { content = {} } = answer;
  answer.description =
    route.mediaType === JSON_TYPE
      ? components.schemas[schemaName(content[JSON_TYPE].schema)].description
      : `The answer, as ${route.mediaType}.`;
  if (route.textForm) {
    content[TEXT_TYPE] = { schema: { type: 'string' } };
    operation.parameters.push(FORMAT_PARAMETER);
  }
  if (route.isCacheable) {
    answer.headers = ETAG;
    operation.responses[304] = {
      description: 'The answer that `If-None-Match` names still holds.',
    };
  }
  for (const [status, name, appliesTo] of ERRORS)
    if (appliesTo(route)) operation.responses[status] = { $ref: `#/components/responses/${name}` };
}

/** tsoa gives a body one media type, even if it is a file or else JSON. */
function separateFieldsFromFile({ requestBody }: OperationObject): void {
  const { anyOf, description } = requestBody?.content[TEXT_TYPE]?.schema ?? {};
  if (!requestBody || !anyOf) return;
  const [file, fields] = anyOf;
  requestBody.content = {
    [TEXT_TYPE]: { schema: { ...file, description } },
    [JSON_TYPE]: { schema: fields },
  };
}

/** A whole number has no width, an answer may grow, and a reference has no siblings. */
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
