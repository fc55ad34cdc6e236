// One slip in one line of a record, as a scorer or a program might make it.

/** Nickname, rack, square, word, score, total. */
export const PLAY = /^>(\S+):\s+([A-Z?]+)\s+(\d+[A-Z]|[A-Z]\d+)\s+(\S+)\s+\+(\d+)\s+(\d+)\s*$/i;

/** Each takes a play's fields, with `other` for the opponent's nickname, and changes some. */
export const SLIPS = {
  'a rack of eight': ({ rack }) => ({ rack: rack.padEnd(8, 'E') }),
  'a rack with a digit': ({ rack }) => ({ rack: `${rack.slice(1)}0` }),
  'a rack with two Zs too many': ({ rack }) => ({ rack: `ZZZ${rack.slice(3)}` }),
  'no total': () => ({ total: '' }),
  'no score': () => ({ score: '' }),
  'neither figure': () => ({ score: '', total: '' }),
  'no sign': ({ score }) => ({ score: score.slice(1) }),
  'a letter in the score': ({ score }) => ({ score: `${score}O` }),
  'a wrong total': ({ total }) => ({ total: `${Number(total) + 100}` }),
  'no >': ({ nick }) => ({ start: `${nick}:` }),
  'no colon': ({ nick }) => ({ start: `>${nick}` }),
  'a misspelt nickname': ({ nick }) => ({ start: `>${nick}x:` }),
  "the opponent's nickname": ({ other }) => ({ start: `>${other}:` }),
};

export function withSlip(line, slip, nicks) {
  const [, nick, rack, square, word, points, total] = PLAY.exec(line);
  const fields = { start: `>${nick}:`, rack, square, word, score: `+${points}`, total };
  const other = nicks.find((name) => name !== nick);
  return Object.values({ ...fields, ...slip({ ...fields, nick, other }) }).join(' ');
}
