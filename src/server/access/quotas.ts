// Tracks how much of its quota each caller has spent. Asking the shared counter costs as much as a
// word lookup, so under a large limit a worker reserves a batch of points at a time.
import type { Logger } from 'pino';
import { WINDOW_SECONDS, type Count, type Counter } from './counter';

/** A worker reserves at most a thousandth of a caller's limit at a time. */
const BATCHES_IN_A_LIMIT = 1000;
const LARGEST_BATCH = 200;
const WINDOW_MS = WINDOW_SECONDS * 1000;

/** What this worker knows about one caller's spending in the current minute. */
interface Account {
  /** The points that all the workers have spent or reserved, including `inHand`. */
  counted: number;
  /** The points that this worker has reserved from the shared counter and not yet spent. */
  inHand: number;
  readonly endsAt: number;
}

export interface QuotaStatus {
  readonly isAllowed: boolean;
  readonly remaining: number;
  readonly secondsLeft: number;
}

export class Quotas {
  private readonly accounts = new Map<string, Account>();
  private readonly sweeping = setInterval(() => {
    for (const id of this.accounts.keys()) if (!this.accountOf(id)) this.accounts.delete(id);
  }, WINDOW_MS).unref();

  constructor(
    private readonly counter: Counter,
    private readonly logger: Logger,
  ) {}

  /** Spends the one point that every request costs, if the caller has a point left. */
  spend(id: string, limit: number): QuotaStatus | Promise<QuotaStatus> {
    const account = this.accountOf(id);
    if (account && (account.inHand > 0 || account.counted >= limit)) return take(account, limit);
    const batch = Math.min(LARGEST_BATCH, Math.floor(limit / BATCHES_IN_A_LIMIT) || 1);
    return this.add(id, batch, (counted) => {
      counted.inHand += batch;
      return take(counted, limit);
    });
  }

  /** Charges for work that is already done, even if that takes the caller past the limit. */
  charge(id: string, points: number): void {
    if (points > 0) void this.add(id, points, () => undefined);
  }

  close(): void {
    clearInterval(this.sweeping);
    this.counter.close?.();
  }

  private accountOf(id: string): Account | undefined {
    const account = this.accounts.get(id);
    return account && account.endsAt > Date.now() ? account : undefined;
  }

  private async add<T>(id: string, points: number, use: (account: Account) => T): Promise<T> {
    const count = await this.counter.consume(id, points).catch((err: unknown): Count => {
      this.logger.error({ err }, 'Points were counted in this worker alone.');
      return { consumedPoints: 0, msBeforeNext: WINDOW_MS };
    });
    const account = this.accountOf(id) ?? {
      counted: 0,
      inHand: 0,
      endsAt: Date.now() + count.msBeforeNext,
    };
    // When Redis fails or recovers, the counter that takes over has missed some of this minute's
    // points, so the worker's own total may be the higher one.
    account.counted = Math.max(count.consumedPoints, account.counted + points);
    this.accounts.set(id, account);
    return use(account);
  }
}

function take(account: Account, limit: number): QuotaStatus {
  const left = limit - account.counted + account.inHand;
  if (left > 0) account.inHand--;
  return {
    isAllowed: left > 0,
    remaining: Math.max(0, left - 1),
    secondsLeft: Math.max(1, Math.ceil((account.endsAt - Date.now()) / 1000)),
  };
}
