// From a request's bytes to its answer's. It touches no socket, so any thread can run it.
import { printable } from '../../rules/wording';
import { badRequest, ProblemError } from '../shared/errors/problem';
import type { WorkerServices } from '../shared/services';
import { bodyText, isMultipart, multipartText, parseFields } from './body';
import { encode, toJsonLine, type Encoded } from './encode';
import { parseForm } from './form';
import { JSON_TYPE, prefersText, TEXT_TYPE } from './media-types';
import type { Route } from './route';
import { FORMAT, HOUSE_RULES, isJsonObject, validate, type JsonObject } from './validate';

export interface RawRequest {
  readonly pathParameters: Readonly<Record<string, unknown>>;
  readonly query: string;
  readonly body?: Buffer;
  readonly contentType: string;
  readonly accept: string;
  readonly acceptEncoding: string;
}

export async function answer(
  route: Route,
  request: RawRequest,
  services: WorkerServices,
): Promise<Encoded> {
  const { body, contentType } = request;
  const query = parseForm(request.query, route.shape);
  let text = '';
  if (body && isMultipart(body, contentType))
    text = await multipartText(route, body, contentType, services);
  else if (body) text = bodyText(route, body, contentType, services);
  const given =
    route.body === 'fields' ? mergeFields(parseFields(route, text, contentType), query) : query;
  try {
    return await answerFields(route, given, text, request, services);
  } catch (error) {
    const format = given[FORMAT];
    if (error instanceof ProblemError && typeof format === 'string') error.extras.format = format;
    throw error;
  }
}

async function answerFields(
  route: Route,
  given: JsonObject,
  text: string,
  request: RawRequest,
  services: WorkerServices,
): Promise<Encoded> {
  const { acceptEncoding } = request;
  const textForm = chooseTextForm(route, given[FORMAT], request.accept);
  const fields = validate(route.shape, given);

  const args = route.parameters.map(({ in: place, name, ref }) =>
    place === 'path' ? request.pathParameters[name] : ref ? fields : text,
  );
  const called = route.call(services, args);
  const result: unknown = called instanceof Promise ? await called : called;

  // Escaping each line here means that no name or word can forge a line of a ruling.
  const lines = textForm?.(result as never).map(printable);
  const encoded = lines
    ? encode(TEXT_TYPE, `${lines.join('\n')}\n`, acceptEncoding)
    : encode(
        route.mediaType,
        route.mediaType === JSON_TYPE ? toJsonLine(result) : String(result),
        acceptEncoding,
      );
  return route.isUncached?.(fields) ? { ...encoded, isUncached: true } : encoded;
}

/** Adds a POST's query to its body. A field may be in only one of them. */
function mergeFields(body: JsonObject, query: JsonObject): JsonObject {
  for (const [name, value] of Object.entries(query)) {
    const inBody = Object.hasOwn(body, name) ? body[name] : undefined;
    if (value === undefined) continue;
    if (inBody === undefined || inBody === null) body[name] = value;
    else if (name === HOUSE_RULES && isJsonObject(inBody) && isJsonObject(value))
      mergeFields(inBody, value);
    else throw badRequest(name, 'it is given in both the query and the body; give it once');
  }
  return body;
}

function chooseTextForm(
  { textForm, mediaType }: Route,
  format: unknown,
  accept: string,
): Route['textForm'] {
  if (format === undefined || format === null || format === '')
    return prefersText(accept) ? textForm : undefined;
  const chosen = typeof format === 'string' ? format.trim().toLowerCase() : '';
  if (chosen === 'text' && (textForm || mediaType === TEXT_TYPE)) return textForm;
  if (chosen === 'json' && textForm) return undefined;
  const detail = textForm
    ? 'it must be json or text'
    : `leave it out; this route answers only in ${mediaType}`;
  throw badRequest(FORMAT, detail);
}
