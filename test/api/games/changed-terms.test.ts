// A game whose lexicon, variant or preset has changed since it began.
import { rmSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { writeLexicon } from '../../../src/lexicon/write';
import { packGame, unpackGame } from '../../../src/notation/game-envelope';
import { lexiconFile } from '../../../src/paths';
import { expectProblem, useApi } from '../../support/api';
import { classic } from '../../support/fixtures';
import { eventually } from '../../support/processes';
import { audit } from '../../support/records';

const install = (dataDir, words) =>
  writeLexicon(lexiconFile(dataDir, 'club'), { name: 'Club', alphabet: classic.alphabet, words });
const api = useApi({}, (dataDir) => void install(dataDir, ['CAT']));
const START = { players: ['Ann', 'Bo'], racks: ['ACENRST', 'BDEILOU'], toMove: 'Ann' };
const turn = (game, player, action) => api.post('/v1/games/turn', { game, player, ...action });
const start = async (more) => (await api.ask('/v1/games/start', { ...START, ...more })).game;

test('a turn says that its lexicon has been replaced, and how to bring back one that is gone', async () => {
  const played = (await turn(await start({ lexicon: 'club' }), 'Ann', { move: '8H CAT' })).body;
  expect(played.noteCodes).toEqual([]);
  const challenge = () => turn(played.game, 'Bo', { challenge: {} });
  install(api.dataDir, ['DOG']);
  await eventually(async () => (await challenge()).body.noteCodes.includes('lexicon-replaced'));
  rmSync(lexiconFile(api.dataDir, 'club'));
  await eventually(async () => (await challenge()).status === 422);
  expectProblem(
    await challenge(),
    422,
    'game',
    /no longer installed. A game keeps its lexicon.*--id club$/,
  );
});

test('a game that no longer adds up names its variant', async () => {
  const saved = unpackGame((await turn(await start(), 'Ann', { move: '8H CAT' })).body.game);
  // As if the C had been worth more when it was played.
  saved.history[0].points += 2;
  expectProblem(
    await api.post('/v1/games/view', { game: packGame(saved) }),
    422,
    'game',
    'variant classic has been changed',
  );
});

/** The game as format 2 held it, which knew neither rule. */
function asVersion2(game) {
  const saved = unpackGame(game);
  const settings = { ...saved.settings, exchangeMinimum: undefined, maxOvertimeMinutes: undefined };
  return `tj2.${deflateSync(JSON.stringify({ ...saved, checksum: undefined, settings })).toString('base64url')}`;
}

test('an old tournament game has no forfeit, and its record audits clean', async () => {
  const game = asVersion2(await start({ rules: 'naspa' }));
  const late = (await turn(game, 'Ann', { move: '-', secondsSpent: 2400 })).body;
  expect(late.views[0].status).toBe('playing');
  const { body } = await turn(late.game, 'Bo', { resign: true });
  expect(body.result.players[0]).toMatchObject({ timePenalty: -150, forfeited: false });
  expect(
    (await audit(api, (await api.post('/v1/games/gcg', { game: body.game })).text)).discrepancies,
  ).toEqual([]);
});

test('an old game of wwf still needs seven tiles for an exchange', async () => {
  const game = await start({ variant: 'wwf' });
  const minimumOf = async (given) =>
    unpackGame((await turn(given, 'Ann', { move: '-' })).body.game).settings.exchangeMinimum;
  expect([await minimumOf(game), await minimumOf(asVersion2(game))]).toEqual([1, 7]);
});
