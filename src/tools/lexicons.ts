import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeEnglishDefinitions } from '../lexicon/english-definitions';
import { requireWritable } from '../lexicon/replace-file';
import { writeLexicon } from '../lexicon/write';
import { parseVariant } from '../notation/variant';
import {
  BUILT_IN_DATA,
  englishFrequenciesFile,
  lexiconFile,
  lexiconFolder,
  variantFolder,
} from '../paths';
import { defineEnglish } from './definitions';
import { readEnglishSources } from './english-frequencies';
import { readScowlLicence } from './scowl';
import { readSubtlexLicence } from './subtlex';
import { listSources, readWords } from './word-sources';

function buildLexicons(dataDir: string): void {
  const classic = readFileSync(path.join(variantFolder(BUILT_IN_DATA), 'classic.json'), 'utf8');
  const { id: variant, language, alphabet } = parseVariant(JSON.parse(classic));
  const lists = listSources().map((source) => ({ ...source, words: readWords(source) }));
  const definitions = defineEnglish(new Set(lists.flatMap(({ words }) => words)));
  const frequencies = readEnglishSources();
  requireWritable(lexiconFolder(dataDir));
  writeEnglishDefinitions(dataDir, definitions);
  for (const list of lists) {
    if (list.words.length !== list.wordCount)
      throw new Error(`${list.id} has ${list.words.length} words, not ${list.wordCount}.`);
    writeLexicon(lexiconFile(dataDir, list.id), {
      ...list,
      variant,
      language,
      alphabet,
      canBorrow: (word) => definitions.has(word),
      frequencies,
    });
  }
  // The frequencies are also saved whole, for imported lists that have words which the built-in
  // lists lack.
  writeFileSync(
    englishFrequenciesFile(dataDir),
    JSON.stringify({ licences: [readSubtlexLicence(), readScowlLicence()], ...frequencies }),
  );
}

buildLexicons(process.argv.at(2) ?? BUILT_IN_DATA);
