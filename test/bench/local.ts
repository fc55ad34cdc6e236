// A lookup through the local client, against one over HTTP, with the caller's own CPU counted in both.
import { createClient } from 'tilejudge/client';
import { createLocalClient } from 'tilejudge/local';
import { inPackage } from '../../dist/paths';
import { printTable, quantile, verdict } from './measure';
import { anyWord } from './workloads';

const ROUNDS = 5;
const LOOKUPS = 10_000;

async function callerMicros(client) {
  const before = process.cpuUsage();
  for (let count = 0; count < LOOKUPS; count++) {
    const params = { path: { word: anyWord() } };
    const { error } = await client.GET('/v1/words/{word}', { params });
    if (error) throw new Error(error.detail);
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / LOOKUPS;
}

export async function measureLocalClient(service) {
  const remote = createClient(service.url);
  const local = createLocalClient({ dataDir: inPackage('dist', 'no-data') });
  const serviceMicros = async () =>
    ((await service.metric('process_cpu_seconds_total')) * 1e6) / LOOKUPS;
  const rounds = [];
  for (let round = 0; round <= ROUNDS; round++) {
    const before = await serviceMicros();
    const overHttp = (await callerMicros(remote)) + (await serviceMicros()) - before;
    rounds.push([overHttp, await callerMicros(local)]);
  }
  await local.close();
  const [http, own] = [0, 1].map((job) =>
    quantile(
      rounds.slice(1).map((round) => round[job]),
      0.5,
    ),
  );
  printTable(
    ['A lookup by the typed client', 'CPU µs', 'Ratio', 'Target'],
    [
      ['Over HTTP: the caller and the worker', http.toFixed(0), '', ''],
      [
        'Local',
        own.toFixed(0),
        (own / http).toFixed(2),
        verdict('at most a third', own <= http / 3),
      ],
    ],
  );
}
