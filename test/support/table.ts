import { parseRack } from '../../src/notation/rack';
import { unseenTiles } from '../../src/rules/supply';
import { boardWithRows, classic } from './fixtures';

export const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];

/** A game through the API, with short ways to act and to look. Ann moves first. */
export async function sitDown(api, racks, more = {}) {
  const players = NAMES.slice(0, racks.length);
  let state = await api.ask('/v1/games/start', {
    players,
    racks,
    toMove: 'Ann',
    seed: 'table',
    ...more,
  });
  const send = (player, action) => ({
    game: state.game,
    player,
    ...(typeof action === 'string' ? { move: action } : action),
  });
  return {
    state: () => state,
    view: (player = 'Ann') => state.views.find((view) => view.player === player),
    scores: () => state.views[0].players.map(({ score }) => score),
    /** Returns the events, as `type player points`. */
    async act(player, action) {
      state = await api.ask('/v1/games/turn', send(player, action));
      return state.events.map(
        ({ type, player, points }) => `${type} ${player}${points === 0 ? '' : ` ${points}`}`,
      );
    },
    /** Returns the codes of the rules that the action breaks. */
    async refusal(player, action) {
      const { status, body } = await api.post('/v1/games/turn', send(player, action));
      expect([status, body.code]).toEqual([422, 'illegal-action']);
      return body.violations.map(({ code }) => code);
    },
  };
}

/** DOG on row 8, and every tile that is not on these racks or left for the bag heaped in rows apart. */
export function endgameBoard(racks, bag = '') {
  const heap = classic.alphabet
    .write(unseenTiles(classic, parseRack(classic.alphabet, `DOG${racks.join('')}${bag}`)))
    .replaceAll('?', 'q');
  const rows = [1, 2, 3, 4, 13, 14, 15].map((row, at) => [
    row,
    heap.slice(at * 15, at * 15 + 15).padEnd(15, '.'),
  ]);
  return boardWithRows({ ...Object.fromEntries(rows), 8: '7DOG5' });
}

/** An endgame that is not proved in ten seconds, so that a request for it runs for all its time. */
export const hardEndgame = (milliseconds) => ({
  board: endgameBoard(['AEIIOUV', 'CDLNRTV']),
  rack: 'AEIIOUV',
  milliseconds,
});
