// Checks each request's API key, and its quota or rate limit. This is tsoa's
// `authenticationModule`.
import type { ErrorRequestHandler, Request, RequestHandler, Response } from 'express';
import { ProblemError } from '../../api/shared/errors/problem';
import { propertyOf } from '../../errors';
import type { Config } from '../config';
import type { Metrics } from '../metrics';
import { WINDOW_SECONDS } from './counter';
import { callerOf } from './http-caller';
import type { StoredKey } from './key-file';
import type { KeyRing } from './key-ring';
import type { Quotas, QuotaStatus } from './quotas';

/** Matches the paths of the API. Like Express's router, the pattern ignores letter case. */
const API_PATH = /^\/v1(?:\/|$)/i;
const BEARER = /^bearer(?:\s+(.*))?$/i;
const WORK_MS_A_POINT = 10;
/**
 * The one point that every request costs covers this much work in each of the request's jobs. A
 * word lookup takes less.
 */
const INCLUDED_MS = 1;

/** Returns the request's key, if it has one. Throws a problem if the request is refused. */
export type Gate = (request: Request) => Promise<StoredKey | undefined>;

/** Runs for each route that is marked `@Security('key')`. Its result becomes `request.user`. */
export async function expressAuthentication(
  request: Request,
  scheme: string,
  scopes: string[] = [],
): Promise<StoredKey | undefined> {
  // A mistake in a controller must never leave its route open.
  if (scheme !== 'key' || scopes.length > 0)
    throw new Error(`The only security scheme is "key", and it has no scopes.`);
  return (request.app.locals.gate as Gate | undefined)?.(request);
}

/** Checks the key and the quota for a path that no controller handles. */
export const requireKey: RequestHandler = async (request, _response, next) => {
  await expressAuthentication(request, 'key');
  next();
};

/**
 * A broken escape in the path, such as `%zz`, makes Express throw before `@Security` runs. This
 * handler makes sure that such a request still has its key and quota checked.
 */
export const requireKeyForBadPath: ErrorRequestHandler = async (
  error,
  request,
  _response,
  next,
) => {
  if (propertyOf(error, 'name') === 'URIError') await expressAuthentication(request, 'key');
  next(error);
};

export function createGate(
  { rateLimit, anonymous }: Config,
  keys: KeyRing,
  quotas: Quotas,
  { countWork }: Metrics,
): Gate {
  /** For each key's name, the milliseconds of work that do not yet add up to a whole point. */
  const unpaid = new Map<string, number>();
  return async (request) => {
    if (!keys.isLocked && rateLimit === 0) return undefined;
    const isApi = API_PATH.test(request.baseUrl + request.path);
    const caller = callerOf(request);
    const key = keys.isLocked
      ? findKey(keys, request.headers.authorization, isApi && anonymous === 'allow')
      : undefined;
    const limit = key ? (key.perMinute ?? 0) : rateLimit;
    caller.key = key;
    if (key)
      caller.onCharge = (milliseconds) => {
        countWork(key.name, milliseconds / 1000);
        if (limit === 0 || milliseconds <= INCLUDED_MS) return;
        const owed = (unpaid.get(key.name) ?? 0) + milliseconds - INCLUDED_MS;
        unpaid.set(key.name, owed % WORK_MS_A_POINT);
        quotas.charge(caller.id(), Math.floor(owed / WORK_MS_A_POINT));
      };
    if (isApi && limit > 0) admit(request, await quotas.spend(caller.id(), limit), limit);
    return key;
  };
}

function findKey(
  keys: KeyRing,
  header: string | undefined,
  isOptional: boolean,
): StoredKey | undefined {
  keys.requireSound();
  const bearer = BEARER.exec(header ?? '');
  // An Authorization header of another scheme, such as Basic, may be meant for a proxy in front of
  // the service. The caller is then anonymous, unless the header is a key without "Bearer".
  if (!bearer && isOptional && !keys.find(header ?? '')) return undefined;
  const key = bearer && keys.find(bearer.at(1) ?? '');
  if (key) return key;
  const detail = bearer
    ? 'The key is not known, or has been removed. Check it, or ask the operator for a new one.'
    : 'This service needs a key, sent as the header "Authorization: Bearer KEY". Its operator makes keys.';
  const challenge = `Bearer realm="tilejudge"${bearer ? ', error="invalid_token"' : ''}`;
  throw new ProblemError(401, 'unauthorized', detail, {
    headers: { 'WWW-Authenticate': challenge },
  });
}

function admit(
  request: Request,
  { isAllowed, remaining, secondsLeft }: QuotaStatus,
  limit: number,
): void {
  (request.res as Response)
    .setHeader('RateLimit-Policy', `${limit};w=${WINDOW_SECONDS}`)
    .setHeader('RateLimit', `limit=${limit}, remaining=${remaining}, reset=${secondsLeft}`);
  if (isAllowed) return;
  const rule = callerOf(request).key
    ? `This key has ${limit} points a minute: a request takes 1, and 1 more for each ${WORK_MS_A_POINT} ms of work.`
    : `A client may make ${limit} requests a minute.`;
  throw new ProblemError(429, 'rate-limited', `${rule} Try again in ${secondsLeft} s.`, {
    headers: { 'Retry-After': String(secondsLeft) },
  });
}
