// Short work while one caller keeps the service full of ten-second endgames.
import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { hardEndgame } from '../support/table';
import { timeRequest } from './load';
import { printTable, quantile, verdict } from './measure';

const FLOOD_CONNECTIONS = 70;
const RETRY_MS = 100;
const PROBES = 20;

const post = (path, body) => ({ method: 'POST', path: `/v1/${path}`, body });
const endgame = (milliseconds) => post('endgame/solve', JSON.stringify(hardEndgame(milliseconds)));

const SHORT_WORK = {
  'A 50 ms endgame': endgame(50),
  'A review of two lines': post(
    'games/review',
    '>a: ACENRST 8H CAT +10 10\n>b: BDEILOU I7 B.D +11 11\n',
  ),
  'An easy move in a body of 5 KB': post(
    'moves/choose',
    '{"rack": "AEINRST", "level": "easy"}'.padEnd(5000),
  ),
};

async function timeShortWork(url) {
  const agent = new Agent({ keepAlive: true });
  const all = [];
  for (const request of Object.values(SHORT_WORK)) {
    const times = [];
    while (times.length <= PROBES) {
      const { status, ms } = await timeRequest(url, agent, request);
      if (status !== 200) throw new Error(`${request.path} got a ${status}.`);
      times.push(ms);
      await sleep(RETRY_MS);
    }
    // The first may start a thread.
    all.push(times.slice(1));
  }
  agent.destroy();
  return all;
}

export async function measureFairness({ url }) {
  const idle = await timeShortWork(url);
  const [agent, long, refusals] = [new Agent({ keepAlive: true }), endgame(10_000), []];
  let isFlooding = true;
  const flood = Array.from({ length: FLOOD_CONNECTIONS }, async () => {
    while (isFlooding) {
      const { status, ms } = await timeRequest(url, agent, long).catch(() => ({}));
      if (status === 503) refusals.push(ms);
      await sleep(RETRY_MS);
    }
  });
  await sleep(RETRY_MS);
  const busy = await timeShortWork(url);
  isFlooding = false;
  agent.destroy();
  await Promise.all(flood);
  printTable(
    ['During the flood', 'Median ms', 'Against idle', 'Slowest ms', 'Target'],
    [
      ...Object.keys(SHORT_WORK).map((name, at) => [
        name,
        quantile(busy[at], 0.5).toFixed(0),
        (quantile(busy[at], 0.5) / quantile(idle[at], 0.5)).toFixed(2),
        Math.max(...busy[at]).toFixed(0),
        verdict('at most 300', Math.max(...busy[at]) <= 300),
      ]),
      [
        `${refusals.length} refusals of the flood`,
        quantile(refusals, 0.5).toFixed(0),
        '',
        Math.max(...refusals).toFixed(0),
        '',
      ],
    ],
  );
}
