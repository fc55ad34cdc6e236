import { raw, type Request, type RequestHandler, type Response } from 'express';
import { badRequest } from '../shared/errors/problem';
import type { RawRequest } from './answer';
import { fieldsText } from './body';
import type { Dispatcher } from './dispatcher';
import { endOfLoopTurn } from './loop-turns';
import type { Route } from './route';
import { sendCacheable, sendUncached } from './send';

export const MAX_BODY_BYTES = 1024 * 1024;

const readRaw = raw({ type: () => true, limit: MAX_BODY_BYTES });

/** The one handler of every route: it reads the request, has it answered, and sends the answer. */
export function handle(route: Route, dispatcher: Dispatcher): RequestHandler {
  return async (request, response) => {
    const { headers } = request;
    const hasBody = 'transfer-encoding' in headers || Number(headers['content-length'] ?? 0) > 0;
    if (hasBody && route.body === 'none')
      throw badRequest('body', 'a GET has none; put the fields in the query, or use POST');
    const rawRequest: RawRequest = {
      pathParameters: request.params,
      query: queryOf(request),
      body: hasBody ? await readBody(request, response) : undefined,
      contentType: headers['content-type'] ?? '',
      accept: headers.accept ?? '',
      acceptEncoding: headers['accept-encoding'] ?? '',
    };
    const encoded = await dispatcher.answer(route, rawRequest, request.socket);
    await endOfLoopTurn();
    if (route.isCacheable && !encoded.isUncached)
      sendCacheable(response, encoded, dispatcher.services.catalog.fingerprint);
    else sendUncached(response, encoded);
  };
}

function queryOf({ url }: Request): string {
  const mark = url.indexOf('?');
  // curl sends what is typed, and Node hands over each raw byte as its Latin-1 character.
  return mark < 0 ? '' : fieldsText('query', Buffer.from(url.slice(mark + 1), 'latin1'));
}

function readBody(request: Request, response: Response): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    readRaw(request, response, (error?: Error) => {
      if (!error && Buffer.isBuffer(request.body)) resolve(request.body);
      else reject(error ?? badRequest('body', 'the connection was closed before it was read'));
    });
  });
}
