import { readdirSync } from 'node:fs';
import path from 'node:path';
import { Lexicon } from '../../src/lexicon/lexicon';
import { writeLexicon } from '../../src/lexicon/write';
import { classic } from '../support/fixtures';
import { useScratch } from '../support/scratch';

const scratch = useScratch();

test('a list with the wrong checksum is refused, and the file that was there stays', () => {
  const file = path.join(scratch(), 'tiny.sqlite');
  const content = { name: 'Tiny', alphabet: classic.alphabet, words: ['CAT'] };
  writeLexicon(file, content);
  expect(() => writeLexicon(file, { ...content, words: ['DOG'], sha256: 'abc' })).toThrow(
    'not abc',
  );

  const lexicon = Lexicon.open(file);
  expect([lexicon.has('CAT'), lexicon.has('DOG')]).toEqual([true, false]);
  expect(readdirSync(path.dirname(file))).toEqual(['tiny.sqlite']);
  lexicon.close();
});
