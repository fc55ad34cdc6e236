import { once } from 'node:events';
import type { ClientRateLimitInfo, Options, Store } from 'express-rate-limit';
import { Redis } from 'ioredis';
import type { Logger } from 'pino';
import { RedisStore, type RedisReply } from 'rate-limit-redis';
import { messageOf } from '../errors';

const COMMAND_TIMEOUT_MS = 250;
const RETRY_MS = 1000;

/** Counts in Redis, which replicas share, and in the service itself for as long as Redis does not answer. */
export class RedisWithFallback implements Store {
  /** Resolves once the first connection has worked or failed. */
  readonly firstAttempt: Promise<unknown>;
  private readonly redis: Redis;
  private readonly shared: RedisStore;
  private options?: Options;
  private scriptsLoaded?: Promise<void>;
  private retryAt = 0;
  private isDown = false;

  constructor(
    url: string,
    private readonly local: Store,
    private readonly logger: Logger,
  ) {
    // No queue and a short timeout: a request must never wait for Redis to come back.
    this.redis = new Redis(url, {
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      commandTimeout: COMMAND_TIMEOUT_MS,
      connectTimeout: RETRY_MS,
      retryStrategy: () => RETRY_MS,
    });
    this.redis.on('error', (error) => this.fallBack(error));
    this.firstAttempt = once(this.redis, 'ready', { signal: AbortSignal.timeout(RETRY_MS) }).catch(
      () => undefined,
    );
    this.shared = new RedisStore({
      prefix: 'tilejudge:rate:',
      sendCommand: (command: string, ...args: string[]) =>
        this.redis.call(command, ...args) as Promise<RedisReply>,
    });
  }

  async init(options: Options): Promise<void> {
    this.options = options;
    await this.local.init?.(options);
  }

  async increment(key: string): Promise<ClientRateLimitInfo> {
    if (!this.options || Date.now() < this.retryAt) return this.local.increment(key);
    try {
      await (this.scriptsLoaded ??= this.shared.init(this.options));
      const count = await this.shared.increment(key);
      if (this.isDown) this.logger.info('Redis is back, and keeps the rate limit again.');
      this.isDown = false;
      return count;
    } catch (error) {
      this.fallBack(error);
      return this.local.increment(key);
    }
  }

  decrement(key: string): Promise<void> | void {
    return (this.isDown ? this.local : this.shared).decrement(key);
  }

  resetKey(key: string): Promise<void> | void {
    return (this.isDown ? this.local : this.shared).resetKey(key);
  }

  close(): void {
    this.redis.disconnect();
  }

  private fallBack(error: unknown): void {
    if (!this.isDown)
      this.logger.warn(
        { cause: messageOf(error) },
        'Redis does not answer, so this replica keeps the rate limit itself.',
      );
    this.isDown = true;
    this.scriptsLoaded = undefined;
    this.retryAt = Date.now() + RETRY_MS;
  }
}
