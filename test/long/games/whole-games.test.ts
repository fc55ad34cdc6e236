import { unpackGame } from '../../../src/notation/game-envelope';
import { useApi } from '../../support/api';
import { SEED, variants } from '../../support/fixtures';
import { audit } from '../../support/records';
import { seededRolls } from '../../support/rolls';
import { NAMES } from '../../support/table';

// The seeds were chosen to reach every kind of ending with this list.
const api = useApi({ TILEJUDGE_LEXICON: 'csw07' });
const MOST_ACTIONS = 900;

const RULES = [
  { challenge: 'lose-turn', clockMinutes: 1 },
  { challenge: 'free', goingOut: 'double' },
  { challenge: 'five-point', bingoBonus: 20 },
  { challenge: 'ten-point', challengePoints: 'from-challenger' },
  { challenge: 'void' },
];

/** How a table behaves. Those who keep a V or a Q in hand tend to end blocked. */
const HABITS = ['eager', 'hoarding', 'idle', 'quitting'];

async function chooseAction({ views }, variant, habit, roll) {
  const { status, toMove, board, bagCount } = views[0];
  const anyone = views[roll(views.length)];
  const { rack } = views.find(({ player }) => player === toMove);
  if (habit === 'quitting' && roll(12) === 0) return { player: anyone.player, resign: true };
  // Most leave late, when their tiles refill a bag that was empty.
  if (habit === 'leaving' && roll(bagCount < 7 ? 5 : 70) === 0)
    return { player: anyone.player, ...(roll(2) ? { resign: true } : { secondsSpent: 9999 }) };
  if (roll(10) === 0)
    return {
      player: anyone.player,
      ...[{ move: 'A1 ZZZ' }, { move: '-QQQ' }, { accept: true }, { challenge: {} }][roll(4)],
    };
  if (status === 'pending')
    return roll(3) === 0
      ? { player: anyone.player, challenge: {} }
      : { player: toMove, accept: true };
  if (roll(habit === 'idle' ? 1.2 : 15) === 0)
    return {
      player: toMove,
      move: bagCount >= 7 && roll(2) ? `-${rack.slice(0, 1 + roll(7))}` : '-',
    };

  const usable = habit === 'hoarding' ? rack.replace(/[VQC]/g, '') : rack;
  const { moves = [] } =
    usable === ''
      ? {}
      : await api.ask('/v1/moves/best', {
          variant,
          board,
          rack: usable,
          lowercase: 'blank',
          limit: 3,
        });
  if (moves.length === 0) return { player: toMove, move: '-' };
  const { tiles } = moves[roll(moves.length)];
  const scrambled = tiles.map((tile, at) => ({ ...tiles.at(-1 - at), square: tile.square }));
  return { player: toMove, tiles: roll(8) === 0 ? scrambled : tiles, secondsSpent: roll(20) };
}

async function playGame({ count, variant, houseRules, habit, seed }, seen) {
  const roll = seededRolls(seed, 10 * MOST_ACTIONS);
  const players = NAMES.slice(0, count);
  const sums = players.map(() => 0);
  let state = await api.ask('/v1/games/start', { players, variant, houseRules, seed });

  for (let actions = 0; !state.result; actions++) {
    expect(actions).toBeLessThan(MOST_ACTIONS);
    const request = { game: state.game, ...(await chooseAction(state, variant, habit, roll)) };
    const { status, body } = await api.post('/v1/games/turn', request);
    if (status !== 200) {
      expect(body.code).toBe('illegal-action');
      expect(body).not.toHaveProperty('game');
      seen.add('refused');
      continue;
    }
    // The same game and action give the same next game, whatever was refused in between.
    if (roll(10) === 0) expect(await api.ask('/v1/games/turn', request)).toEqual(body);
    state = body;
    const [view] = state.views;
    const tiles =
      view.board.replace(/[\d/]/g, '').replace(/[a-z]/g, '?') +
      state.views.map(({ rack }) => rack).join('') +
      unpackGame(state.game).bag;
    const { alphabet, tileSet } = variants.get(variant);
    expect([...tiles].sort().join()).toBe([...alphabet.write(tileSet)].sort().join());
    for (const { player, points } of state.events) sums[players.indexOf(player)] += points;
    expect(view.players.map(({ score }) => score)).toEqual(sums);
    const types = state.events.map(({ type }) => type);
    if (types.includes('challenge'))
      seen.add(types.includes('play-removed') ? 'play removed' : 'play stands');
    for (const type of types) seen.add(type);
    const hasLeft = view.players.some(({ left }) => left);
    if (/^(resign|timeout)$/.test(types[0]) && !state.result) seen.add(`left while ${view.status}`);
    if (hasLeft && state.result) seen.add(`${state.result.ending} after leaving`);
  }

  seen.add(state.result.ending);
  expect(state.result.players.map(({ score }) => score)).toEqual(sums);
  const ranks = (isIn) =>
    state.result.players
      .filter((_, seat) => !state.spectator.players[seat].left === isIn)
      .map(({ rank }) => rank);
  expect(Math.max(...ranks(true))).toBeLessThan(Math.min(...ranks(false)));
  const { text } = await api.post('/v1/games/gcg', { game: state.game });
  const record = await audit(api, text);
  const finals = Object.fromEntries(players.map((name, seat) => [name, sums[seat]]));
  expect(record).toMatchObject({ discrepancies: [], board: state.views[0].board });
  expect(Object.fromEntries(record.players.map((one) => [one.name, one.computedScore]))).toEqual(
    finals,
  );
}

// A blocked game is rare, so each table also plays the first of its seeds that ends in one.
test.each([
  [2, 13, 34],
  [3, 9, 30],
  [4, 9, 18],
])(
  'random games of %i players keep every tile and every point, end, and audit clean',
  async (count, games, blockedGame) => {
    const seen = new Set();
    const expected = [
      'out',
      'scoreless',
      'blocked',
      'resigned',
      'play removed',
      'play stands',
      'turn-lost',
      'challenge-bonus',
      'challenge-penalty',
      'time-penalty',
      'exchange',
      'refused',
    ];
    for (const game of [...Array(games).keys(), blockedGame]) {
      const variant = game === 4 ? [...variants.keys()][count - 1] : 'classic';
      const habit = game < 8 ? HABITS[game % HABITS.length] : 'hoarding';
      await playGame(
        {
          count,
          variant,
          houseRules: RULES[game % RULES.length],
          habit,
          seed: SEED + 100 * count + game,
        },
        seen,
      );
    }
    expect([...seen]).toEqual(expect.arrayContaining(expected));
  },
);

test.each([3, 4])(
  'random games of %i with resignations and timeouts keep every tile, end, and audit clean',
  async (count) => {
    const seen = new Set();
    for (let game = 0; game < Number(process.env.GAMES ?? 12); game++) {
      const houseRules = { ...RULES[game % RULES.length], clockMinutes: 25, maxOvertimeMinutes: 2 };
      const seed = SEED + 1000 * count + game;
      await playGame({ count, variant: 'classic', houseRules, habit: 'leaving', seed }, seen);
    }
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'resign',
        'timeout',
        'left while pending',
        'left while playing',
        'out after leaving',
      ]),
    );
  },
  600_000,
);
