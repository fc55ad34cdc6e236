// Who may call, and how much. It stands before the router, so no spelling of a path gets round it.
import type { NextFunction, RequestHandler, Response } from 'express';
import { ProblemError } from '../../api/shared/errors/problem';
import type { Config } from '../config';
import { addHeaders } from '../default-headers';
import type { Metrics } from '../metrics';
import { WINDOW_SECONDS } from './counter';
import { callerOf } from './http-caller';
import type { StoredKey } from './key-file';
import type { KeyRing } from './key-ring';
import type { Quotas, Standing } from './quotas';

/** Health checks and pages are open to all. Like the router, this ignores letter case. */
const GUARDED = /^\/(?:(v1)|metrics)(?:\/|$)/i;
const BEARER = /^bearer(?:\s+(.*))?$/i;
const WORK_MS_A_POINT = 10;

export function createGate(
  { rateLimit, anonymous }: Config,
  keys: KeyRing,
  quotas: Quotas,
  { countWork }: Metrics,
): RequestHandler {
  return (request, response, next) => {
    const guarded = (keys.isLocked || rateLimit > 0) && GUARDED.exec(request.path);
    if (!guarded) return next();
    const isApi = guarded.at(1) !== undefined;
    const caller = callerOf(response);
    const key = keys.isLocked
      ? findKey(keys, request.headers.authorization, isApi && anonymous === 'allow')
      : undefined;
    const limit = key ? (key.perMinute ?? 0) : rateLimit;
    caller.key = key;
    if (key)
      caller.onCharge = (milliseconds) => {
        countWork(key.name, milliseconds / 1000);
        if (limit > 0) quotas.charge(caller.id(), Math.floor(milliseconds / WORK_MS_A_POINT));
      };
    if (!isApi || limit === 0) return next();
    const standing = quotas.spend(caller.id(), limit);
    return standing instanceof Promise
      ? standing.then((known) => admit(response, known, limit, next))
      : admit(response, standing, limit, next);
  };
}

function findKey(
  keys: KeyRing,
  header: string | undefined,
  isOptional: boolean,
): StoredKey | undefined {
  keys.requireSound();
  const bearer = BEARER.exec(header ?? '');
  // Another scheme may be meant for a proxy in front of the service.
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
  response: Response,
  { isAllowed, remaining, secondsLeft }: Standing,
  limit: number,
  next: NextFunction,
): void {
  addHeaders(response, [
    'RateLimit-Policy',
    `${limit};w=${WINDOW_SECONDS}`,
    'RateLimit',
    `limit=${limit}, remaining=${remaining}, reset=${secondsLeft}`,
  ]);
  if (isAllowed) return next();
  const rule = callerOf(response).key
    ? `This key has ${limit} points a minute: a request takes 1, and 1 more for each ${WORK_MS_A_POINT} ms of long work.`
    : `A client may make ${limit} requests a minute.`;
  next(
    new ProblemError(429, 'rate-limited', `${rule} Try again in ${secondsLeft} s.`, {
      headers: { 'Retry-After': String(secondsLeft) },
    }),
  );
}
