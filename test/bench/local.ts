// The local client: a lookup against one over HTTP, and many searches at once against the same in turn.
import { createClient } from 'tilejudge/client';
import { createLocalClient } from 'tilejudge/local';
import { inPackage } from '../../dist/paths';
import { printTable, quantile, verdict } from './measure';
import { anyWord } from './workloads';

const ROUNDS = 5;
const LOOKUPS = 10_000;
const SEARCHES = 10_000;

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

async function searchMicros(client, isAtOnce) {
  const search = async () => {
    const params = { query: { letters: 'RETAIN?', limit: 10 } };
    const { error } = await client.GET('/v1/words', { params });
    if (error) throw new Error(error.detail);
  };
  const before = process.cpuUsage();
  if (isAtOnce) await Promise.all(Array.from({ length: SEARCHES }, search));
  else for (let count = 0; count < SEARCHES; count++) await search();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / SEARCHES;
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
  await searchMicros(local, false);
  const [inTurn, atOnce] = [await searchMicros(local, false), await searchMicros(local, true)];
  await local.close();
  const [http, own] = [0, 1].map((job) =>
    quantile(
      rounds.slice(1).map((round) => round[job]),
      0.5,
    ),
  );
  printTable(
    ['By the typed client', 'CPU µs', 'Ratio', 'Target'],
    [
      ['A lookup over HTTP: the caller and the worker', http.toFixed(0), '', ''],
      [
        'A local lookup',
        own.toFixed(0),
        (own / http).toFixed(2),
        verdict('at most a third', own <= http / 3),
      ],
      ['10,000 local searches in turn, each', inTurn.toFixed(0), '', ''],
      [
        'The same at once',
        atOnce.toFixed(0),
        (atOnce / inTurn).toFixed(2),
        verdict('at most 1.5', atOnce <= 1.5 * inTurn),
      ],
    ],
  );
}
