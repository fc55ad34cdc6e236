// The rollouts of a 1 s simulation after a quiet minute, against those of one that follows others.
import { setTimeout as sleep } from 'node:timers/promises';
import { printTable, quantile, verdict } from './measure';

const QUIET_MS = 60_000;
const WARM_RUNS = 5;
const BODY = JSON.stringify({ played: ['8H CAT'], rack: 'AEINRSU', milliseconds: 1000 });

export async function measureFirstSimulation({ url }) {
  const simulate = async () =>
    (await (await fetch(`${url}/v1/moves/simulate`, { method: 'POST', body: BODY })).json())
      .rollouts;
  const rows = [];
  for (const label of ['A minute after the start', 'After another quiet minute']) {
    await sleep(QUIET_MS);
    const first = await simulate();
    const later = [];
    while (later.length < WARM_RUNS) later.push(await simulate());
    const share = first / quantile(later, 0.5);
    rows.push([label, first, share.toFixed(2), verdict('at least 0.8', share >= 0.8)]);
  }
  printTable(['The first simulation', 'Rollouts', 'Against a warm one', 'Target'], rows);
}
