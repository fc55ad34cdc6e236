import { readdirSync, readFileSync } from 'node:fs';
import { languageWords } from '../../src/notation/language-words';
import { inPackage } from '../../src/paths';

const read = (name) => readFileSync(inPackage('data', 'language-words', name), 'utf8');
const files = readdirSync(inPackage('data', 'language-words')).filter(
  (name) => name !== 'README.md',
);

test.each(files)('%s has only groups that the README describes, and plain entries', (name) => {
  for (const line of read(name).split('\n').filter(Boolean)) {
    const group = /^\[(.+)\]$/.exec(line)?.[1];
    if (group) expect(read('README.md')).toContain(`\`${group}\``);
    // Entries become parts of regular expressions.
    else expect(line).toMatch(/^[\p{Ll}\d_ ]+(?:, [\p{Ll}\d_ ]+)*$/u);
  }
});

test("a group has one language's words, or those of all", () => {
  expect(languageWords('no-tiles', 'German')).toEqual(['kein', 'keine']);
  expect(languageWords('no-tiles', 'Swedish')).toEqual([]);
  expect(languageWords('no-tiles')).toEqual(expect.arrayContaining(['none', 'rien', 'keine']));
});

test('the package ships the files', () => {
  expect(JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).files).toContain(
    'data/language-words',
  );
});
