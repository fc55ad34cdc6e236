// The slowest word searches that we can construct: each leaves the most words to the most work.
const WIDEST = { letters: 'AEEIIOUSSTRNLCDPM????' };
/** Filters that read every letter, and that nearly every word passes. */
const LAX = { notAt: ['26Q'], pattern: '*?E*' };

const FILTERS = [
  {},
  { notAt: ['26Q'] },
  { pattern: '*E*' },
  { notIn: 'twl06' },
  { contains: 'E', notIn: 'sowpods' },
  { pattern: '*E*', contains: 'ES', endsWith: 'S', includes: 'EE', notAt: ['26Q'] },
  LAX,
  { ...LAX, contains: 'ES', includes: 'SS' },
  { ...WIDEST, ...LAX, contains: 'ES', includes: 'SS' },
  WIDEST,
  { ...WIDEST, ...LAX },
  { ...WIDEST, through: 'E', notAt: ['26Q'] },
  { letters: 'AEISTRN???' },
  { letters: 'AEEIOSTRNL??' },
  { letters: 'AEIS????' },
];

const ORDERS = [
  { sort: 'points' },
  { sort: 'probability', offset: 5000 },
  { sort: 'probability', variant: 'super' },
  { sort: 'random', seed: 'a' },
  { sort: 'frequency' },
];

export function slowSearches(lexicon) {
  const words = lexicon.words().filter(({ length }) => length === 14);
  const spread = (from) =>
    Array.from({ length: 100 }, (_, at) => words[from + at * Math.floor(words.length / 101)]);
  const house = { extraWords: spread(0).map((word) => `${word}E`), bannedWords: spread(1) };
  return FILTERS.flatMap((filter) =>
    ORDERS.map((order) => ({ ...filter, ...order, ...house, limit: 1000 })),
  );
}
