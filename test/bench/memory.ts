// A worker's peak memory with every thread at work, and what each imported language adds to it.
import { existsSync } from 'node:fs';
import { hardEndgame } from '../support/table';
import { megabytes, printTable } from './measure';
import { startTilejudge } from './servers';

const SAMPLE_MS = 100;
/** Each variant, and Debian's list for it. Those that are not installed are left out. */
const LANGUAGES = Object.entries({
  french: 'french',
  spanish: 'spanish',
  german: 'ngerman',
  dutch: 'dutch',
  polish: 'polish',
})
  .map(([variant, name]) => ({ variant, file: `/usr/share/dict/${name}` }))
  .filter(({ file }) => existsSync(file));

const LARGEST_PAGE =
  'words?letters=AEINRSTLCDMOPUGHB????&limit=1000&groupBy=length&include=definitions,hooks,validIn';

async function ask({ url }, path, body?) {
  const response = await fetch(`${url}/v1/${path}`, body && { method: 'POST', body });
  const text = await response.text();
  if (!response.ok) throw new Error(`${path}: ${text}`);
  return text;
}

/** A game between two computers, which ends in an endgame for a review to prove. */
async function playRecord(service) {
  const post = async (path, body) => JSON.parse(await ask(service, path, JSON.stringify(body)));
  const setup = { players: ['A', 'B'], seed: 'memory', houseRules: { challenge: 'void' } };
  let state = await post('games/start', setup);
  while (!state.result) {
    const view = state.views.find(({ player, toMove }) => player === toMove);
    const { player, board, rack, bagCount: bag } = view;
    const { move } = await post('moves/choose', { board, rack, bag, lowercase: 'blank', seed: 1 });
    state = await post('games/turn', { game: state.game, player, move, lowercase: 'blank' });
  }
  return ask(service, 'games/gcg', JSON.stringify({ game: state.game }));
}

async function peakDuring(service, work) {
  const samples = [];
  const sample = () => samples.push(service.metric('process_resident_memory_bytes'));
  const sampling = setInterval(sample, SAMPLE_MS);
  await work().finally(() => clearInterval(sampling));
  sample();
  return Math.max(...(await Promise.all(samples)));
}

const largestPages = (service, count, query = '') =>
  Promise.all(Array.from({ length: count }, () => ask(service, LARGEST_PAGE + query)));

async function workEveryThread(service) {
  const record = await playRecord(service);
  const solve = (milliseconds) =>
    ask(service, 'endgame/solve', JSON.stringify(hardEndgame(milliseconds)));
  for (let round = 0; round < 2; round++)
    await Promise.all([
      largestPages(service, 8),
      solve(100),
      solve(5000),
      ask(service, 'games/review', record),
      ask(service, 'games/audit', record),
    ]);
}

async function searchLanguage(service, variant) {
  await largestPages(service, 2, `&variant=${variant}`);
  await ask(service, `moves/best?rack=AEINRST&variant=${variant}`);
}

export async function measureMemory(idle) {
  const rows = [
    ['Just started', megabytes(await peakDuring(idle, async () => undefined))],
    ['Every thread at work', megabytes(await peakDuring(idle, () => workEveryThread(idle)))],
  ];
  const service = await startTilejudge((command) => {
    for (const { variant, file } of LANGUAGES)
      command('lexicon', 'import', file, '--id', variant, '--variant', variant);
  });
  try {
    const resident = () => service.metric('process_resident_memory_bytes');
    await searchLanguage(service, 'classic');
    for (const { variant } of LANGUAGES) {
      const before = await resident();
      await ask(service, `words?letters=AEINRS?&variant=${variant}`);
      await ask(service, `moves/best?rack=AEINRST&variant=${variant}`);
      rows.push([`Searching ${variant} adds`, megabytes((await resident()) - before)]);
    }
    const peak = await peakDuring(service, async () => {
      for (const { variant } of LANGUAGES) await searchLanguage(service, variant);
      await workEveryThread(service);
    });
    rows.push([`Every thread at work, with those ${LANGUAGES.length}`, megabytes(peak)]);
  } finally {
    await service.stop();
  }
  printTable(['A worker', 'Resident memory'], rows);
}
