// Measures whole processes, by running this file again as a child that reports its own usage.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

interface Usage {
  readonly micros: number;
  readonly peakBytes: number;
}

export function inScratch<T>(job: (folder: string) => T): T {
  const folder = mkdtempSync(path.join(tmpdir(), 'tilejudge-bench-'));
  try {
    return job(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const JOBS: Readonly<Record<string, (folder: string) => Promise<void>>> = {
  async build(folder) {
    (await import('../../src/tools/lexicons.js')).buildLexicons(folder);
  },
  async worker(folder) {
    const { readConfig } = await import('../../src/server/config.js');
    const { startService } = await import('../../src/server/service.js');
    const service = await startService(
      readConfig({ PORT: '0', TILEJUDGE_DATA_DIR: folder, TILEJUDGE_LOG_LEVEL: 'silent' }),
    );
    const { get } = await import('node:http');
    for (const lexicon of ['sowpods', 'twl06']) {
      for (const route of [
        'moves/best?rack=AEIRS??&count=true',
        'words?pattern=*',
        'words/cat/details?',
      ]) {
        await new Promise((resolve, reject) => {
          get(`${service.url}/v1/${route}&lexicon=${lexicon}`, (response) => {
            response.resume().on('end', response.statusCode === 200 ? resolve : reject);
          });
        });
      }
    }
    await service.close();
  },
};

const runChild = (job: string): Usage =>
  inScratch(
    (folder) =>
      JSON.parse(
        execFileSync(process.execPath, [__filename, job, folder], { encoding: 'utf8' }),
      ) as Usage,
  );

export const measureBuild = (): Usage => runChild('build');
export const measureWorker = (): number => runChild('worker').peakBytes;

if (require.main === module) {
  void JOBS[process.argv[2]](process.argv[3]).then(() => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    console.log(JSON.stringify({ micros: userCPUTime + systemCPUTime, peakBytes: maxRSS * 1024 }));
  });
}
