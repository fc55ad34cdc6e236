// Display names for a record's players. Players who share a name are told apart by their nicknames
// or seat numbers.
import type { Schemas } from '../../client';

type Audited = Schemas['GameAudit'];

export const namesOf = ({ players }: Audited): string[] =>
  players.map(({ name, nick }, seat) => {
    const namesakes = players.filter((other) => other.name === name);
    if (namesakes.length === 1) return name;
    const isOwnNick = namesakes.filter((other) => other.nick === nick).length === 1;
    return `${name} (${isOwnNick ? nick : seat + 1})`;
  });

export const playerOf = (audit: Audited, line: number): string =>
  namesOf(audit)[audit.turns.find((turn) => turn.line === line)?.seat ?? 0];
