// From a body's bytes to its text or its fields, however it was sent.
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { parse as parseContentType } from 'content-type';
import { decodeFile } from '../../notation/encoding';
import { decodeRecord } from '../../notation/gcg/decode';
import { parseJson } from '../../notation/json';
import { quoted } from '../../rules/wording';
import { badRequest, inField } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import { parseForm } from './form';
import type { Route } from './route';
import type { Shape } from './shape';
import { isJsonObject, type JsonObject } from './validate';

const MAX_PARTS = 2100;

const UNDECODED = '\ufffd';

export function bodyText(
  route: Route,
  bytes: Buffer,
  contentType: string,
  { variants }: Services,
): string {
  const charset = parseContentType(contentType).parameters.charset as string | undefined;
  if (route.body !== 'file') return fieldsText('body', bytes, charset);
  const alphabets = [...variants.values()].map(({ alphabet }) => alphabet);
  return inField('body', () => decodeRecord(bytes, charset, alphabets));
}

/** JSON, a form or a query, decoded as the web's Encoding Standard says. */
export function fieldsText(field: string, bytes: Buffer, charset = ''): string {
  const text = legacyHookDecode(bytes, normalizeEncoding(charset) ?? undefined);
  if (!text.includes(UNDECODED) || bytes.includes(UNDECODED)) return text;
  const advice = field === 'body' ? ', or give the Content-Type a charset such as latin1' : '';
  const near = quoted(text.slice(0, text.indexOf(UNDECODED) + 1).slice(-20));
  throw badRequest(field, `it is not UTF-8, at the end of ${near}; send UTF-8${advice}`);
}

export const isMultipart = (bytes: Buffer, contentType: string): boolean =>
  bytes[0] === 0x2d && /^multipart\/form-data/i.test(contentType);

/** What `curl -F` and a browser's `FormData` send, as the text of the same file or form sent plainly. */
export async function multipartText(
  route: Route,
  bytes: Buffer,
  contentType: string,
  services: Services,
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
        isRecord ? bodyText(route, file, value.type, services) : decodeFile(file).text,
      );
    }
  }
  // A record has spaces in it, whatever its part is called.
  const isInPlaceOfFile = route.shapeInPlaceOfFile?.required.every((name) =>
    /^\S+$/.test(form.get(name)?.trim() ?? ''),
  );
  if (route.body === 'fields' || isInPlaceOfFile) return form.toString();
  if (new Set(form.keys()).size === 1) return [...form.values()].join('\n');
  throw badRequest('body', 'send one file, and put the options in the query');
}

/** JSON if it looks like JSON, whatever its type says, because curl's `-d` calls everything a form. */
export function parseFields(shape: Shape, body: string, contentType: string): JsonObject {
  const text = body.trim();
  const isForm =
    /^&*[A-Za-z][\w.%[\]-]*[=&]/.test(text) ||
    (!/^['"]?\[|\{/.test(text) && !contentType.includes('json'));
  if (text === '' || isForm) return parseForm(text, shape);
  const value = inField('body', () => parseJson(text));
  if (isJsonObject(value)) return value;
  throw badRequest('body', 'it must be a JSON object of named fields, such as {"move": "8H CAT"}');
}
