import fc from 'fast-check';
import { Refusal } from '../../../src/lexicon/import/read-list';
import { FormatError } from '../../../src/lexicon/import/reading';
import { classic, SEED, sourceWords, variants } from '../../support/fixtures';
import { writeDawg, writeKwg, writeKwgNodes } from '../../support/graphs';
import { read, refusal } from '../../support/lists';

const ENGLISH = sourceWords('twl06')
  .filter((_, at) => at % 1500 === 0)
  .sort();
const english = new Set(sourceWords('twl06'));
const WORDS = {
  classic: ENGLISH,
  catalan: ['A[NY]', 'CO[L·L]EGI', 'PLAÇA', '[QU]I'],
  dutch: ['HUIS', 'IJS'],
  french: ['ETE', 'MAISON'],
  german: ['BÄR', 'SCHÖN', 'ZUG'],
  norwegian: ['BÅT', 'VÆRE', 'ØL'],
  polish: ['KOT', 'ŁĄKA', 'ŻÓŁW'],
  spanish: ['AÑO', 'CA[LL]E', 'NO[CH]E', 'PE[RR]O'],
};
const WRITERS = { kwg: writeKwg, dawg: writeDawg };
const chosen = (name, variant = 'classic') => ({ name, variant, english, areTilesChosen: true });
const KWG = writeKwg(classic.alphabet, ENGLISH);
const DAWG = writeDawg(classic.alphabet, ENGLISH);

describe.each(Object.entries(WRITERS))('a .%s file', (format, write) => {
  test.each(Object.entries(WORDS))('for the tiles of %s gives its words', (variant, words) => {
    const bytes = write(variants.get(variant).alphabet, words);
    expect(read(bytes, chosen(`list.${format}`, variant)).words).toEqual(words);
    expect(read(bytes, chosen('download', variant)).words).toEqual(words);
  });

  test('whose language is not known is refused, with a command for each that it may be', () => {
    const bytes = write(variants.get('french').alphabet, WORDS.french);
    // Each command is run, and must not be refused again.
    const { offers, outcomes } = refusal(bytes, { name: `list.${format}`, english });
    expect(outcomes[offers.findIndex(({ options }) => options.variant === 'french')]).toEqual(
      WORDS.french,
    );
  });

  test('is refused for a set that lacks its tiles', () => {
    const bytes = write(variants.get('polish').alphabet, WORDS.polish);
    expect(refusal(bytes, chosen(`list.${format}`)).outcomes).toContainEqual(WORDS.polish);
  });

  test('gives its words or is refused, however it is damaged', () => {
    const whole = write(classic.alphabet, ENGLISH);
    const place = fc.noBias(fc.nat(whole.length - 1));
    const changes = fc.array(fc.tuple(place, fc.nat(255)), { maxLength: 3 });
    let refused = 0;
    const check = (changed, length) => {
      const bytes = Buffer.from(whole.subarray(0, length ?? undefined));
      for (const [at, value] of changed) bytes[at] = value;
      let words;
      try {
        ({ words } = read(bytes, chosen(`list.${format}`)));
      } catch (error) {
        expect([FormatError, Refusal]).toContain(error.constructor);
        return void refused++;
      }
      // A .dawg has its count to check against, and nothing that shows a changed letter.
      if (format === 'kwg') expect(words).toEqual(ENGLISH);
      else expect(words.length).toBeLessThanOrEqual(ENGLISH.length);
    };
    fc.assert(fc.property(changes, fc.option(place, { freq: 2 }), check), {
      seed: SEED,
      numRuns: 600,
    });
    expect(refused).toBeGreaterThan(300);
  });

  test('of random bytes is refused', () => {
    const check = (random) => {
      const bytes = Buffer.concat([Buffer.from([1]), random]);
      expect(() => read(bytes, chosen(`list.${format}`))).toThrow(FormatError);
    };
    fc.assert(fc.property(fc.uint8Array({ maxLength: 400, size: 'max' }), check), { seed: SEED });
  });
});

test('a .kwg needs no second graph', () => {
  const bytes = writeKwg(classic.alphabet, ENGLISH, { hasSecondGraph: false });
  expect(read(bytes, chosen('list.kwg')).words).toEqual(ENGLISH);
});

const ROOTS = [{ child: 2, isLast: true }, { isLast: true }];
/** Forty runs of two letters, each leading to the next: 2^40 words in 82 nodes. */
const BOMB = Array.from({ length: 80 }, (_, at) => ({
  letter: at % 2,
  isLast: at % 2 === 1,
  endsWord: true,
  child: at < 78 ? 4 + at - (at % 2) : 0,
}));
/** A .kbwg has the tile and the flags in a node's first byte, and the child in the other three. */
const KBWG = Buffer.from(
  Uint32Array.from({ length: KWG.length / 4 }, (_, at) => {
    const node = KWG.readUInt32LE(at * 4);
    return ((node & 0x3fffff) << 8) | ((node >> 16) & 0xc0) | (node >>> 24);
  }).buffer,
);
const sortedLetters = ENGLISH.map((word) => [...word].sort().join(''));

test.each(
  [
    [
      'a cycle',
      'a.kwg',
      writeKwgNodes([...ROOTS, { letter: 0, child: 2, isLast: true, endsWord: true }]),
      'cycle',
    ],
    ['a trillion words', 'a.kwg', writeKwgNodes([...ROOTS, ...BOMB]), 'over 20,000,000 words'],
    ['its end cut off', 'a.kwg', KWG.subarray(0, 400), 'cut short'],
    ['sorted letters', 'a.kwg', writeKwg(classic.alphabet, sortedLetters), 'sorted letters'],
    ['the name of a .kbwg', 'a.kbwg', KBWG, '.kbwg, which is not read'],
    ['the nodes of a .kbwg', 'a.kwg', KBWG, '.kbwg, which is not read'],
    ['those nodes and no name', 'download', KBWG, '.kbwg, which is not read'],
    ['nothing in it', 'a.kwg', '', 'holds no word'],
    ['a wrong count', 'a.dawg', writeDawg(classic.alphabet, ENGLISH, 7), 'its header says 7'],
    ['half a node', 'a.dawg', DAWG.subarray(0, -3), 'cut short'],
    ['no header', 'a.dawg', Buffer.alloc(70), 'not version 1'],
    ['English words, for Catalan tiles', 'a.kwg', KWG, 'its words are English', 'catalan'],
    [
      'a Catalan name, for Spanish tiles',
      'DISC2.kwg',
      writeKwg(variants.get('catalan').alphabet, WORDS.catalan),
      'for other tiles',
      'spanish',
    ],
    [
      'Catalan words, for English tiles',
      'CSW21.kwg',
      writeKwg(variants.get('catalan').alphabet, WORDS.catalan),
      'not English',
    ],
  ].map(([what, name, bytes, why, variant = 'classic']) => ({ what, name, bytes, why, variant })),
)('a graph with $what is refused', ({ name, bytes, why, variant }) => {
  expect(() => read(bytes, chosen(name, variant))).toThrow(why);
});
