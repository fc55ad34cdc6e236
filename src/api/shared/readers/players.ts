import { toNfc } from '../../../notation/text';
import type { Preset } from '../../../rules/settings';
import { listed, quoted } from '../../../rules/wording';
import { unprocessable, badRequest } from '../errors/problem';

const MAX_NAME_LENGTH = 100;

const tidyName = (name: string): string => toNfc(name).trim();

/** Tidies the players' names, and refuses duplicates, or more players than the preset allows. */
export function readNames(
  preset: Pick<Preset, 'id' | 'maxPlayers'>,
  given: readonly string[],
  fieldOf: (seat: number) => string,
  listField = 'players',
): string[] {
  if (given.length > preset.maxPlayers) {
    const cause = `rules are for ${preset.maxPlayers} players, and there are ${given.length}`;
    throw unprocessable(listField, `the ${preset.id} ${cause}`, undefined, `these ${cause}`);
  }
  const names = given.map(tidyName);
  names.forEach((name, seat) => {
    if (name === '' || name.length > MAX_NAME_LENGTH) {
      throw badRequest(
        fieldOf(seat),
        `a name has 1 to ${MAX_NAME_LENGTH} characters, and this has ${name.length}`,
      );
    }
    if (names.indexOf(name) < seat)
      throw unprocessable(
        fieldOf(seat),
        `two players are called ${quoted(name)}; names must differ`,
      );
  });
  return names;
}

/** Finds a player's seat by name. Letter case is ignored if only one player's name then matches. */
export function findSeat(names: readonly string[], given: string, field: string): number {
  // Tidying a name a second time can change it, so a name that an answer gave is first matched
  // unchanged.
  if (names.includes(given)) return names.indexOf(given);
  const name = tidyName(given);
  const alike = names.filter((other) => other.toLowerCase() === name.toLowerCase());
  const seat = names.indexOf(alike.length === 1 ? alike[0] : name);
  if (seat >= 0) return seat;
  throw unprocessable(
    field,
    `${quoted(given)} is not in this game; the players are ${listed(names.map(quoted))}`,
  );
}
