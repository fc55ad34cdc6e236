// Streams a file of Wiktionary, which may be many gigabytes, a line at a time.
import { pipeline } from 'node:stream/promises';
import split from 'split2';
import { messageOf, propertyOf } from '../../../errors';
import { languageWords } from '../../../notation/language-words';
import { normalise } from '../../../notation/text';
import { languageOf } from '../../../rules/language';
import { listed, quoted } from '../../../rules/wording';
import type { WordSet } from '../../word-set';
import { streamFile } from '../list-file';
import { FormatError, type ReadContext } from '../reading';
import { caseOf } from '../text/shapes';
import { readEntry } from './entry';
import { WiktionaryStore, type Row } from './store';

export interface Wiktionary {
  readonly store: WiktionaryStore;
  readonly entryCount: number;
  /** The entries in the list's language. */
  readonly ownCount: number;
}

const MAX_ENTRY_LENGTH = 20_000_000;
const LINES_BETWEEN_REPORTS = 50_000;
const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

/** Each edition of Wiktionary writes `lang` in its own language, so the name comes from the code. */
function nameOfLanguage(code: string): string {
  return /^[a-z]{2,3}$/.test(code)
    ? (LANGUAGE_NAMES.of(code) ?? code).replace(/^(Norwegian) .*/, '$1')
    : code;
}

export async function readWiktionary(
  file: string,
  words: WordSet,
  context: ReadContext,
): Promise<Wiktionary> {
  const { alphabet, onProgress } = context;
  const language = languageOf(context).toLowerCase();
  const pronouns = languageWords('pronouns', language);
  const fold = (word: string): string | undefined => alphabet.fold(normalise(word));
  // German writes every noun with a capital, so there the first letter does not mark a name.
  const isLowerCase = (word: string): boolean =>
    caseOf(alphabet.spelling.capitalsMarkNames === false ? word.slice(1) : word) === 'lower';
  const isInList = (word?: string): word is string =>
    word !== undefined && words.has(alphabet.readSpelled(word) ?? []);
  const store = new WiktionaryStore(fold);
  const names = new Map<string, string>();
  let [line, entryCount, ownCount] = [0, 0, 0];

  const take = (text: string): undefined => {
    if (++line % LINES_BETWEEN_REPORTS === 0)
      onProgress?.(`Read ${line.toLocaleString('en')} entries`);
    if (text.trim() === '') return;
    const json = parseLine(text.trim(), line);
    const lemma = propertyOf(json, 'word');
    const code = propertyOf(json, 'lang_code') ?? propertyOf(json, 'lang');
    entryCount++;
    // The complete dumps also have redirects, which are no entries.
    if (typeof lemma !== 'string' || typeof code !== 'string') return;
    if (!names.has(code) && names.size < 10_000) names.set(code, nameOfLanguage(code));
    if (names.get(code)?.toLowerCase() !== language) return;
    ownCount++;
    const word = lemma.length < 100 && isLowerCase(lemma) ? fold(lemma) : undefined;
    if (word === undefined) return;
    const entry = readEntry(lemma, json, pronouns);
    if (!entry) return;
    for (const { text, labels, formOf } of entry.senses) {
      const row: Row = [formOf ?? lemma, entry.partOfSpeech, text, labels.join()];
      if (formOf === undefined) store.addSense(word, row);
      else if (isInList(word)) store.addForm(word, row);
    }
    for (const form of entry.forms.filter(isLowerCase).map(fold).filter(isInList))
      store.addForm(form, [lemma, entry.partOfSpeech, '', '']);
  };
  await pipeline(
    await streamFile(file),
    split(take, { maxLength: MAX_ENTRY_LENGTH }).resume(),
  ).catch((cause: unknown) => {
    if (messageOf(cause) !== 'maximum buffer reached') throw cause;
    throw new FormatError(
      `line ${line + 1} has over ${MAX_ENTRY_LENGTH.toLocaleString('en')} characters`,
    );
  });
  if (names.size === 0)
    throw new FormatError(
      'it has no entry with a word and a language, as the JSON Lines of kaikki.org do',
    );
  if (ownCount === 0)
    throw new FormatError(
      `it has no ${languageOf(context)} word, only words of ${listed([...names.values()].slice(0, 5).map(quoted))}`,
    );
  return { store, entryCount, ownCount };
}

function parseLine(text: string, line: number): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const advice =
      line === 1
        ? 'it must be JSON Lines, as kaikki.org publishes'
        : 'the download may be cut short';
    throw new FormatError(`line ${line} is not valid JSON; ${advice}`, { cause });
  }
}
