// What each HTTP worker runs. The primary process has already checked the settings.
import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { messageOf, propertyOf } from '../errors';
import { makeVariants } from '../rules/variant';
import { readConfig } from './config';
import { isMessage, post, type Message } from './messages';
import { startService } from './service';

// Once requests have waited in a lane, V8 would make later ones in its old generation. There they keep
// their garbage alive, which more than doubles each pause of the HTTP thread.
setFlagsFromString('--no-allocation-site-pretenuring');

/** Long enough for a request that is on its way to arrive. */
const GRACE_MS = 300;

/** Late enough not to slow the start, or the first requests after it. */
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
  // Ctrl-C reaches every process of the group, and the primary then sends its own signal too.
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
