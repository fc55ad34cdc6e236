import { raw, type Request, type RequestHandler, type Response } from 'express';
import { badRequest } from '../shared/errors/problem';
import type { RawRequest } from './answer';
import { fieldsText } from './body';
import { MAX_BODY_BYTES } from './request-problems';
import type { Route } from './route';
import type { Caller } from './scheduler/caller';
import { endOfLoopTurn } from './scheduler/loop-turns';
import type { Scheduler } from './scheduler/scheduler';
import { sendCacheable, sendUncached } from './send';

const readRaw = raw({ type: () => true, limit: MAX_BODY_BYTES });

export const hasBody = ({ headers }: Request): boolean =>
  'transfer-encoding' in headers || Number(headers['content-length'] ?? 0) > 0;

/** The one handler of every route: it reads the request, has it answered, and sends the answer. */
export function handle(
  route: Route,
  scheduler: Scheduler,
  callerOf: (response: Response) => Caller,
): RequestHandler {
  return async (request, response) => {
    const { headers } = request;
    if (hasBody(request) && route.body === 'none')
      throw badRequest('body', 'a GET has none; put the fields in the query, or use POST');
    const rawRequest: RawRequest = {
      pathParameters: request.params,
      query: queryOf(request),
      body: hasBody(request) ? await readBody(request, response) : undefined,
      contentType: headers['content-type'] ?? '',
      accept: headers.accept ?? '',
      acceptEncoding: headers['accept-encoding'] ?? '',
    };
    const encoded = await scheduler.answer(route, rawRequest, callerOf(response));
    await endOfLoopTurn();
    if (route.isCacheable && !encoded.isUncached)
      sendCacheable(response, encoded, scheduler.services.catalog.fingerprint);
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
