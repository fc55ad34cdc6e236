// Extends tsoa's service for Express routes with this project's own parser and validator for
// queries and bodies. tsoa still validates any parameter whose type `route-shapes.ts` cannot
// describe.
import { ExpressTemplateService, type TsoaRoute } from '@tsoa/runtime';
import { raw, type Request, type RequestHandler, type Response } from 'express';
import { messageOf } from '../../errors';
import { printable } from '../../rules/wording';
import { badRequest } from '../shared/errors/problem';
import { runtimeOf } from './locals';
import { MAX_BODY_BYTES, parseInput, type Input } from './parse-input';
import { describeRoute, type Args, type Route } from './route-shapes';
import { Reply, sendReply } from './send';
import { FORMAT, validate, validateValue, type JsonObject } from './validate';

type Authenticate = (request: Request, scheme: string, scopes: string[]) => Promise<unknown>;

const readBytes = raw({ type: () => true, limit: MAX_BODY_BYTES });

export const hasBody = ({ headers }: Request): boolean =>
  'transfer-encoding' in headers || Number(headers['content-length'] ?? 0) > 0;

/**
 * A route with no fields, such as a health check, may need no key. Its query is kept short, so that
 * an unknown caller cannot make the service parse a long one.
 */
const MAX_QUERY_WITHOUT_FIELDS = 100;

const NO_INPUT: Input = { fields: {} };

export class RouteService extends ExpressTemplateService {
  /** Every route, keyed by tsoa's description of the parameters of its controller method. */
  readonly routes = new Map<Args, Route>();

  /**
   * Checks a route's `@Security`. As in tsoa, the caller must pass every scheme of at least one
   * alternative, and the result becomes `request.user`.
   */
  authenticate(alternatives: TsoaRoute.Security[], check: Authenticate): RequestHandler {
    const lists = alternatives.map((schemes) => Object.entries(schemes));
    return async (request: Request & { user?: unknown }, _response, next) => {
      for (const schemes of lists) {
        try {
          let user: unknown;
          for (const [name, scopes] of schemes) {
            const found = await check(request, name, scopes);
            user ??= found;
          }
          request.user = user;
          break;
        } catch (error) {
          if (schemes === lists.at(-1)) throw error;
        }
      }
      next();
    };
  }

  /**
   * Runs multer. Without this wrapper, multer's errors and a non-multipart body would each be a
   * 500.
   */
  readUpload(multer: RequestHandler): RequestHandler {
    return (request, response, next) => {
      if (!request.is('multipart')) throw badRequest('body', 'it must be multipart/form-data');
      return multer(request, response, (error?: unknown) =>
        next(error && badRequest('body', `it could not be read: ${printable(messageOf(error))}`)),
      );
    };
  }

  /**
   * Parses the query and the body. This runs after the key check, so a refused body is never read.
   */
  readInput(method: string, path: string, args: Args): RequestHandler {
    const route = describeRoute(method, path, args, this.models);
    this.routes.set(args, route);
    return async (request, response, next) => {
      const { url, headers } = request;
      const query = url.includes('?') ? url.slice(url.indexOf('?') + 1) : '';
      if (
        query.length > MAX_QUERY_WITHOUT_FIELDS &&
        !route.body &&
        route.query.fields.size === 0 &&
        route.query.type !== 'any'
      )
        throw badRequest('query', 'this route has no field but format');
      if (method === 'get' && hasBody(request))
        throw badRequest('body', 'a GET has none; put the fields in the query, or use POST');
      const bytes = route.body && hasBody(request) ? await readBody(request, response) : undefined;
      response.locals.bytes = bytes;
      const { scheduler, callerOf } = runtimeOf(request);
      const sent = { route, query, bytes, contentType: headers['content-type'] ?? '' };
      const input =
        query || route.body ? await scheduler.run(parseInput, sent, callerOf(request)) : NO_INPUT;
      response.locals.input = input;
      response.locals.format = input.fields[FORMAT];
      if (route.body) request.body = input.body ?? input.fields;
      next();
    };
  }

  override getValidatedArgs(given: {
    args: Args;
    request: Request;
    response: Response;
  }): unknown[] {
    const { args, request, response } = given;
    const route = this.routes.get(args) as Route;
    const input = response.locals.input as Input;
    const shape = input.body === undefined ? route.bodyFields : undefined;
    const fields = validate(
      shape ?? route.query,
      shape ? (request.body as JsonObject) : input.fields,
    );
    return Object.entries(args).map(([key, parameter]): unknown => {
      const own = route.parameters.get(key);
      if (!own) {
        if (parameter.in === 'body' && !parameter.required && !hasBody(request))
          return parameter.default;
        const value: unknown = super.getValidatedArgs({ ...given, args: { [key]: parameter } })[0];
        // tsoa lets a required file be missing.
        if (value === undefined && parameter.required)
          throw badRequest(parameter.name, 'it is required');
        return value;
      }
      if (parameter.in === 'path')
        return validateValue(own, request.params[parameter.name], parameter.name);
      return parameter.in === 'body' && !shape ? input.body : fields;
    });
  }

  protected override returnHandler(
    result: Parameters<ExpressTemplateService['returnHandler']>[0],
  ): void {
    const { response, statusCode = 200 } = result;
    const data: unknown = result.data;
    if (data instanceof Reply) sendReply(response.set(result.headers ?? {}), data, statusCode);
    else super.returnHandler(result);
  }
}

function readBody(request: Request, response: Response): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    readBytes(request, response, (error?: Error) => {
      if (!error && Buffer.isBuffer(request.body)) resolve(request.body);
      else reject(error ?? badRequest('body', 'the connection was closed before it was read'));
    });
  });
}
