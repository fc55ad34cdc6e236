// How import and search times grow from one list to one ten times the size.
import path from 'node:path';
import { Lexicon } from '../lexicon/lexicon';
import { planWordSearch, type WordQuery } from '../lexicon/word-query';
import { searchWords } from '../lexicon/word-search';
import { writeLexicon } from '../lexicon/write';
import { BLANK } from '../rules/tile';
import { generatePlays } from '../solver/search';
import { planPlaySearch } from '../solver/task';
import { inScratch } from './footprint';
import { cpuMicros, meanMicros, printTable, seededPicker } from './measure';
import { classic, PLAIN_RULES, type Position } from './positions';

const GROWTH = 10;

interface Sample {
  readonly micros: number;
  /** The words or plays that the job had to produce. */
  readonly output: number;
}

/** Adds copies of the list with vowels and consonants each shuffled, which have its shape but share few of its words. */
function enlarge(words: readonly string[]): string[] {
  const pick = seededPicker(2);
  const all = new Set(words);
  while (all.size < GROWTH * words.length) {
    const cipher = new Map<string, string>();
    for (const group of ['AEIOU', 'BCDFGHJKLMNPQRSTVWXYZ']) {
      const unused = [...group];
      for (const letter of group) cipher.set(letter, unused.splice(pick(unused.length), 1)[0]);
    }
    for (const word of words) {
      if (all.size < GROWTH * words.length)
        all.add([...word].map((letter) => cipher.get(letter)).join(''));
    }
  }
  return [...all];
}

function sample<T>(items: readonly T[], job: (item: T) => number): Sample {
  return {
    micros: meanMicros(items, job, 3),
    output: items.reduce((sum, item) => sum + job(item), 0) / items.length,
  };
}

function measureList(
  words: readonly string[],
  probes: readonly string[],
  positions: readonly Position[],
): Record<string, Sample> {
  return inScratch((folder) => {
    const file = path.join(folder, 'list.sqlite');
    const micros = cpuMicros(() =>
      writeLexicon(file, { name: 'List', aliases: [], alphabet: classic.alphabet, words }),
    );
    const lexicon = Lexicon.open(file);
    const count = (query: Partial<WordQuery>): number =>
      searchWords(
        planWordSearch(lexicon, classic, PLAIN_RULES, {
          sort: 'points',
          offset: 0,
          limit: 100,
          ...query,
        }),
      ).total;
    const racks = positions.map(({ rack }) => rack).filter((rack) => !rack.includes(BLANK));
    const samples = {
      Import: { micros, output: words.length },
      'One lookup': sample(probes, (word) => Number(lexicon.has(word))),
      'Words from 7 letters': sample(racks, (letters) => count({ letters })),
      'Every word, by points': sample([{}], count),
      'All plays': sample(positions, ({ board, rack }) =>
        generatePlays(
          planPlaySearch(lexicon, PLAIN_RULES, board, rack, { limit: Infinity, exhaustive: true }),
        ),
      ),
    };
    lexicon.close();
    return samples;
  });
}

export function measureGrowth(lexicon: Lexicon, positions: readonly Position[]): void {
  const words = lexicon.words();
  const pick = seededPicker(3);
  const probes = Array.from({ length: 20_000 }, () => words[pick(words.length)]);
  const small = measureList(words, probes, positions);
  const grown = measureList(enlarge(words).sort(), probes, positions);
  const ratio = (job: string, field: keyof Sample): string =>
    `${(grown[job][field] / small[job][field]).toFixed(1)}×`;
  printTable(
    [`With ${GROWTH} times the words`, 'CPU time', 'Results'],
    Object.keys(small).map((job) => [job, ratio(job, 'micros'), ratio(job, 'output')]),
  );
}
