import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/settings';
import type { ScannedGcg } from './scan';

export interface RecordedPlayer {
  readonly nick: string;
  readonly name: string;
}

export const PLAYER_PRAGMA = /^player[1-4]$/;

const MAX_NAME_LENGTH = 200;

/** Those that `#player` lines declare. If there are too few, the nicknames of the turns fill in. */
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
  if (players.length >= MIN_PLAYERS) return players;
  for (const { nick } of scored) {
    if (players.length < MAX_PLAYERS && seatsOf(players, nick).length === 0)
      players.push({ nick, name: nick });
  }
  return players;
}

/** More than one if players share a nickname. */
export function seatsOf(players: readonly RecordedPlayer[], nick: string): number[] {
  const matching = (test: (player: RecordedPlayer) => boolean): number[] =>
    players.flatMap((player, seat) => (test(player) ? [seat] : []));
  const exact = matching((player) => player.nick === nick);
  return exact.length > 0
    ? exact
    : matching((player) => player.nick.toLowerCase() === nick.toLowerCase());
}
