// npm run bench:http [-- cost baseline warm local fairness stall latency soak memory]: the whole service, with logging, metrics and helmet on.
import { Agent } from 'node:http';
import { cpus } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMicrosEach, sendLoad, sendLoadApart, timeRequest } from './load';
import { measureYard, megabytes, printTable, quantile, verdict } from './measure';
import { measureAgainstBaseline } from './baseline';
import { measureFairness } from './fairness';
import { measureLocalClient } from './local';
import { measureMemory } from './memory';
import { measureStall } from './stall';
import { startPlain, startTilejudge, startWithKey } from './servers';
import { measureFirstSimulation } from './warm';
import { lookup } from './workloads';

const CONNECTIONS = 16;
const ROUNDS = 5;
const MEMORY_SAMPLES = 11;
/** A worker warms its threads for 3 s, 30 s after it starts. */
const WARMED_UP_MS = 40_000;
const PROBE_SECONDS = 10;
const PROBE_INTERVAL_MS = 5;
/** The default queue, and the search that runs. */
const POOL_SIZE = 65;

async function measureCost(service) {
  const [plain, keyed] = [await startPlain(), await startWithKey()];
  const rounds = [];
  // The jobs take turns, so that a slow spell of the machine falls on all alike. Round 0 warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    rounds.push([
      await cpuMicrosEach(plain, 'constant', 30_000),
      await cpuMicrosEach(service, 'lookup', 30_000),
      await cpuMicrosEach(keyed, 'lookup', 30_000),
      await cpuMicrosEach(service, 'score', 20_000),
      await cpuMicrosEach(service, 'bulkCheck', 40, 1),
      await cpuMicrosEach(service, 'top20', 3000, 4),
      await cpuMicrosEach(service, 'top20Brief', 3000, 4),
      (await measureYard()) ?? NaN,
    ]);
  }
  await Promise.all([plain.stop(), keyed.stop()]);
  const [base, word, keyedWord, move, bulk, full, brief, yard] = rounds[0].map((_, job) =>
    quantile(
      rounds.slice(1).map((round) => round[job]),
      0.5,
    ),
  );
  const rate = (name, micros, least) => [
    name,
    micros.toFixed(0),
    `${(base / micros).toFixed(2)} of the plain route's rate`,
    verdict(`at least ${least}`, base / micros >= least),
  ];
  const yards = (name, micros, most) => [
    name,
    micros.toFixed(0),
    ...(yard
      ? [`${(micros / yard).toFixed(2)} yards`, verdict(`at most ${most}`, micros / yard <= most)]
      : ['', '']),
  ];
  printTable(
    ['Request', 'CPU µs', 'Ratio', 'Target'],
    [
      ['The plain route', base.toFixed(0), '', ''],
      rate('A word lookup', word, 1.8),
      rate('A lookup with a key and a quota', keyedWord, 1.8),
      rate('Scoring a move', move, 1),
      [
        '10,000 words in one check',
        bulk.toFixed(0),
        `${(bulk / base).toFixed(0)} plain requests`,
        verdict('under 250', bulk / base < 250),
      ],
      ['A yard', yard.toFixed(0), '', ''],
      yards('The top 20 plays', full, 1.8),
      yards('The top 20, brief', brief, 0.9),
    ],
  );
}

/** Sends lookups on a timer, never waiting for an answer, so that a stall shows in every one that it delays. */
async function lookupP99(url) {
  const agent = new Agent({ keepAlive: true });
  const probe = async () => (await timeRequest(url, agent, lookup())).ms;
  await Promise.all(Array.from({ length: 8 }, probe));
  const probes = [];
  const timer = setInterval(() => probes.push(probe()), PROBE_INTERVAL_MS);
  await sleep(PROBE_SECONDS * 1000);
  clearInterval(timer);
  const times = await Promise.all(probes);
  agent.destroy();
  return quantile(times, 0.99);
}

async function measureLatency(service) {
  await sendLoad(service.url, 'lookup', { amount: 10_000, connections: CONNECTIONS });
  await lookupP99(service.url);
  const idle = await lookupP99(service.url);
  const rows = [['Idle', idle.toFixed(2), '1', '', '', '']];
  for (const [label, name] of [
    ['Best plays', 'twoBlankPlays'],
    ['Word searches', 'twoBlankWords'],
  ]) {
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

async function measureSoak(service) {
  // Threads start at the warm-up and at a lane's first job, which would look like growth.
  await sleep(WARMED_UP_MS);
  const idle = await service.metric('process_resident_memory_bytes');
  await sendLoad(service.url, 'twoBlankWords', { amount: 1000, connections: 1 });
  const memory = [];
  let unanswered = 0;
  for (const amount of [100_000, 900_000]) {
    // Memory rises and falls with each collection, so the figure is the median of the last seconds.
    const samples = [];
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
      ['Memory when warm and idle', megabytes(idle), ''],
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

async function main() {
  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
  const chosen = process.argv.slice(2);
  for (const [name, measure] of Object.entries({
    cost: measureCost,
    baseline: measureAgainstBaseline,
    warm: measureFirstSimulation,
    local: measureLocalClient,
    fairness: measureFairness,
    stall: measureStall,
    latency: measureLatency,
    soak: measureSoak,
    memory: measureMemory,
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
