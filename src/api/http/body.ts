import { raw, type Request, type Response as ExpressResponse } from 'express';
import { messageOf } from '../../errors';
import { decodeText } from '../../notation/encoding';
import { printable } from '../../rules/wording';
import { unreadable } from '../problem';
import { addToForm, parseForm, type Form } from './form';

export const MAX_BODY_BYTES = 1024 * 1024;
const MAX_DEPTH = 8;

export type JsonObject = Record<string, unknown>;

export const isJsonObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const readRaw = raw({ type: () => true, limit: MAX_BODY_BYTES });

export function hasBody({ headers }: Request): boolean {
  return headers['transfer-encoding'] !== undefined || Number(headers['content-length'] ?? 0) > 0;
}

export function readBytes(request: Request, response: ExpressResponse): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    readRaw(request, response, (error?: Error) => {
      if (error) reject(error);
      else resolve(Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0));
    });
  });
}

export const isMultipart = (contentType: string): boolean =>
  /^multipart\/form-data/i.test(contentType);

const MAX_PARTS = 2100;

/** What `curl -F` and a browser's `FormData` send. */
export async function parseMultipart(bytes: Buffer, contentType: string): Promise<Form> {
  const form: Form = new Map();
  if (bytes.toString('latin1').split(/content-disposition/i, MAX_PARTS + 1).length > MAX_PARTS) {
    throw unreadable(
      'body',
      `it has over ${MAX_PARTS} parts; send a long list as JSON, or comma-separated`,
    );
  }
  const parts = await new Response(bytes, { headers: { 'content-type': contentType } })
    .formData()
    .catch(() => {
      throw unreadable('body', 'it is not valid multipart/form-data; send JSON or form fields');
    });
  for (const [name, value] of parts) {
    addToForm(
      form,
      name,
      typeof value === 'string' ? value : decodeText(Buffer.from(await value.arrayBuffer())),
    );
  }
  return form;
}

/** JSON if it looks like JSON, whatever its type says, because curl's `-d` calls everything a form. */
export function parseFields(bytes: Buffer, contentType: string): JsonObject | Form {
  const text = decodeText(bytes).trim();
  const isForm =
    /^[A-Za-z][\w.%[\]-]*=/.test(text) ||
    (!/^['"]?[{[]/.test(text) && !contentType.includes('json'));
  return text === '' || isForm ? parseForm(text) : parseJson(text);
}

function parseJson(text: string): JsonObject {
  checkStructure(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    const hint = /[\u201c\u201d']/.test(text) ? '; JSON needs straight double quotes' : '';
    throw unreadable('body', `it is not valid JSON (${printable(messageOf(error))})${hint}`);
  }
  if (isJsonObject(value)) return value;
  throw unreadable('body', 'it must be a JSON object of named fields, such as {"move": "8H CAT"}');
}

function endOfString(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

const MAX_KEYS = 100;

/** Refuses deep nesting before it is built, and a repeated key, of which `JSON.parse` would keep only the last. */
function checkStructure(text: string): void {
  const keysAt: string[][] = [];
  let [opening, closing] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      opening = at;
      closing = at = endOfString(text, at);
    } else if (character === '{' || character === '[') {
      if (keysAt.push([]) > MAX_DEPTH)
        throw unreadable('body', `it is nested more than ${MAX_DEPTH} deep`);
    } else if (character === '}' || character === ']') {
      keysAt.pop();
    } else if (character === ':' && closing > opening) {
      const key = text.slice(opening + 1, closing);
      const keys = keysAt.at(-1) ?? [];
      if (keys.includes(key))
        throw unreadable(key.slice(0, 100), 'it is given twice; give it once');
      if (keys.length < MAX_KEYS) keys.push(key);
      opening = closing;
    }
  }
}
