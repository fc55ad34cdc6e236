// The entry point of a worker process. The primary process has already checked the settings.
import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { messageOf, propertyOf } from '../errors';
import { makeVariants } from '../rules/variant';
import { readConfig } from './config';
import { isMessage, post, type Message } from './messages';
import { startService } from './service';

// Once some requests have lived long by waiting in a lane, V8 would allocate later requests
// straight in its old generation. There, finished requests keep young garbage alive, which more
// than doubles each garbage-collection pause of the HTTP thread.
setFlagsFromString('--no-allocation-site-pretenuring');

/** How long the port stays open at shutdown, so that requests already on their way can arrive. */
const GRACE_MS = 300;

/** The warm-up is delayed, so that it slows neither the start nor the first requests. */
const WARM_UP_AFTER_MS = 30_000;

const waiting = new Map<number, (text: string) => void>();
let lastId = 0;

function gatherMetrics(): Promise<string> {
  return new Promise((resolve) => {
    waiting.set(++lastId, resolve);
    void post(process, { tilejudge: 'gather', id: lastId });
  });
}

async function work(): Promise<void> {
  // A worker can get two signals, since Ctrl-C reaches every process and the primary then sends
  // SIGTERM. The listeners stay in place, so that the second signal does not kill the worker.
  const stopped = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const [{ variants }] = (await once(process, 'message')) as [Message & { tilejudge: 'start' }];
  const service = await startService(
    readConfig(process.env),
    makeVariants(variants),
    gatherMetrics,
  );
  process.on('message', (message) => {
    if (!isMessage(message)) return;
    if (message.tilejudge === 'report') {
      void service.registry
        .getMetricsAsJSON()
        .then((snapshot) => post(process, { tilejudge: 'snapshot', snapshot }));
    } else if (message.tilejudge === 'gathered') {
      waiting.get(message.id)?.(message.text);
      waiting.delete(message.id);
    }
  });
  setTimeout(() => void service.warmUp(), WARM_UP_AFTER_MS).unref();
  await stopped;
  await service.close(GRACE_MS);
}

function explain(error: unknown): string {
  const advice =
    propertyOf(error, 'code') === 'EADDRINUSE'
      ? '. The port is taken: choose another with PORT or --port.'
      : '';
  return messageOf(error) + advice;
}

work().then(
  () => process.exit(0),
  (error: unknown) =>
    post(process, { tilejudge: 'failed', reason: explain(error) }).then(() => process.exit(1)),
);
