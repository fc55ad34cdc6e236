// Stand-ins for the GCG readers of Macondo, Quackle and MAGPIE, with the habits by which they refuse or
// misread a record. Each gives the final scores by nickname. They are not those programs.

import { variants } from './fixtures';

const linesOf = (text) => text.trimEnd().split('\n');
const nicksOf = (text) => [...text.matchAll(/^#player\d (\S+)/gm)].map(([, nick]) => nick);
const hasOpening = (text) => /^#description .*"(?:board|scores)"/m.test(text);

const MACONDO_HEADER =
  /^#(?:character-encoding|player[12]|description|lexicon|board-layout|tile-distribution) \S/;

/** After the nickname. The rack is never empty, and each kind has its own sign. */
const MACONDO_EVENTS = [
  /^\S+ \w+ [\p{L}.·[\]]+ (\+\d+) \d+$/u,
  /^\S+ -[\p{L}?·[\]]* (\+0) \d+$/u,
  /^\S+ -- (-\d+) \d+$/,
  /^\S+ \(challenge\) (\+\d+) \d+$/,
  /^\S+ \(time\) (-\d+) -?\d+$/,
  /^ \(\S+\) (\+\d+) -?\d+$/,
  /^(?<rack>\S+) \(\k<rack>\) (-\d+) -?\d+$/,
];

/** Spanish tiles of two letters are in brackets, and Catalan ones are bare. No other form is read. */
const LONG_TILES = { spanish: ['[CH]', '[LL]', '[RR]'], catalan: ['L·L', 'NY', 'QU'] };

/** Each rack must be up to seven tiles of the record's set, and each play must be spelled in them. */
function checkTiles(peer, text) {
  const id = /^#tile-distribution (\w+)$/m.exec(text)?.[1];
  const { tiles } = variants.get(id) ?? variants.get('classic');
  const forms = [
    ...(LONG_TILES[id] ?? []),
    ...tiles.map(({ letter }) => letter).filter(({ length }) => length === 1),
    '?',
    '.',
  ];
  const countTiles = (field) => {
    let count = 0;
    for (let rest = field.toUpperCase(); rest !== ''; count++) {
      const form = forms.find((one) => rest.startsWith(one));
      if (!form) throw new Error(`${peer} would not know the tiles of: ${field}`);
      rest = rest.slice(form.length);
    }
    return count;
  };
  for (const [line, rack, word = ''] of text.matchAll(/^>\S+ ([^\s(]*) (?:\w*\d\w* (\S+))?.*/gm)) {
    countTiles(word);
    // They read UNKNOWN as seven tiles, which the player does not hold.
    if (countTiles(rack) > 7 || rack === 'UNKNOWN')
      throw new Error(`${peer} would refuse the rack of: ${line}`);
  }
}

function readAsMacondo(text, peer = 'Macondo') {
  checkTiles(peer, text);
  const scores = Object.fromEntries(nicksOf(text).map((nick) => [nick, 0]));
  let hasStarted = false;
  for (const line of linesOf(text)) {
    if ((!hasStarted && MACONDO_HEADER.test(line)) || /^#rack[12] \S+$/.test(line)) continue;
    const [, nick, rest = ''] = /^>(\S+): (.*)$/.exec(line) ?? [];
    const event = MACONDO_EVENTS.map((pattern) => pattern.exec(rest)).find(Boolean);
    if (!event) throw new Error(`${peer} would stop at: ${line}`);
    scores[nick] += Number(event.at(-1));
    hasStarted = true;
  }
  return scores;
}

/** It gives out turns by order, and takes any line with no rack for the going-out bonus. */
function readAsQuackle(text) {
  const nicks = nicksOf(text);
  const scores = Object.fromEntries(nicks.map((nick) => [nick, 0]));
  let turn = -1;
  let bonus = 0;
  for (const line of linesOf(text).filter((other) => other.startsWith('>'))) {
    const [, first, second, ...rest] = line.split(/ +/);
    const points = Number([second, ...rest].at(-2));
    if (first.startsWith('(')) bonus = points;
    else if (second === '--' || second === '(challenge)')
      scores[nicks[turn % nicks.length]] += points;
    else if (second !== '(time)') scores[nicks[++turn % nicks.length]] += points;
  }
  const finisher = turn - Number(/ - \+0 \d+\n>\S+ +\(/.test(text));
  if (bonus) scores[nicks[finisher % nicks.length]] += bonus;
  return scores;
}

const isForTwo = (text) => nicksOf(text).length === 2 && !hasOpening(text);

export const PEERS = {
  Macondo: {
    read: readAsMacondo,
    canExpress: (text) => isForTwo(text) && !/\(challenge\) -/.test(text),
  },
  // It reads the same lines as Macondo, but has no ending in which the racks move to the finisher.
  MAGPIE: {
    read: (text) => readAsMacondo(text, 'MAGPIE'),
    canExpress: (text) =>
      isForTwo(text) &&
      !/\(challenge\) -/.test(text) &&
      !/: {2}\(.*\n.*\) -\d/.test(text.replace(/.*\(time\).*/g, '')),
  },
  Quackle: {
    read: readAsQuackle,
    canExpress: (text) => isForTwo(text) && !/\) -\d/.test(text),
  },
};
