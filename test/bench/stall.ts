// How long one request holds up a lookup, for the longest requests that we could construct.
import { Agent } from 'node:http';
import { deflateSync, gzipSync } from 'node:zlib';
import { unpackGame } from '../../dist/notation/game-envelope';
import { timeRequest } from './load';
import { printTable, quantile, verdict } from './measure';
import { bulkCheck, lookup } from './workloads';

const ROUNDS = 5;
const agent = new Agent({ keepAlive: true });

const send = (url, request) => timeRequest(url, agent, request);

/** Sends lookups one after another while the request is in hand, and keeps the slowest. */
async function holdUp(url, long) {
  let [status, longest] = [0, 0];
  const answered = send(url, long).then((answer) => (status = answer.status));
  while (status === 0) longest = Math.max(longest, (await send(url, lookup())).ms);
  await answered;
  return { status, longest };
}

const post = (path, body, headers = {}) => ({
  method: 'POST',
  path: `/v1/${path}`,
  headers,
  body: Buffer.from(
    typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body,
  ),
});
const get = (path) => ({ method: 'GET', path });
const packed = (json) => `tj1.${deflateSync(json).toString('base64url')}`;
const audit = (lines, times) =>
  post('games/audit', `#player1 a A\n#player2 b B\n${lines.repeat(times)}`);

async function longRequests(url) {
  const setup = { players: ['a', 'b'], racks: ['ACTVVWW', ''], toMove: 'a' };
  const ask = async (route, body) =>
    (
      await (
        await fetch(`${url}/v1/games/${route}`, { method: 'POST', body: JSON.stringify(body) })
      ).json()
    ).game;
  const played = await ask('turn', {
    game: await ask('start', setup),
    player: 'a',
    move: '8H CTA',
  });
  const game = await ask('turn', { game: played, player: 'b', challenge: {} });
  const saved = unpackGame(game);
  const turnIn = (json) => post('games/turn', { game: packed(json), player: 'b', resign: true });
  const withHistory = (events, times) =>
    turnIn(JSON.stringify({ ...saved, history: Array(times).fill(events).flat() }));
  const foreign = Array.from({ length: 70 }, (_, at) => String.fromCodePoint(0x4e00 + at)).join('');
  const controls = Array(10_000).fill('\u0001'.repeat(100));
  const fullBoard = Array(21)
    .fill('AB'.repeat(10) + 'A')
    .join('/');
  return {
    'A full word check': bulkCheck(),
    'A check of 10,000 words of control characters': post('word-checks', `words=${controls}`),
    'One word of 1 MiB': post('word-checks', { words: ['é'.repeat(500_000)] }),
    'An audit of 2,000 lines of foreign letters': audit(`>a: 8A ${foreign} +1 1\n`, 1990),
    'The same in 4 KiB': audit(`>a: 8A ${foreign} +1 1\n`, 17),
    'An audit of 2,000 plays and withdrawals': audit('>a: 8H QUIZZED +1 1\n>a: -- -1 0\n', 995),
    'The same in 4 KiB of short lines': audit('>a: 8H QI +1 1\n>a: -- -1 0\n', 148),
    'An audit in UTF-16': post('games/audit', Buffer.from('\ufeff>a: 8H QI +22 22\n', 'utf16le')),
    'A game of a million [': turnIn('['.repeat(1e6)),
    'A game of 7,500 events': withHistory(saved.history, 2500),
    'A game of 5,000 empty events': withHistory([{}], 5000),
    'A form of a million [': post('endgame/tally', `players=${'['.repeat(1e6)}`),
    'A form of 100,000 names, gzipped': post(
      'moves/score',
      gzipSync(Array.from({ length: 1e5 }, (_, at) => `a${at}=`).join('&')),
      { 'content-encoding': 'gzip' },
    ),
    'A health check with 32 KiB of query': get(`/healthz?${'a&'.repeat(15_000)}`),
    'A sheet of 2,000 turns': get(`/v1/games/sheet?players=a,b&moves=${'-,'.repeat(2000)}`),
    'A check of a full board': post('boards/check', { variant: 'super', board: fullBoard }),
    'A picture of it': post('boards/image', { variant: 'super', board: fullBoard }),
    'The details of a long word': get(`/v1/words/${'abcdefghi'.repeat(3)}/details`),
    'A page of 1,000 words': get('/v1/words?letters=AEINRSTLP&limit=1000'),
    'Every play of four blanks': get(
      '/v1/moves/best?variant=super&rack=????EST&count=true&limit=1000',
    ),
    'Every play of one blank': get(
      '/v1/moves/best?variant=super&rack=?AEINST&count=true&limit=100&played=11F+RETAINS,K11+NOTES',
    ),
    'The OpenAPI document': { ...get('/openapi.json'), headers: { 'accept-encoding': 'gzip' } },
  };
}

export async function measureStall({ url }) {
  for (let count = 0; count < 3000; count++) await send(url, lookup());
  const checks = [];
  while (checks.length < 21) checks.push((await send(url, bulkCheck())).ms);
  const check = quantile(checks, 0.5);
  const rows = [];
  for (const [name, long] of Object.entries(await longRequests(url))) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await holdUp(url, long));
    const ms = Math.max(...rounds.map(({ longest }) => longest));
    rows.push([
      name,
      rounds[0].status,
      ms.toFixed(1),
      (ms / check).toFixed(2),
      verdict('at most 2', ms <= 2 * check),
    ]);
  }
  agent.destroy();
  console.log(`\nA full word check takes ${check.toFixed(1)} ms.`);
  printTable(['Meanwhile', 'Status', 'Slowest lookup, ms', 'In word checks', 'Target'], rows);
}
