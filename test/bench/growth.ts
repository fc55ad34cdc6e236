// How import and search times grow from one list to one ten times the size.
import path from 'node:path';
import { PREFIX_COUNT_SLOT } from '../../dist/lexicon/graph/nodes';
import { Lexicon } from '../../dist/lexicon/lexicon';
import { planWordSearch } from '../../dist/lexicon/search/word-query';
import { searchWords } from '../../dist/lexicon/search/word-search';
import { writeLexicon } from '../../dist/lexicon/write';
import { BLANK } from '../../dist/rules/tile';
import { inScratch } from './footprint';
import { cpuMicros, meanMicros, printTable, seededPicker } from './measure';
import { classic, countPlays, PLAIN_RULES } from './positions';

const GROWTH = 10;

/** Coins words letter by letter, each as likely as it is in the list after the three before it. */
function* lookAlikes(words, pick) {
  const following = new Map();
  for (const word of words) {
    const padded = `^^^${word}$`;
    for (let at = 3; at < padded.length; at++) {
      const context = padded.slice(at - 3, at);
      if (!following.get(context)?.push(padded[at])) following.set(context, [padded[at]]);
    }
  }
  for (;;) {
    let text = '^^^';
    while (!text.endsWith('$')) {
      const letters = following.get(text.slice(-3)) ?? ['$'];
      text += letters[pick(letters.length)];
    }
    const word = text.slice(3, -1);
    if (word.length >= 2 && word.length <= classic.width) yield word;
  }
}

/** Copies of the list with vowels and consonants each shuffled: the hard case, where most spellings start a word. */
function* ciphers(words, pick) {
  for (;;) {
    const cipher = new Map();
    for (const group of ['AEIOU', 'BCDFGHJKLMNPQRSTVWXYZ']) {
      const unused = [...group];
      for (const letter of group) cipher.set(letter, unused.splice(pick(unused.length), 1)[0]);
    }
    for (const word of words) yield [...word].map((letter) => cipher.get(letter)).join('');
  }
}

function enlarge(words, more) {
  const all = new Set(words);
  for (const word of more) if (all.add(word).size === GROWTH * words.length) break;
  return [...all].sort();
}

function sample(items, job) {
  return {
    micros: meanMicros(items, job, 12),
    output: items.reduce((sum, item) => sum + job(item), 0) / items.length,
  };
}

function measureList(words, probes, positions) {
  return inScratch((folder) => {
    const file = path.join(folder, 'list.sqlite');
    const micros = cpuMicros(() =>
      writeLexicon(file, { name: 'List', alphabet: classic.alphabet, words }),
    );
    const lexicon = Lexicon.open(file);
    const count = (query) =>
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
      // Not a job: the steps of a scan of every word.
      '(Prefixes in the list)': { micros: NaN, output: lexicon.graph()[PREFIX_COUNT_SLOT] },
      'All plays': sample(positions, (position) => countPlays(lexicon, position)),
    };
    lexicon.close();
    return samples;
  });
}

export function measureGrowth(lexicon, positions) {
  const words = lexicon.words();
  const pick = seededPicker(3);
  const probes = Array.from({ length: 20_000 }, () => words[pick(words.length)]);
  const small = measureList(words, probes, positions);
  const grown = [lookAlikes, ciphers].map((more) =>
    measureList(enlarge(words, more(words, pick)), probes, positions),
  );
  const ratios = (job) =>
    grown.flatMap((list) =>
      ['micros', 'output'].map((field) =>
        `${(list[job][field] / small[job][field]).toFixed(1)}×`.replace('NaN×', ''),
      ),
    );
  printTable(
    [`With ${GROWTH} times the words`, 'Look-alikes: time', 'results', 'Ciphers: time', 'results'],
    Object.keys(small).map((job) => [job, ...ratios(job)]),
  );
}
