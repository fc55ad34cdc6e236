import {
  createServer,
  IncomingMessage,
  ServerResponse,
  STATUS_CODES,
  type Server,
} from 'node:http';
import type { Duplex } from 'node:stream';
import type { Express, Request, Response } from 'express';
import { toJsonLine } from '../api/http/encode';
import { PROBLEM_TYPE } from '../api/http/media-types';
import { sendProblem } from '../api/http/send';
import { ProblemError } from '../api/shared/errors/problem';
import { propertyOf } from '../errors';
import type { Config } from './config';

/** This is large enough for a URL that contains a pasted diagram of a board. */
const MAX_HEADER_BYTES = 32 * 1024;

/** Proxies keep an idle connection for a minute. This is longer, so that the proxy closes first. */
const KEEP_ALIVE_MS = 65_000;

export function createHttpServer(app: Express, { headerSeconds, bodySeconds }: Config): Server {
  // Express changes the prototype of each request and response, which defeats V8's inline caches.
  // These classes already have Express's prototypes, so Express finds nothing to change.
  class AppRequest extends IncomingMessage {}
  class AppResponse<Incoming extends IncomingMessage> extends ServerResponse<Incoming> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request) as Request;
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response) as Response;

  const options = {
    IncomingMessage: AppRequest,
    ServerResponse: AppResponse,
    maxHeaderSize: MAX_HEADER_BYTES,
    headersTimeout: headerSeconds * 1000,
    requestTimeout: (headerSeconds + bodySeconds) * 1000,
    connectionsCheckingInterval: 1000,
    keepAliveTimeout: KEEP_ALIVE_MS,
    // The app itself refuses a request with no Host header, so that the response can say why.
    requireHostHeader: false,
  };
  const server = createServer(options, (request, response) => {
    // Express calls this function only if it cannot parse the URL, or fails partway through a
    // response.
    app(request as Request, response as Response, () =>
      response.headersSent
        ? response.destroy()
        : sendProblem(response as Response, brokenRequestProblem()),
    );
  });
  // A client such as netcat closes its sending side after the request, and still awaits a response.
  Object.assign(server, { httpAllowHalfOpen: true });
  server.on('checkExpectation', (request, response) => server.emit('request', request, response));
  server.on('connect', (_request, socket) =>
    refuseOnSocket(
      socket,
      new ProblemError(400, 'invalid-request', 'This service is not a proxy.'),
    ),
  );
  return server.on('clientError', (error, socket) =>
    refuseOnSocket(socket, brokenRequestProblem(propertyOf(error, 'code'))),
  );
}

function brokenRequestProblem(code?: unknown): ProblemError {
  if (code === 'HPE_HEADER_OVERFLOW') {
    return new ProblemError(
      431,
      'too-large',
      `The URL and headers are over ${MAX_HEADER_BYTES} bytes; use POST with a body.`,
    );
  }
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return new ProblemError(408, 'timeout', 'The request took too long to arrive.');
  const detail =
    'The request is not valid HTTP. In a URL, write a space as + and percent-encode other special characters.';
  return new ProblemError(400, 'invalid-request', detail);
}

/** Writes a problem document straight to the socket, for a request that never reaches Express. */
function refuseOnSocket(socket: Duplex, problem: ProblemError): void {
  // After CONNECT, Node no longer listens for the socket's errors.
  socket.on('error', () => undefined);
  if (!socket.writable) {
    socket.destroy();
    return;
  }
  const body = toJsonLine(problem.toDocument());
  const head = [
    `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status] ?? ''}`,
    `Content-Type: ${PROBLEM_TYPE}; charset=utf-8`,
    `Content-Length: ${Buffer.byteLength(body)}`,
    'Cache-Control: no-store',
    'Connection: close',
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
