// The primary process answers no request. It starts the workers, replaces them, and stops them.
import cluster, { type Worker } from 'node:cluster';
import { RateLimiterClusterMaster } from 'rate-limiter-flexible';
import { inPackage, type Environment } from '../paths';
import { gatherMetricsForWorkers } from './cluster-metrics';
import { readConfig, unknownSettings } from './config';
import { createPrimaryLogger, relayLines } from './log';
import { isMessage, post } from './messages';
import { toUrl } from './url';
import { loadVariants } from './variant-files';

/** How long workers get to finish their requests. Kubernetes kills a process after 30 s. */
const DRAIN_LIMIT_MS = 25_000;
/** The delay before replacing a worker that died while starting, which prevents a tight loop. */
const RETRY_MS = 1000;

const LAST_LINES_MS = 1000;

/** By default, V8 lets a busy heap grow to several times the size of its live data. */
const HEAP_FLAGS = ['--heap-growing-percent=30'];

/** By default, glibc's allocator keeps the memory of large buffers after they are freed. */
const MALLOC_SETTINGS = { MALLOC_MMAP_THRESHOLD_: `${256 * 1024}` };

const liveWorkers = (): Worker[] =>
  Object.values(cluster.workers ?? {}).flatMap((worker) => worker ?? []);

/** Resolves once the service has stopped, and rejects if it could not start. */
export async function runPrimary(env: Environment): Promise<void> {
  const config = readConfig(env);
  // The primary reads the variant files, so that a bad file is reported only once and every worker
  // gets the same variants.
  const variants = [...loadVariants(config.dataDir).values()].map(({ definition }) => definition);
  const logger = createPrimaryLogger(config.logLevel);
  for (const name of unknownSettings(env))
    logger.warn(`${name} is not a setting, and was ignored.`);
  // This object keeps the totals for the workers' counters of quotas and rate limits.
  new RateLimiterClusterMaster();
  gatherMetricsForWorkers();

  const serving = new Set<Worker>();
  let running = 0;
  let state: 'starting' | 'serving' | 'stopping' = 'starting';
  let failure: string | undefined;

  const fork = (): void => {
    if (state === 'stopping') return;
    running++;
    const worker = cluster.fork({ ...MALLOC_SETTINGS, ...env });
    worker.on('error', (err) => logger.debug({ err }, 'A worker could not be reached.'));
    relayLines(worker.process.stdout, process.stdout);
    relayLines(worker.process.stderr, process.stderr);
    void post(worker, { tilejudge: 'start', variants });
  };
  const stop = (): void => {
    if (state === 'stopping') return;
    if (state === 'serving') logger.info('Stopping once the requests in hand are answered.');
    state = 'stopping';
    for (const worker of liveWorkers()) worker.process.kill('SIGTERM');
    setTimeout(
      () => liveWorkers().forEach((worker) => worker.process.kill('SIGKILL')),
      DRAIN_LIMIT_MS,
    ).unref();
  };

  // Each worker accepts its own connections. If the primary handed them out, a connection on its
  // way to a worker that then died would stay open and never be answered.
  cluster.schedulingPolicy = cluster.SCHED_NONE;
  cluster.setupPrimary({
    exec: inPackage('dist', 'server', 'worker.js'),
    args: [],
    silent: true,
    execArgv: [...HEAP_FLAGS, ...process.execArgv],
  });
  cluster.on('message', (_worker, message: unknown) => {
    if (!isMessage(message) || message.tilejudge !== 'failed') return;
    if (state === 'starting') failure ??= message.reason;
    else if (state === 'serving') logger.error(message.reason);
  });
  cluster.on('listening', (worker, address) => {
    if (serving.add(worker).size < config.workers || state !== 'starting') return;
    state = 'serving';
    const url = toUrl(address);
    logger.info(
      { url, workers: config.workers, dataDir: config.dataDir },
      `Tilejudge is listening on ${url}`,
    );
  });
  process.on('SIGTERM', stop).on('SIGINT', stop);

  await new Promise<void>((resolve) => {
    cluster.on('exit', (worker, code, signal) => {
      running--;
      const hadServed = serving.delete(worker);
      if (state === 'starting' && !hadServed) {
        failure ??= `A worker ended with ${signal ?? `code ${code}`} before it could serve.`;
        stop();
      } else if (state !== 'stopping') {
        logger.error(
          { worker: worker.process.pid, code, signal },
          'A worker died, and is being replaced.',
        );
        setTimeout(fork, hadServed ? 0 : RETRY_MS);
      }
      if (state === 'stopping' && running === 0) resolve();
    });
    for (let count = 0; count < config.workers; count++) fork();
  });
  // Give the last log lines time to be written, but exit even if nobody is reading the log.
  setTimeout(() => process.exit(), LAST_LINES_MS).unref();
  if (failure !== undefined) throw new Error(failure);
}
