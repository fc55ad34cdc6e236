// npm run bench: the searches on one thread, with no cache of answers.
import { cpus } from 'node:os';
import { readContext } from '../../src/api/shared/context';
import { readWordQuery } from '../../src/api/words/read-search';
import type { Services } from '../../src/api/shared/services';
import type { WordSearchQuery } from '../../src/api/types/search';
import { Catalog } from '../../src/lexicon/catalog';
import { planWordSearch } from '../../src/lexicon/word-query';
import { searchWords } from '../../src/lexicon/word-search';
import { SEARCH_THREAD_FILE } from '../../src/paths';
import { loadVariants } from '../../src/server/variant-files';
import { SearchPool } from '../../src/solver/pool';
import { generatePlays, searchPlays } from '../../src/solver/search';
import { planPlaySearch, type SearchOptions } from '../../src/solver/task';
import { measureBuild, measureWorker } from './footprint';
import { measureGrowth } from './growth';
import { meanMicros, measureYard, megabytes, printTable } from './measure';
import {
  classic,
  openBuiltIn,
  PLAIN_RULES,
  playOutPositions,
  readSolvedPositions,
  type Position,
} from './positions';

const lexicon = openBuiltIn('sowpods');
const solved = readSolvedPositions();
const positions = solved ?? playOutPositions(lexicon, 1000);
const services: Services = {
  catalog: new Catalog(),
  variants: loadVariants(),
  searches: new SearchPool(SEARCH_THREAD_FILE, 0),
  isDraining: () => false,
  gatherMetrics: () => Promise.resolve(''),
};

const racks = positions
  .map(({ rack }) => classic.alphabet.write(rack))
  .filter((rack) => /^\w{7}$/.test(rack));

/** From the query's text to the page, as the route does it. */
function findWords(query: WordSearchQuery): void {
  const context = readContext(services, query);
  searchWords(
    planWordSearch(
      context.lexicon,
      context.variant,
      context.settings,
      readWordQuery(services, context, query),
    ),
  );
}

const solve = (options: SearchOptions) => (position: Position) =>
  searchPlays(planPlaySearch(lexicon, PLAIN_RULES, position.board, position.rack, options));

/** Each walks the whole graph, or nearly, with as much as possible to do at each step. */
function slowSearches(): WordSearchQuery[] {
  const houseWords = (from: number): string[] =>
    lexicon
      .words()
      .filter(({ length }) => length === 15)
      .slice(from, from + 100);
  const house = {
    extraWords: houseWords(0).map((word) => `${word}QQQQQQQQQQQ`),
    bannedWords: houseWords(100),
  };
  const widest = { letters: 'AEEIIOUSSTRNLCDPM????' };
  const filters = {
    pattern: '*?*?*',
    contains: 'E',
    endsWith: 'S',
    includes: 'AI',
    notIn: 'twl06',
  };
  const bare = [
    {},
    widest,
    { pattern: '*E*' },
    filters,
    { ...widest, ...filters },
    { pattern: '*?*', notIn: 'twl06' },
    { contains: 'E', notIn: 'twl06' },
    { contains: 'E', notIn: 'sowpods' },
    { ...widest, includes: 'E', notIn: 'twl06' },
  ];
  return bare
    .flatMap((query) => [query, { ...query, ...house }])
    .map((query) => ({ ...query, limit: 1000 }));
}

async function main(): Promise<void> {
  const yard = await measureYard();
  console.log(`${cpus()[0].model}, Node ${process.version}`);
  console.log(
    yard ? `One yard is ${yard.toFixed(0)} µs.` : 'No yardstick was found, so there are no yards.',
  );
  console.log(
    `${positions.length} positions, ${solved ? 'solved by other programs' : 'from self-play'}.`,
  );

  const row = (job: string, micros: number, target?: number): (string | number)[] => {
    const yards = yard && micros / yard;
    const missed = yards && target && yards > target ? ' MISSED' : '';
    return [
      job,
      micros.toFixed(0),
      yards ? yards.toFixed(yards < 10 ? 2 : 0) : '',
      target ? `${target}${missed}` : '',
    ];
  };
  const everything = { limit: Infinity, exhaustive: true };
  const generate = ({ board, rack }: Position): number =>
    generatePlays(planPlaySearch(lexicon, PLAIN_RULES, board, rack, everything));
  const withRacks = (toLetters: (rack: string) => string): number =>
    meanMicros(racks, (rack) => findWords({ letters: toLetters(rack) }));
  const rows = [
    row('All plays and their scores', meanMicros(positions, generate), 1.5),
    row('The top 20', meanMicros(positions, solve({ limit: 20 })), 0.8),
    row('The top 20, pruning off', meanMicros(positions, solve({ limit: 20, exhaustive: true }))),
    row('The best play', meanMicros(positions, solve({ limit: 1 }))),
    row(
      'Words from 7 letters',
      withRacks((rack) => rack),
      0.15,
    ),
    row(
      'Words from 5 letters and 2 blanks',
      withRacks((rack) => `${rack.slice(0, 2)}${rack.slice(4)}??`),
      2.5,
    ),
    row(
      'Words from 7 letters and 2 blanks',
      withRacks((rack) => `${rack}??`),
      2.5,
    ),
  ];
  const slow = slowSearches().map((query) => ({ query, micros: meanMicros([query], findWords) }));
  const [slowest] = slow.sort((a, b) => b.micros - a.micros);
  const build = measureBuild();
  rows.push(
    row('The slowest word search', slowest.micros, 40),
    row('Building both lexicons', build.micros, 40_000),
  );
  printTable(['Job', 'CPU µs', 'Yards', 'At most'], rows);

  const { extraWords, bannedWords, ...filters } = slowest.query;
  console.log(
    `\nThe slowest search: ${JSON.stringify(filters)}${extraWords && bannedWords ? ' with 200 house words' : ''}`,
  );
  console.log(`Peak memory of the build: ${megabytes(build.peakBytes)} (at most 1000)`);
  console.log(
    `Memory of a worker with both graphs loaded: ${megabytes(measureWorker())} (at most 200)`,
  );
  measureGrowth(lexicon, positions.slice(0, 200));
}

void main();
