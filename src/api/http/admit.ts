import type { Request, RequestHandler, Response } from 'express';
import { decodeText } from '../../notation/encoding';
import { unreadable } from '../problem';
import type { Services } from '../services';
import {
  hasBody,
  isMultipart,
  parseFields,
  parseMultipart,
  readBytes,
  type JsonObject,
} from './body';
import { JSON_TYPE, TEXT_TYPE } from './document';
import { formToJson, mergeFields } from './fields';
import { parseQuery } from './form';
import { guardFields } from './guard';
import { FORMAT, type Operation } from './operation';
import { sendAnswer } from './send';

/** Goes before tsoa's handler: reads a request however it was written, and sets up its answer. */
export function admit(operation: Operation, services: Services): RequestHandler {
  const prepare = (request: Request, response: Response, fields: JsonObject): void => {
    const asText = wantsText(request, operation, fields[FORMAT]);
    if (FORMAT in fields) delete fields[FORMAT];
    const clean = guardFields(operation.shape, fields);
    if (operation.body === 'fields') request.body = clean;
    else Object.defineProperty(request, 'query', { value: clean });
    // tsoa always answers through `json`, so that is where every form of answer is rendered.
    response.json = (answer: unknown): Response => {
      sendAnswer(request, response, {
        operation,
        answer,
        asText,
        fingerprint: services.catalog.fingerprint,
      });
      return response;
    };
  };

  if (operation.body === 'none') {
    return (request, response, next) => {
      if (hasBody(request))
        throw unreadable('body', 'a GET has none; put the fields in the query, or use POST');
      prepare(request, response, readQuery(request, operation));
      next();
    };
  }
  return async (request, response, next) => {
    const query = readQuery(request, operation);
    const bytes = await readBytes(request, response);
    const contentType = request.headers['content-type'] ?? '';
    const parts =
      isMultipart(contentType) && bytes[0] === 0x2d
        ? await parseMultipart(bytes, contentType)
        : undefined;
    if (operation.body === 'file') {
      if (parts && parts.size !== 1)
        throw unreadable('body', 'send one file, and put the options in the query');
      request.body = parts ? [...parts.values()][0].join('\n') : decodeText(bytes);
      prepare(request, response, query);
    } else {
      const body = parts ?? parseFields(bytes, contentType);
      prepare(
        request,
        response,
        mergeFields(body instanceof Map ? readForm(body, operation) : body, query),
      );
    }
    next();
  };
}

const readQuery = (request: Request, operation: Operation): JsonObject =>
  readForm(parseQuery(request.url), operation);

function readForm(form: Map<string, string[]>, { shape }: Operation): JsonObject {
  if ((form.get(FORMAT)?.length ?? 0) > 1)
    throw unreadable(FORMAT, 'it is given more than once; give it once');
  return formToJson(form, shape);
}

function wantsText(
  request: Request,
  { renderText, mediaType }: Operation,
  format: unknown,
): boolean {
  if (format === undefined || format === null || format === '') {
    const mayWant = renderText !== undefined && /text\//i.test(request.headers.accept ?? '');
    return mayWant && request.accepts([JSON_TYPE, TEXT_TYPE]) === TEXT_TYPE;
  }
  const chosen = typeof format === 'string' ? format.trim().toLowerCase() : '';
  if (renderText && (chosen === 'text' || chosen === 'json')) return chosen === 'text';
  if (mediaType === TEXT_TYPE && chosen === 'text') return false;
  throw unreadable(
    FORMAT,
    renderText
      ? 'it must be json or text'
      : `leave it out; this route answers only in ${mediaType}`,
  );
}
