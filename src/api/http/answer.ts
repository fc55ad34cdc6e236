// From a request's bytes to its answer's. It touches no socket, so any thread can run it.
import { printable } from '../../rules/wording';
import type { Cost } from '../shared/cost';
import { badRequest, ProblemError } from '../shared/errors/problem';
import type { WorkerServices } from '../shared/services';
import { bodyText, isMultipart, multipartText, parseFields } from './body';
import { encode, toJsonLine, type Encoded } from './encode';
import { parseForm } from './form';
import { JSON_TYPE, prefersText, TEXT_TYPE } from './media-types';
import type { Route } from './route';
import { Postponed } from './scheduler/allowance';
import type { Shape } from './shape';
import { FORMAT, HOUSE_RULES, isJsonObject, validate, type JsonObject } from './validate';

export interface RawRequest {
  readonly pathParameters: Readonly<Record<string, unknown>>;
  readonly query: string;
  readonly body?: Buffer;
  /** In place of the body, once a thread has decoded it. */
  readonly text?: string;
  readonly contentType: string;
  readonly accept: string;
  readonly acceptEncoding: string;
}

/** A larger request is not even parsed on the HTTP thread. */
const SMALL_REQUEST_BYTES = 4096;
const BYTES_READ_EACH_MS = 20_000;
const LEAST_READING_MS = 5;

/** The milliseconds that it takes to find out what a request asks, before its route can say more. */
export function readingCost(route: Route, { query, body, contentType }: RawRequest): number {
  const size = query.length + (body?.length ?? 0);
  // The multipart parser and the detector of a file's encoding are slow to load, and large.
  const hasFile = body && (route.body === 'file' || isMultipart(body, contentType));
  return hasFile || size > SMALL_REQUEST_BYTES ? LEAST_READING_MS + size / BYTES_READ_EACH_MS : 0;
}

/** `declare` is told the cost that the route declares, and throws if this thread cannot take it. */
export async function answer(
  route: Route,
  request: RawRequest,
  services: WorkerServices,
  declare: (cost: Cost) => void,
): Promise<Encoded> {
  const { body, contentType } = request;
  const query = parseForm(request.query, route.shape);
  let { text = '' } = request;
  if (body && isMultipart(body, contentType))
    text = await multipartText(route, body, contentType, services);
  else if (body) text = bodyText(route, body, contentType, services);
  const shape = bodyShapeOf(route, text);
  const given = shape ? mergeFields(parseFields(shape, text, contentType), query) : query;
  try {
    const textForm = chooseTextForm(route, given[FORMAT], request.accept);
    const valid = validate(shape ?? route.shape, given);
    const args = route.parameters.map(({ in: place, name, ref }) =>
      place === 'path' ? request.pathParameters[name] : (ref ?? shape) ? valid : text,
    );
    if (route.cost) declare(route.cost(services, ...(args as never[])));
    const called = route.call(services, args);
    const result: unknown = called instanceof Promise ? await called : called;
    const encoded = encodeResult(route, result, textForm, request.acceptEncoding);
    return route.isUncached?.(valid) ? { ...encoded, isUncached: true } : encoded;
  } catch (error) {
    const format = given[FORMAT];
    if (error instanceof ProblemError && typeof format === 'string') error.extras.format = format;
    if (error instanceof Postponed && body) error.text = text;
    throw error;
  }
}

/** The fields that the body holds, unless there is none or it is a file. */
function bodyShapeOf({ body, shape, shapeInPlaceOfFile }: Route, text: string): Shape | undefined {
  if (body === 'fields') return shape;
  return /^\s*(?:\{|[a-z]\w*=)/i.test(text) ? shapeInPlaceOfFile : undefined;
}

function encodeResult(
  { mediaType }: Route,
  result: unknown,
  textForm: Route['textForm'],
  acceptEncoding: string,
): Encoded {
  // Escaping each line here means that no name or word can forge a line of a ruling.
  const lines = textForm?.(result as never).map(printable);
  if (lines) return encode(TEXT_TYPE, `${lines.join('\n')}\n`, acceptEncoding);
  const text = mediaType === JSON_TYPE ? toJsonLine(result) : String(result);
  return encode(mediaType, text, acceptEncoding);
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
