import { readFileSync } from 'node:fs';
import path from 'node:path';
import { writeLexicon } from '../lexicon/write';
import { parseVariant } from '../notation/variant';
import { BUILT_IN_DATA, lexiconFile, variantFolder } from '../paths';
import { senseFinder } from './inflections';
import { readWordNet, readWordNetLicence, WORDNET_CREDIT } from './wordnet';
import { listSources, readWords } from './word-sources';

function buildLexicons(dataDir: string): void {
  const classic = readFileSync(path.join(variantFolder(BUILT_IN_DATA), 'classic.json'), 'utf8');
  const { alphabet } = parseVariant(JSON.parse(classic));
  const wordNet = readWordNet();
  for (const source of listSources()) {
    const words = readWords(source);
    if (words.length !== source.wordCount) {
      throw new Error(`${source.file} has ${words.length} words, not ${source.wordCount}.`);
    }
    const definitions = {
      of: senseFinder(wordNet, new Set(words)),
      source: WORDNET_CREDIT,
      licence: readWordNetLicence(),
    };
    writeLexicon(lexiconFile(dataDir, source.id), {
      ...source,
      alphabet,
      words,
      definitions,
    });
  }
}

buildLexicons(process.argv.at(2) ?? BUILT_IN_DATA);
