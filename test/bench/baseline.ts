// This checkout against the built checkout of another commit, which BASELINE_DIR names.
import { cpuMicrosEach } from './load';
import { printTable, quantile } from './measure';
import { startCheckout } from './servers';

const ROUNDS = 7;
const REQUESTS = [
  ['A word lookup', 'lookup', 20_000, 16],
  ['Scoring a move', 'score', 10_000, 16],
  ['10,000 words in one check', 'bulkCheck', 30, 1],
  ['The top 20 plays', 'top20', 2000, 4],
  ['The top 20, brief', 'top20Brief', 2000, 4],
] as const;

export async function measureAgainstBaseline(service) {
  if (!process.env.BASELINE_DIR) return;
  const baseline = await startCheckout(process.env.BASELINE_DIR);
  const rows = [];
  for (const [label, ...load] of REQUESTS) {
    const rounds = [];
    // The two take turns, so that a slow spell of the machine falls on both. Round 0 warms up.
    for (let round = 0; round <= ROUNDS; round++)
      rounds.push([await cpuMicrosEach(baseline, ...load), await cpuMicrosEach(service, ...load)]);
    const median = (figure) => quantile(rounds.slice(1).map(figure), 0.5);
    rows.push([
      label,
      median(([theirs]) => theirs).toFixed(0),
      median(([, ours]) => ours).toFixed(0),
      median(([theirs, ours]) => ours / theirs).toFixed(2),
    ]);
  }
  await baseline.stop();
  printTable(['Request', 'Baseline, CPU µs', 'This checkout', 'Ratio'], rows);
}
