// npm run bench: the searches on one thread, with no cache of answers.
import { cpus } from 'node:os';
import { readContext } from '../../dist/api/shared/readers/context';
import { findWords as answerSearch } from '../../dist/api/words/find';
import { Catalog } from '../../dist/lexicon/catalog';
import { loadVariants } from '../../dist/server/variant-files';
import { OFFENSIVE, RARE } from '../../dist/lexicon/marks';
import { suggestWords } from '../../dist/lexicon/spelling-slips';
import { searchMoves } from '../../dist/solver/search';
import { measureBuild, measureWorker } from './footprint';
import { measureGrowth } from './growth';
import {
  cpuMicros,
  meanMicros,
  loadYardstick,
  timeInYards,
  megabytes,
  printTable,
  verdict,
} from './measure';
import { classic, countPlays, loadPositions, openBuiltIn, turnOf } from './positions';
import { slowSearches } from './slow-searches';

const lexicon = openBuiltIn('csw07');
const { positions, isSolved } = loadPositions(lexicon);
const services = {
  catalog: new Catalog().refresh(),
  variants: loadVariants(),
  defaults: { offensiveWords: 'show' },
  checkpoint() {},
};

const racks = positions
  .map(({ rack }) => classic.alphabet.write(rack))
  .filter((rack) => /^\w{7}$/.test(rack));

/** From the query's text to the answer, as the route does it. */
const findWords = (query) => answerSearch(services, readContext(services, query), query);

/** Each runs over the whole list, and gives its first page in the default order, by points. */
const OVER_THE_WHOLE_LIST = [
  { onlyLetters: 'GEHINWT' },
  { onlyLetters: 'ABCDEFGHIJKLMNOPRSTUVWXYZ' },
  { distinctLetters: 7 },
  { vowels: 3 },
  { doubled: true },
  { doubled: false },
  { baseForms: true },
  { countBy: 'length' },
  { countBy: 'nextLetter' },
  { countBy: 'previousLetter' },
  { include: ['frequency'] },
];

const solve = (options) => (position) =>
  searchMoves(turnOf(lexicon, position, options.hidden), options);

async function main() {
  const yardstick = await loadYardstick();
  const yard = yardstick?.();
  const time = (items, job, rounds?) => timeInYards(yardstick, items, job, rounds);
  const once = (micros) => ({ micros, yards: micros / yard });
  console.log(`${cpus()[0].model}, Node ${process.version}`);
  console.log(
    yard ? `One yard is ${yard.toFixed(0)} µs.` : 'No yardstick was found, so there are no yards.',
  );
  console.log(
    `${positions.length} positions, ${isSolved ? 'solved by other programs' : 'from self-play'}.`,
  );

  const row = (job, { micros, yards }, target?) => {
    return [
      job,
      micros.toFixed(0),
      yards ? yards.toFixed(yards < 10 ? 2 : 0) : '',
      target ? verdict(target, !yards || yards <= target) : '',
    ];
  };
  const generate = (position) => countPlays(lexicon, position);
  const withRacks = (toLetters, more = {}) =>
    time(racks, (rack) => findWords({ letters: toLetters(rack), ...more }));
  const repeated = (query) => time(Array(10).fill(query), findWords);
  const grouped = { groupBy: 'length', limit: 20 };
  const likeliest = { length: 7, sort: 'probability' };
  const topTwenty = time(positions, solve({ limit: 20 }));
  const rows = [
    row('All plays and their scores', time(positions, generate), 1.5),
    row('The top 20', topTwenty, 0.38),
    row(
      'The top 20, hiding offensive words',
      time(positions, solve({ limit: 20, hidden: OFFENSIVE })),
      Number((topTwenty.yards * 1.2).toFixed(2)),
    ),
    row(
      'The top 20 of common words',
      time(positions, solve({ limit: 20, hidden: OFFENSIVE | RARE })),
    ),
    row('The top 20, pruning off', time(positions, solve({ limit: 20, exhaustive: true }))),
    row('The best play', time(positions, solve({ limit: 1 }))),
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
    row(
      'The same, 20 of each length',
      withRacks((rack) => `${rack}??`, grouped),
      1,
    ),
    row('That page for `RETAINS??`', repeated({ letters: 'RETAINS??', ...grouped })),
    row('Seven-letter words by frequency', repeated({ length: 7, sort: 'frequency' }), 5),
    row(
      'The same, hiding offensive words',
      repeated({ length: 7, sort: 'frequency', offensiveWords: 'hide' }),
      5,
    ),
    row('Seven-letter words by probability', repeated(likeliest), 5),
    row(
      'The same, the first time',
      once(cpuMicros(() => findWords({ ...likeliest, variant: 'wordfeud', lexicon: 'sowpods' }))),
    ),
    row(
      'The first search with `baseForms=true`',
      once(cpuMicros(() => findWords({ baseForms: true }))),
    ),
    ...OVER_THE_WHOLE_LIST.map((query) =>
      row(`The whole list with \`${new URLSearchParams(query)}\``, repeated(query), 3.4),
    ),
    row(
      '100 words with everything included',
      repeated({ letters: 'RETAINS', include: ['definitions', 'hooks', 'validIn'] }),
    ),
    row(
      'Suggestions for 7 letters',
      time(racks, (typed) =>
        suggestWords(lexicon, classic, { extraWords: [], bannedWords: [] }, typed, OFFENSIVE),
      ),
      6,
    ),
  ];
  // The slowest few are timed again, so that one unlucky moment does not choose among them.
  const slowestOf = (queries) =>
    queries
      .map((query) => ({ query, micros: meanMicros([query], findWords, 3) }))
      .sort((a, b) => b.micros - a.micros)
      .slice(0, 8)
      .map(({ query }) => ({ query, ...time([query], findWords, 25) }))
      .sort((a, b) => b.yards - a.yards || b.micros - a.micros)[0];
  const slow = slowSearches(lexicon);
  const slowest = slowestOf(slow);
  const slowestGrouped = slowestOf(slow.map((query) => ({ ...query, groupBy: 'length' })));
  const build = measureBuild();
  rows.push(
    row('The slowest search, for 1,000 words', slowest, 25),
    row('The slowest, for 1,000 of each length', slowestGrouped, 25),
    row('Building the lexicons', once(build.micros), 40_000),
  );
  printTable(['Job', 'CPU µs', 'Yards', 'At most'], rows);

  console.log('\nThe slowest searches, each with 200 house words:');
  for (const { query } of [slowest, slowestGrouped])
    console.log(JSON.stringify({ ...query, extraWords: undefined, bannedWords: undefined }));
  console.log(`Peak memory of the build: ${megabytes(build.peakBytes)} (at most 1000)`);
  console.log(
    `Memory of a worker with both graphs loaded: ${megabytes(await measureWorker())} (at most 200)`,
  );
  measureGrowth(lexicon, positions.slice(0, 200));
}

void main();
