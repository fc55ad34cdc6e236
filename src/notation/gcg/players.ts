import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/settings';
import type { ScannedGcg } from './scan';

export interface RecordedPlayer {
  readonly nick: string;
  readonly name: string;
}

export const PLAYER_PRAGMA = /^player[1-4]$/;

const MAX_NAME_LENGTH = 200;

/**
 * The players that the `#player` lines declare. If such a line is missing, the player is found from
 * the nicknames on the turns.
 */
export function findPlayers({ pragmas, scored }: ScannedGcg): RecordedPlayer[] {
  const declared = new Map(
    pragmas
      .filter(({ name, value }) => PLAYER_PRAGMA.test(name) && value)
      .map(({ name, value }) => [name, value]),
  );
  const players = [...declared.keys()].sort().map((key): RecordedPlayer => {
    const value = declared.get(key) ?? '';
    const [nick] = value.split(/\s/, 1);
    return {
      nick: nick.slice(0, MAX_NAME_LENGTH),
      name: (value.slice(nick.length).trim() || nick).slice(0, MAX_NAME_LENGTH),
    };
  });
  const lineCounts = new Map<string, number>();
  for (const { nick, isUnmarked } of scored)
    if (!isUnmarked)
      lineCounts.set(nick.toLowerCase(), (lineCounts.get(nick.toLowerCase()) ?? 0) + 1);
  const linesOf = ({ nick }: { nick: string }): number => lineCounts.get(nick.toLowerCase()) ?? 0;
  const most = Math.max(0, ...lineCounts.values());
  const isShort = players.length < MIN_PLAYERS;
  // An undeclared nickname is a typing mistake, and not another player, if it is rare or if some
  // declared player has no turns.
  if (!isShort && players.some((player) => linesOf(player) === 0)) return players;
  for (const turn of scored) {
    const isRegular = linesOf(turn) * 3 >= most && linesOf(turn) > (isShort ? 0 : 2);
    if (isRegular && players.length < MAX_PLAYERS && seatsOf(players, turn.nick).length === 0)
      players.push({ nick: turn.nick, name: turn.nick });
  }
  return players;
}

/** The seats that have this nickname. There are several if players share it. */
export function seatsOf(players: readonly RecordedPlayer[], nick: string): number[] {
  const matching = (test: (player: RecordedPlayer) => boolean): number[] =>
    players.flatMap((player, seat) => (test(player) ? [seat] : []));
  const exact = matching((player) => player.nick === nick);
  return exact.length > 0
    ? exact
    : matching((player) => player.nick.toLowerCase() === nick.toLowerCase());
}
