import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createClient } from 'tilejudge/client';
import { inPackage } from '../../src/paths';
import { useApi } from '../support/api';
import { useScratch } from '../support/scratch';

const api = useApi();
const scratch = useScratch();

test('the client calls the live service with a path, a query and a body, and returns problems', async () => {
  const client = createClient(api.url());
  const word = await client.GET('/v1/words/{word}', {
    params: { path: { word: 'zo' }, query: { lexicon: 'twl06' } },
  });
  expect(word.data).toMatchObject({ valid: false, validIn: ['sowpods', 'csw07'] });
  const link = await client.GET('/v1/moves/score', {
    params: { query: { played: ['8H DOG', 'H8 DO'], move: '9H OH' } },
  });
  expect(link.data.score).toBe(18);
  const { data: started } = await client.POST('/v1/games/start', {
    body: { players: ['Ann', 'Bo'], toMove: 'Ann' },
  });
  const { error } = await client.POST('/v1/games/turn', {
    body: { game: started.game, player: 'Bo', move: '-' },
  });
  expect(error).toMatchObject({ code: 'illegal-action', violations: [{ code: 'not-your-turn' }] });
});

test('the client sends and receives GCG as text', async () => {
  const client = createClient({ baseUrl: api.url() });
  const { data: started } = await client.POST('/v1/games/start', {
    body: { players: ['Ann', 'Bo'], toMove: 'Ann' },
  });
  const { data: record } = await client.POST('/v1/games/gcg', {
    body: { game: started.game },
    parseAs: 'text',
  });
  const { data } = await client.POST('/v1/games/audit', { body: record });
  expect(data).toMatchObject({ players: [{ name: 'Ann' }, { name: 'Bo' }], discrepancies: [] });
});

test("the client's types catch mistakes, in an ES module and in CommonJS", () => {
  const names = ['use.mts', 'use.cts'];
  const folder = scratch();
  mkdirSync(path.join(folder, 'node_modules'));
  symlinkSync(inPackage(), path.join(folder, 'node_modules', 'tilejudge'));
  const program = `
    import { createClient, type Schemas } from 'tilejudge/client';
    import { createLocalClient } from 'tilejudge/local';
    // @ts-expect-error: the local client is typed too
    void createLocalClient({ dataDir: '.' }).GET('/v1/nothing');
    export async function use(): Promise<Schemas['WordScore'][] | undefined> {
      const client = createClient();
      // @ts-expect-error: no such route
      await client.GET('/v1/nothing');
      // @ts-expect-error: a move is text
      await client.POST('/v1/moves/score', { body: { move: 5 } });
      const { data, error } = await client.POST('/v1/moves/score', { body: { move: '8H QI' } });
      const code: string | undefined = error?.code;
      const offered: Extract<NonNullable<typeof error>['code'], 'busy'> = 'busy';
      console.log(code, offered);
      // @ts-expect-error: a score is a number
      data?.score.length;
      // Extract keeps only literal types, so these hold only if the known values are there.
      const known: [Extract<Schemas['Problem']['code'], 'busy'>, Extract<Schemas['GameView']['status'], 'over'>, Extract<Schemas['Violation']['code'], 'gap'>] = ['busy', 'over', 'gap'];
      const later: Schemas['Problem']['code'] = 'added-later' + known.length;
      console.log(later);
      return data?.words;
    }`;
  for (const name of names) writeFileSync(path.join(folder, name), program);
  const tsc = [
    inPackage('node_modules/typescript/bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--skipLibCheck',
    ...names,
  ];
  expect(spawnSync(process.execPath, tsc, { cwd: folder, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
  });
});
