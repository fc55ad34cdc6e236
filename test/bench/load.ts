import { fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import autocannon from 'autocannon';
import * as workloads from './workloads';

export function sendLoad(url, name, extent) {
  const next = workloads[name];
  // Without fresh headers, autocannon carries a POST's Content-Length over to the next GET.
  return autocannon({
    url,
    ...extent,
    requests: [
      { setupRequest: (request) => ({ ...request, headers: {}, body: undefined, ...next() }) },
    ],
  });
}

/** From a process of its own, so that it does not delay a timer in this one. Resolves as the load starts. */
export async function sendLoadApart(url, name, extent) {
  const child = fork(__filename, [url, name, JSON.stringify(extent)]);
  await once(child, 'message');
  return { done: once(child, 'message').then(([result]) => result) };
}

if (require.main === module) {
  const [url, name, extent] = process.argv.slice(2);
  // Callers are on other machines, so their work should not take a core from the service.
  setPriority(constants.priority.PRIORITY_LOW);
  process.send?.('started');
  void sendLoad(url, name, JSON.parse(extent)).then((result) =>
    process.send?.(result, () => process.exit()),
  );
}
