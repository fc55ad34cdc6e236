import cluster, { type Worker } from 'node:cluster';
import { isMessage, post, type MetricsSnapshot } from './messages';

/** If a worker takes longer than this to report its metrics, its previous report is used. */
const PATIENCE_MS = 2000;

/** Lets any worker ask the primary process for the sum of all their metrics. */
export function gatherMetricsForWorkers(): void {
  const latest = new Map<Worker, MetricsSnapshot>();
  const serving = new Set<Worker>();
  const awaited = new Map<Worker, (() => void)[]>();
  // The last counters of workers that have died. They stay in the sums, so that no total falls.
  const retired: MetricsSnapshot[] = [];

  const release = (worker: Worker): void => {
    for (const resolve of awaited.get(worker) ?? []) resolve();
    awaited.delete(worker);
  };
  const refresh = (worker: Worker): Promise<void> =>
    new Promise((resolve) => {
      awaited.set(worker, [...(awaited.get(worker) ?? []), resolve]);
      setTimeout(resolve, PATIENCE_MS).unref();
      void post(worker, { tilejudge: 'report' });
    });
  const gather = async (): Promise<string> => {
    const [{ AggregatorRegistry }] = await Promise.all([
      import('prom-client'),
      ...[...serving].map(refresh),
    ]);
    return AggregatorRegistry.aggregate([...latest.values(), ...retired]).metrics();
  };

  cluster.on('listening', (worker) => serving.add(worker));
  cluster.on('exit', (worker) => {
    const counts = latest.get(worker)?.filter(({ type }) => type !== 'gauge');
    if (counts) retired.push(counts);
    latest.delete(worker);
    serving.delete(worker);
    release(worker);
  });
  cluster.on('message', (worker, message: unknown) => {
    if (!isMessage(message)) return;
    if (message.tilejudge === 'gather') {
      void gather().then((text) => post(worker, { tilejudge: 'gathered', id: message.id, text }));
    } else if (message.tilejudge === 'snapshot' && serving.has(worker)) {
      latest.set(worker, message.snapshot);
      release(worker);
    }
  });
}
