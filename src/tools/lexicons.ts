import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeLexicon } from '../lexicon/write';
import { parseVariant } from '../notation/variant';
import { BUILT_IN_DATA, englishFrequenciesFile, lexiconFile, variantFolder } from '../paths';
import { readDefinitions } from './definitions';
import { readSubtlex, readSubtlexLicence } from './subtlex';
import { listSources, readWords } from './word-sources';

function buildLexicons(dataDir: string): void {
  const classic = readFileSync(path.join(variantFolder(BUILT_IN_DATA), 'classic.json'), 'utf8');
  const { id: variant, language, alphabet } = parseVariant(JSON.parse(classic));
  const sensesIn = readDefinitions();
  const frequencies = readSubtlex();
  for (const source of listSources()) {
    const words = readWords(source);
    if (words.length !== source.wordCount) {
      throw new Error(`${source.file} has ${words.length} words, not ${source.wordCount}.`);
    }
    const sensesOf = sensesIn(new Set(words));
    writeLexicon(lexiconFile(dataDir, source.id), {
      ...source,
      variant,
      language,
      alphabet,
      words,
      sensesOf,
      frequencies,
    });
  }
  // For the lists that an operator imports, which may have words that ours lack.
  writeFileSync(
    englishFrequenciesFile(dataDir),
    JSON.stringify({ licence: readSubtlexLicence(), ...frequencies }),
  );
}

buildLexicons(process.argv.at(2) ?? BUILT_IN_DATA);
