// npm run bench:http [-- cost latency soak]: the whole service, with logging, metrics and helmet on.
import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { sendLoad, sendLoadApart, type WorkloadName } from './load';
import { megabytes, printTable } from './measure';
import { startPlain, startTilejudge, type BenchServer } from './servers';
import { lookup } from './workloads';

const CONNECTIONS = 16;
const ROUNDS = 3;
const MEMORY_SAMPLES = 11;
const PROBE_SECONDS = 10;
const PROBE_INTERVAL_MS = 5;
/** The default queue, and the search that runs. */
const POOL_SIZE = 65;

const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
const verdict = (target: string, met: boolean): string => (met ? target : `${target} MISSED`);

async function cpuMicrosEach(
  server: BenchServer,
  name: WorkloadName,
  amount: number,
): Promise<number> {
  const before = await server.metric('process_cpu_seconds_total');
  const result = await sendLoad(server.url, name, {
    amount,
    connections: name === 'bulkCheck' ? 1 : CONNECTIONS,
  });
  if (result['2xx'] !== amount)
    throw new Error(`Only ${result['2xx']} of ${amount} ${name} requests succeeded.`);
  return (((await server.metric('process_cpu_seconds_total')) - before) * 1e6) / amount;
}

async function measureCost(service: BenchServer): Promise<void> {
  const plain = await startPlain();
  const rounds: number[][] = [];
  // The jobs take turns, so that a slow spell of the machine falls on all alike. Round 0 warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push([
      await cpuMicrosEach(plain, 'constant', 30_000),
      await cpuMicrosEach(service, 'lookup', 30_000),
      await cpuMicrosEach(service, 'score', 20_000),
      await cpuMicrosEach(service, 'bulkCheck', 40),
    ]);
  }
  await plain.stop();
  const [base, word, move, bulk] = rounds[0].map((_, job) =>
    quantile(
      rounds.slice(1).map((round) => round[job]),
      0.5,
    ),
  );
  printTable(
    ['Request', 'CPU µs', 'Against the plain route', 'Target'],
    [
      ['The plain route', base.toFixed(0), '1', ''],
      [
        'A word lookup',
        word.toFixed(0),
        `${(base / word).toFixed(2)} of its rate`,
        verdict('at least 1.3', base / word >= 1.3),
      ],
      [
        'Scoring a move',
        move.toFixed(0),
        `${(base / move).toFixed(2)} of its rate`,
        verdict('at least 0.7', base / move >= 0.7),
      ],
      [
        '10,000 words in one check',
        bulk.toFixed(0),
        `${(bulk / base).toFixed(0)} of its requests`,
        verdict('under 250', bulk / base < 250),
      ],
    ],
  );
}

/** Sends lookups on a timer, never waiting for an answer, so that a stall shows in every one that it delays. */
async function lookupP99(url: string): Promise<number> {
  const agent = new Agent({ keepAlive: true });
  const probe = async (): Promise<number> => {
    const started = performance.now();
    const [response] = (await once(get(url + lookup().path, { agent }), 'response')) as [
      IncomingMessage,
    ];
    await once(response.resume(), 'end');
    return performance.now() - started;
  };
  await Promise.all(Array.from({ length: 8 }, probe));
  const probes: Promise<number>[] = [];
  const timer = setInterval(() => probes.push(probe()), PROBE_INTERVAL_MS);
  await sleep(PROBE_SECONDS * 1000);
  clearInterval(timer);
  const times = await Promise.all(probes);
  agent.destroy();
  return quantile(times, 0.99);
}

async function measureLatency(service: BenchServer): Promise<void> {
  await sendLoad(service.url, 'lookup', { amount: 10_000, connections: CONNECTIONS });
  await lookupP99(service.url);
  const idle = await lookupP99(service.url);
  const rows = [['Idle', idle.toFixed(2), '1', '', '', '']];
  for (const [label, name] of [
    ['Best plays', 'twoBlankPlays'],
    ['Word searches', 'twoBlankWords'],
  ] as const) {
    const { done } = await sendLoadApart(service.url, name, {
      duration: PROBE_SECONDS + 5,
      connections: POOL_SIZE,
    });
    await sleep(3000);
    const queued = await service.metric('tilejudge_searches');
    const busy = await lookupP99(service.url);
    const { requests } = await done;
    rows.push([
      `${label} with two blanks`,
      busy.toFixed(2),
      (busy / idle).toFixed(1),
      verdict('at most 5', busy / idle <= 5),
      `${queued}`,
      requests.average.toFixed(0),
    ]);
  }
  printTable(
    ['Meanwhile', 'Lookups: p99 ms', 'Against idle', 'Target', 'In the pool', 'Searches a second'],
    rows,
  );
}

async function measureSoak(service: BenchServer): Promise<void> {
  const memory: number[] = [];
  let unanswered = 0;
  for (const amount of [100_000, 900_000]) {
    // Memory rises and falls with each collection, so the figure is the median of the last seconds.
    const samples: Promise<number>[] = [];
    const sampling = setInterval(
      () => samples.push(service.metric('process_resident_memory_bytes')),
      1000,
    );
    unanswered += (await sendLoad(service.url, 'mixed', { amount, connections: CONNECTIONS }))
      .errors;
    clearInterval(sampling);
    memory.push(quantile(await Promise.all(samples.slice(-MEMORY_SAMPLES)), 0.5));
  }
  const [refused, failed] = await Promise.all(
    ['4', '5'].map((digit) => service.metric('tilejudge_http_requests_total', `status="${digit}`)),
  );
  const growth = (memory[1] / memory[0] - 1) * 100;
  printTable(
    ['A million mixed requests', 'Result', 'Target'],
    [
      ['Answered with a 4xx', refused, ''],
      [
        'Answered with a 5xx, or not at all',
        failed + unanswered,
        verdict('0', failed + unanswered === 0),
      ],
      [
        'Memory after 100,000 and at the end',
        `${memory.map(megabytes).join(', ')} (${growth.toFixed(1)}%)`,
        verdict('within 10%', Math.abs(growth) <= 10),
      ],
    ],
  );
}

async function main(): Promise<void> {
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
  const chosen = process.argv.slice(2);
  for (const [name, measure] of Object.entries({
    cost: measureCost,
    latency: measureLatency,
    soak: measureSoak,
  })) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    const service = await startTilejudge();
    try {
      await measure(service);
    } finally {
      await service.stop();
    }
  }
}

void main();
