import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Counter as QuotaCounter } from './access/counter';
import type { StoredKey } from './access/key-file';

export interface Metrics {
  readonly registry: Registry;
  /** `route` is a route's pattern, never the caller's own path, so callers cannot add series. */
  readonly countRequest: (
    method: string,
    route: string,
    status: number,
    seconds: number,
    key?: string,
  ) => void;
  /** `key` is a key's name. */
  readonly countWork: (key: string, seconds: number) => void;
}

const KNOWN_METHODS = new Set(['GET', 'POST', 'HEAD', 'OPTIONS']);

/** Creates one worker's metrics. The primary process adds up the metrics of all the workers. */
export function createMetrics(
  countSearches: () => number,
  quotaCounter: Pick<QuotaCounter, 'isShared'>,
): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const labelNames = ['method', 'route', 'status'] as const;
  const requests = new Counter({
    name: 'tilejudge_http_requests_total',
    help: 'Requests answered.',
    labelNames,
    registers,
  });
  const durations = new Histogram({
    name: 'tilejudge_http_request_duration_seconds',
    help: 'The time from the headers of a request to the end of its answer.',
    labelNames: ['route'] as const,
    buckets: [0.0005, 0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 5],
    registers,
  });

  const keyRequests = new Counter({
    name: 'tilejudge_key_requests_total',
    help: 'Requests that came with each key.',
    labelNames: ['key', 'status'] as const,
    registers,
  });
  const keyWork = new Counter({
    name: 'tilejudge_key_work_seconds_total',
    help: 'Work done for each key, on all threads.',
    labelNames: ['key'] as const,
    registers,
  });

  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      collect(): void {
        this.set(read());
      },
    });
  gauge('tilejudge_workers', 'HTTP workers that are serving.', () => 1);
  gauge('tilejudge_searches', 'Searches that are running or waiting.', countSearches);
  if (quotaCounter.isShared !== undefined)
    gauge(
      'tilejudge_redis_workers',
      'Workers that count in Redis. The others have given up on it for now.',
      () => Number(quotaCounter.isShared),
    );
  gauge('process_resident_memory_bytes', 'Resident memory of the workers.', () =>
    process.memoryUsage.rss(),
  );
  new Counter({
    name: 'process_cpu_seconds_total',
    help: 'User and system CPU time of the workers.',
    registers,
    collect(): void {
      const { user, system } = process.cpuUsage();
      this.reset();
      this.inc((user + system) / 1e6);
    },
  });

  return {
    registry,
    countRequest: (method, route, status, seconds, key) => {
      requests.inc({ method: KNOWN_METHODS.has(method) ? method : 'other', route, status });
      durations.observe({ route }, seconds);
      if (key !== undefined) keyRequests.inc({ key, status });
    },
    countWork: (key, seconds) => keyWork.inc({ key }, seconds),
  };
}

/**
 * Removes the series of other keys from the metrics text, unless `key` is an operator key. Names
 * can be compared as they are, because a key's name has no character that Prometheus escapes.
 */
export function visibleTo(key: StoredKey | undefined, text: string): string {
  if (!key || key.operator) return text;
  return text.replace(/^.*[{,]key="([^"]*)".*\n/gm, (line, name) =>
    name === key.name ? line : '',
  );
}
