// Measures whole processes.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { inPackage } from '../../dist/paths';
import { startTilejudge } from './servers';

export function inScratch(job) {
  const folder = mkdtempSync(path.join(tmpdir(), 'tilejudge-bench-'));
  try {
    return job(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function measureBuild() {
  const report = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;
  const args = ['--import', report, inPackage('.wireit', 'lexicons.js')];
  const usage = inScratch((folder) =>
    JSON.parse(
      execFileSync(process.execPath, [...args, folder], { encoding: 'utf8' })
        .trim()
        .split('\n')
        .pop(),
    ),
  );
  return { micros: usage.userCPUTime + usage.systemCPUTime, peakBytes: usage.maxRSS * 1024 };
}

/** Resident memory once today's two graphs have been searched, on the HTTP thread and on the search thread. */
export async function measureWorker(andThen?) {
  const service = await startTilejudge();
  const routes = [
    'moves/best?rack=AEIRS??&count=true',
    'moves/best?rack=AEINRST',
    'words?pattern=*',
    'words/cat/details?',
  ];
  for (const lexicon of ['sowpods', 'twl']) {
    for (const route of routes) {
      const response = await fetch(`${service.url}/v1/${route}&lexicon=${lexicon}`);
      if (!response.ok) throw new Error(await response.text());
      await response.arrayBuffer();
    }
  }
  await andThen?.(service);
  return service.metric('process_resident_memory_bytes').finally(service.stop);
}

/** The same worker, just after it has searched an endgame. The solver's thread and tables are still there. */
export const measureSolvingWorker = (request) =>
  measureWorker(async ({ url }) => {
    const response = await fetch(`${url}/v1/endgame/solve`, {
      method: 'POST',
      body: JSON.stringify(request),
    });
    if (!response.ok) throw new Error(await response.text());
  });
