import { once } from 'node:events';
import { isIP } from 'node:net';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { RateLimiterRedis } from 'rate-limiter-flexible';
import { messageOf } from '../../errors';
import { COUNTER_OPTIONS, type Count, type Counter } from './counter';

const DISCONNECT_MS = 250;
const RETRY_MS = 1000;
/** The id of a test count. No caller has this id, since theirs start with `key:` or `address:`. */
const TRIAL_ID = 'trial';

/**
 * Counts in Redis, which the replicas share, or in `fallback` while Redis does not answer. The
 * library has its own fallback, `insuranceLimiter`, but that would make every request wait for a
 * Redis that hangs.
 */
export class RedisCounter implements Counter {
  /** Resolves once the first connection has worked or failed. */
  readonly firstAttempt: Promise<unknown>;
  private readonly redis: Redis;
  private readonly shared: Counter;
  private retryAt = 0;
  private isDown = false;

  constructor(
    url: string,
    timeoutMs: number,
    private readonly fallback: Counter,
    private readonly logger: Logger,
  ) {
    const { protocol, hostname } = new URL(url);
    const host = hostname.replace(/^\[|\]$/g, '');
    const connectTimeout = Math.max(timeoutMs, RETRY_MS);
    // Commands are not queued, and they time out, because a request must not wait long for Redis.
    this.redis = new Redis(url, {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: timeoutMs,
      connectTimeout,
      // After `close`, the library keeps the process alive for this long if the socket had already closed.
      disconnectTimeout: DISCONNECT_MS,
      retryStrategy: () => RETRY_MS,
      // Counting needs nothing from the newer protocol, whose handshake some proxies refuse.
      protocol: 2,
      // After a failover, the old Redis primary may keep the connection open but refuse writes.
      reconnectOnError: ({ message }) => message.includes('READONLY'),
      // A hosted Redis routes a TLS connection by server name, which Node does not send by default.
      ...(protocol === 'rediss:' && !isIP(host) && { tls: { servername: host } }),
    });
    this.redis.on('error', (error) => this.fallBack(error));
    // A new connection may reach a read-only Redis again, so only a successful write shows that
    // Redis is back.
    this.redis.on('ready', () => {
      if (this.isDown) void this.countInRedis(TRIAL_ID, 1);
    });
    this.firstAttempt = once(this.redis, 'ready', {
      signal: AbortSignal.timeout(connectTimeout),
    }).catch(() => undefined);
    this.shared = new RateLimiterRedis({ ...COUNTER_OPTIONS, storeClient: this.redis });
  }

  get isShared(): boolean {
    return !this.isDown && this.redis.status === 'ready';
  }

  async consume(id: string, points: number): Promise<Count> {
    // The fallback counts every request too, so that it does not start from zero when Redis fails.
    const own = this.fallback.consume(id, points);
    own.catch(() => undefined);
    if (Date.now() < this.retryAt) return own;
    return (await this.countInRedis(id, points)) ?? own;
  }

  close(): void {
    this.redis.disconnect();
  }

  private async countInRedis(id: string, points: number): Promise<Count | undefined> {
    try {
      const count = await this.shared.consume(id, points);
      if (this.isDown) this.logger.info('Redis is back, and keeps the counts again.');
      this.isDown = false;
      this.retryAt = 0;
      return count;
    } catch (error) {
      this.fallBack(error);
      return undefined;
    }
  }

  private fallBack(error: unknown): void {
    if (!this.isDown)
      this.logger.warn(
        { cause: messageOf(error) },
        'Redis does not answer, so this replica keeps the counts itself.',
      );
    this.isDown = true;
    this.retryAt = Date.now() + RETRY_MS;
  }
}
