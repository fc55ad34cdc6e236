// Spends callers' points. Asking the shared counter costs as much as a lookup, so under a large limit a
// worker takes a batch of points at a time.
import type { Logger } from 'pino';
import { WINDOW_SECONDS, type Count, type Counter } from './counter';

/** So a worker holds back at most a thousandth of a limit. */
const BATCHES_IN_A_LIMIT = 1000;
const LARGEST_BATCH = 200;
const WINDOW_MS = WINDOW_SECONDS * 1000;

/** What this worker knows of one caller's minute. */
interface Account {
  /** The points counted everywhere, with those that are in hand. */
  counted: number;
  /** Taken from the shared counter, and not yet spent. */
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

  /** Spends the one point of a request, if any is left. */
  spend(id: string, limit: number): QuotaStatus | Promise<QuotaStatus> {
    const account = this.accountOf(id);
    if (account && (account.inHand > 0 || account.counted >= limit)) return take(account, limit);
    const batch = Math.min(LARGEST_BATCH, Math.floor(limit / BATCHES_IN_A_LIMIT) || 1);
    return this.add(id, batch, (counted) => {
      counted.inHand += batch;
      return take(counted, limit);
    });
  }

  /** Counts work that has been done, even past the limit. */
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
    // When Redis goes or comes back, the counter that takes over has missed some of the minute's points.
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
