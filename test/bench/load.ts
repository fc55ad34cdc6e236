import { fork } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { constants, setPriority } from 'node:os';
import autocannon from 'autocannon';
import * as workloads from './workloads';

export function sendLoad(url, name, extent, headers = {}) {
  const next = workloads[name];
  // Without fresh headers, autocannon carries a POST's Content-Length over to the next GET.
  return autocannon({
    url,
    ...extent,
    requests: [
      {
        setupRequest: (request) => ({
          ...request,
          headers: { ...headers },
          body: undefined,
          ...next(),
        }),
      },
    ],
  });
}

/** The server's whole CPU time for one request of a workload. */
export async function cpuMicrosEach(server, name, amount, connections = 16) {
  const before = await server.metric('process_cpu_seconds_total');
  const result = await sendLoad(server.url, name, { amount, connections }, server.headers);
  if (result['2xx'] !== amount)
    throw new Error(`Only ${result['2xx']} of ${amount} ${name} requests succeeded.`);
  return (((await server.metric('process_cpu_seconds_total')) - before) * 1e6) / amount;
}

/** Sends one request and reads all of its answer. */
export async function timeRequest(url, agent, { method, path, headers, body }) {
  const started = performance.now();
  const [response] = await once(
    request(url + path, { method, headers, agent }).end(body),
    'response',
  );
  await once(response.resume(), 'end');
  return { status: response.statusCode, ms: performance.now() - started };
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
