import type { Request, Response } from 'express';
import type { Caller } from '../../api/http/scheduler/caller';
import { ProblemError } from '../../api/shared/errors/problem';
import { addressOf } from './address';
import type { StoredKey } from './key-file';

/** The status that nginx logs for a client that disconnected before its response. */
export const CALLER_LEFT = 499;

/** The sender of one request. */
export class HttpCaller implements Caller {
  /** The gate sets `key` and `onCharge` once it has accepted the request's key. */
  key?: StoredKey;
  onCharge?: (milliseconds: number) => void;

  private leaving?: AbortSignal;

  constructor(private readonly response: Response) {}

  id(): string {
    return this.key ? `key:${this.key.name}` : `address:${addressOf(this.response.req)}`;
  }

  bodyBytes(): number {
    return (this.response.locals.bytes as Buffer | undefined)?.length ?? 0;
  }

  charge(milliseconds: number): void {
    this.onCharge?.(milliseconds);
  }

  signal(): AbortSignal {
    return (this.leaving ??= this.watchSocket());
  }

  private watchSocket(): AbortSignal {
    const { socket } = this.response.req;
    const controller = new AbortController();
    const leave = (): void => {
      socket.destroy();
      controller.abort(new ProblemError(CALLER_LEFT, 'timeout', 'The caller left.'));
    };
    // A client that has closed only its sending side cannot be told from one that has disconnected.
    if (!socket.readable) leave();
    // A client may pipeline many requests on one socket, and each request adds listeners.
    socket.setMaxListeners(0).once('end', leave).once('close', leave);
    this.response.once('finish', () => socket.off('end', leave).off('close', leave));
    return controller.signal;
  }
}

export function callerOf(request: Request): HttpCaller {
  const response = request.res as Response<unknown, { caller?: HttpCaller }>;
  return (response.locals.caller ??= new HttpCaller(response));
}
