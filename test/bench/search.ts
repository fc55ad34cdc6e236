// npm run bench: the searches on one thread, with no cache of answers.
import { cpus } from 'node:os';
import { readContext } from '../../dist/api/shared/context';
import { readWordQuery } from '../../dist/api/words/read-search';
import { Catalog } from '../../dist/lexicon/catalog';
import { planWordSearch } from '../../dist/lexicon/word-query';
import { searchWords } from '../../dist/lexicon/word-search';
import { loadVariants } from '../../dist/server/variant-files';
import { generatePlays, searchPlays } from '../../dist/solver/search';
import { planPlaySearch } from '../../dist/solver/task';
import { measureBuild, measureWorker } from './footprint';
import { measureGrowth } from './growth';
import { meanMicros, measureYard, megabytes, printTable, verdict } from './measure';
import { classic, loadPositions, openBuiltIn, PLAIN_RULES } from './positions';

const lexicon = openBuiltIn('sowpods');
const { positions, isSolved } = loadPositions(lexicon);
const services = { catalog: new Catalog().refresh(), variants: loadVariants() };

const racks = positions
  .map(({ rack }) => classic.alphabet.write(rack))
  .filter((rack) => /^\w{7}$/.test(rack));

/** From the query's text to the page, as the route does it. */
function findWords(query) {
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

const solve = (options) => (position) =>
  searchPlays(planPlaySearch(lexicon, PLAIN_RULES, position.board, position.rack, options));

/** Each walks the whole graph, or nearly, with as much as possible to do at each step. */
function slowSearches() {
  const houseWords = (from) =>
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

async function main() {
  const yard = await measureYard();
  console.log(`${cpus()[0].model}, Node ${process.version}`);
  console.log(
    yard ? `One yard is ${yard.toFixed(0)} µs.` : 'No yardstick was found, so there are no yards.',
  );
  console.log(
    `${positions.length} positions, ${isSolved ? 'solved by other programs' : 'from self-play'}.`,
  );

  const row = (job, micros, target) => {
    const yards = yard && micros / yard;
    return [
      job,
      micros.toFixed(0),
      yards ? yards.toFixed(yards < 10 ? 2 : 0) : '',
      target ? verdict(target, !yards || yards <= target) : '',
    ];
  };
  const everything = { limit: Infinity, exhaustive: true };
  const generate = ({ board, rack }) =>
    generatePlays(planPlaySearch(lexicon, PLAIN_RULES, board, rack, everything));
  const withRacks = (toLetters) =>
    meanMicros(racks, (rack) => findWords({ letters: toLetters(rack) }));
  const rows = [
    row('All plays and their scores', meanMicros(positions, generate), 1.5),
    row('The top 20', meanMicros(positions, solve({ limit: 20 })), 0.38),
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
    `Memory of a worker with both graphs loaded: ${megabytes(await measureWorker())} (at most 200)`,
  );
  measureGrowth(lexicon, positions.slice(0, 200));
}

void main();
