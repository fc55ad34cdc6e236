// Parses a request's query string and body into fields, or into the text of a file, whichever
// format they were sent in. Parsing is a job, because a large body takes milliseconds and must then
// leave the HTTP thread.
import { parse as parseQuery } from 'node:querystring';
import { parse as parseContentType } from 'content-type';
import { parse as parseNestedForm } from 'qs';
import { decodeFile, decodeText } from '../../notation/encoding';
import { decodeRecord } from '../../notation/gcg/decode';
import { parseJson } from '../../notation/json';
import { quoted } from '../../rules/wording';
import { BACKGROUND_COST } from '../shared/cost';
import { badRequest, inField } from '../shared/errors/problem';
import { defineJob } from '../shared/job';
import type { Services } from '../shared/services';
import { parseForm } from './form';
import type { Route, Shape } from './route-shapes';
import { HOUSE_RULES, isJsonObject, type JsonObject } from './validate';

export const MAX_BODY_BYTES = 1024 * 1024;
const MAX_PARTS = 2100;
const UNDECODED = '\ufffd';

interface Sent {
  readonly route: Route;
  readonly query: string;
  readonly bytes?: Uint8Array;
  readonly contentType: string;
}

export interface Input {
  /** The fields of the query string, merged with those of the body if the body has fields. */
  readonly fields: JsonObject;
  /** The text of a file, or a parsed body that tsoa will validate itself. */
  readonly body?: unknown;
}

export const parseInput = defineJob({
  name: 'parseInput',
  run: parse,
  // The multipart parser is slow to load, so a multipart body always goes to a background thread.
  cost: (_, sent) => (isMultipart(sent) ? BACKGROUND_COST : 0),
});

async function parse(services: Services, sent: Sent): Promise<Input> {
  const { route, contentType } = sent;
  const bytes = Buffer.from(sent.bytes ?? []);
  const shape = route.body === 'fields' ? (route.bodyFields as Shape) : route.query;
  // curl does not percent-encode a URL, and Node gives each raw byte as a Latin-1 character.
  // Turning the characters back into bytes lets them be decoded as UTF-8.
  const queryText = fieldsText('query', Buffer.from(sent.query, 'latin1'));
  const query = parseQueryOf(shape, queryText);
  if (!route.body) return { fields: query };

  const text = isMultipart(sent)
    ? await multipartText(services, route, bytes, contentType)
    : bodyText(services, route, bytes, contentType);
  if (route.body === 'json') {
    const body = isForm(text.trim(), contentType)
      ? parseNestedForm(text.trim())
      : inField('body', () => parseJson(text));
    return { fields: query, body };
  }
  const isFile = route.body === 'file' && !/^\s*(?:\{|[a-z]\w*=)/i.test(text);
  if (!route.bodyFields || isFile) return { fields: query, body: text };
  return { fields: mergeFields(parseFields(route.bodyFields, text, contentType), query) };
}

/**
 * Parses the query string. If its shape is `any`, tsoa reads the values itself. The names of single
 * `@Query` parameters are then still parsed here, so that unknown names can be refused.
 */
function parseQueryOf(shape: Shape, text: string): JsonObject {
  if (shape.type !== 'any') return parseForm(text, shape);
  return shape.fields.size > 0 ? parseQuery(text) : {};
}

function bodyText(
  { variants }: Services,
  route: Route,
  bytes: Buffer,
  contentType: string,
): string {
  const charset = parseContentType(contentType).parameters.charset as string | undefined;
  if (route.body !== 'file') return fieldsText('body', bytes, charset);
  const alphabets = [...variants.values()].map(({ alphabet }) => alphabet);
  return inField('body', () => decodeRecord(bytes, charset, alphabets));
}

/**
 * Decodes JSON, a form or a query string. The encoding is UTF-8 unless the request names another.
 */
function fieldsText(field: string, bytes: Buffer, charset?: string): string {
  const text = decodeText(bytes, charset);
  if (!text.includes(UNDECODED) || bytes.includes(UNDECODED)) return text;
  const advice = field === 'body' ? ', or give the Content-Type a charset such as latin1' : '';
  const near = quoted(text.slice(0, text.indexOf(UNDECODED) + 1).slice(-20));
  throw badRequest(field, `it is not UTF-8, at the end of ${near}; send UTF-8${advice}`);
}

const isMultipart = ({ bytes, contentType }: Sent): boolean =>
  bytes?.[0] === 0x2d && /^multipart\/form-data/i.test(contentType);

/**
 * Converts a multipart body, which `curl -F` and a browser's `FormData` send, to the text of the
 * same file or URL-encoded form.
 */
async function multipartText(
  services: Services,
  route: Route,
  bytes: Buffer,
  contentType: string,
): Promise<string> {
  if (bytes.toString('latin1').split(/content-disposition/i, MAX_PARTS + 1).length > MAX_PARTS) {
    const detail = `it has over ${MAX_PARTS} parts; send a long list as JSON, or comma-separated`;
    throw badRequest('body', detail);
  }
  const parts = await new Response(bytes, { headers: { 'content-type': contentType } })
    .formData()
    .catch(() => {
      throw badRequest('body', 'it is not valid multipart/form-data; send JSON or form fields');
    });
  const form = new URLSearchParams();
  for (const [name, value] of parts) {
    if (typeof value === 'string') form.append(name, value);
    else {
      const file = Buffer.from(await value.arrayBuffer());
      const isRecord = route.body === 'file';
      form.append(
        name,
        isRecord ? bodyText(services, route, file, value.type) : decodeFile(file).text,
      );
    }
  }
  // A route may take fields, such as `game`, in place of a game record. A record always contains
  // spaces and those fields never do, so the content decides, whatever the part is called.
  const isInPlaceOfFile = route.bodyFields?.required.every((name) =>
    /^\S+$/.test(form.get(name)?.trim() ?? ''),
  );
  if (route.body !== 'file' || isInPlaceOfFile) return form.toString();
  if (new Set(form.keys()).size === 1) return [...form.values()].join('\n');
  throw badRequest('body', 'send one file, and put the options in the query');
}

/**
 * Whether a body is a form rather than JSON. The content counts for more than the Content-Type,
 * because curl's `-d` labels everything as a form.
 */
const isForm = (text: string, contentType: string): boolean =>
  text === '' ||
  /^&*[A-Za-z][\w.%[\]-]*[=&]/.test(text) ||
  (!/^['"]?\[|\{/.test(text) && !contentType.includes('json'));

function parseFields(shape: Shape, body: string, contentType: string): JsonObject {
  const text = body.trim();
  if (isForm(text, contentType)) return parseForm(text, shape);
  const value = inField('body', () => parseJson(text));
  if (isJsonObject(value)) return value;
  throw badRequest('body', 'it must be a JSON object of named fields, such as {"move": "8H CAT"}');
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
