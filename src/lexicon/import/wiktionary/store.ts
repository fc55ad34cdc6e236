// What has been read of Wiktionary. A form may come before or after its lemma, so the senses wait in
// a temporary database on disk, which SQLite removes however the process ends.
import Database from 'better-sqlite3';
import { WIKTIONARY, type Sense } from '../../senses';

/** `lemma` is spelled as Wiktionary has it, with its accents, and `word` as lexicons store it. */
const SCHEMA = `
  PRAGMA journal_mode = OFF;
  PRAGMA cache_size = -32000;
  CREATE TABLE senses (word TEXT, lemma TEXT, part TEXT, text TEXT, labels TEXT, UNIQUE (lemma, part, text));
  CREATE INDEX senses_of_word ON senses (word);
  CREATE TABLE forms (word TEXT, lemma TEXT, part TEXT, text TEXT, labels TEXT, UNIQUE (word, lemma, part));
`;

const MOST_SENSES = 40;

export type Row = [lemma: string, part: string, text: string, labels: string];

export class WiktionaryStore {
  /** How many words `sensesOf` has defined, and the first of them. */
  definedCount = 0;
  example?: { readonly word: string; readonly text: string };
  private readonly database = new Database('').exec(`${SCHEMA} BEGIN;`);
  private readonly insertSense = this.database.prepare(
    'INSERT OR IGNORE INTO senses VALUES (?, ?, ?, ?, ?)',
  );
  private readonly insertForm = this.database.prepare(
    `INSERT INTO forms VALUES (?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET text = excluded.text, labels = excluded.labels WHERE text = ''`,
  );
  private readonly ownSenses = this.select('senses WHERE word = ?');
  private readonly lemmaSenses = this.select('senses WHERE lemma = ? AND part = ?');
  private readonly lemmas = this.select('forms WHERE word = ?');

  constructor(private readonly fold: (word: string) => string | undefined) {}

  private select(from: string): Database.Statement<string[], Row> {
    const sql = `SELECT lemma, part, text, labels FROM ${from} ORDER BY rowid LIMIT ${MOST_SENSES}`;
    return this.database.prepare<string[], Row>(sql).raw();
  }

  addSense(word: string, row: Row): void {
    this.insertSense.run(word, ...row);
  }

  /** The row's text says which form the word is, and defines it if the file lacks the lemma. */
  addForm(word: string, row: Row): void {
    this.insertForm.run(word, ...row);
  }

  /** The word's own senses, then those of its lemmas, with offensive ones last. */
  sensesOf(word: string): Sense[] {
    const inherited = this.lemmas.all(word).flatMap((form) => {
      const [lemma, part, text] = form;
      const found = this.lemmaSenses.all(lemma, part);
      return found.length > 0 || text === '' ? found : [form];
    });
    const rows = new Map(
      [...this.ownSenses.all(word), ...inherited].map((row) => [row.join('\n'), row]),
    );
    const isOffensive = ({ labels }: Sense): number => Number(labels.includes('offensive'));
    const senses = [...rows.values()]
      .slice(0, MOST_SENSES)
      .map(([lemma, part, text, labels]) => ({
        lemma: this.fold(lemma) ?? lemma.toUpperCase(),
        partOfSpeech: part || undefined,
        text,
        labels: labels.split(',').filter(Boolean),
        source: WIKTIONARY,
      }))
      .sort((a, b) => isOffensive(a) - isOffensive(b));
    if (senses.length > 0 && this.definedCount++ === 0)
      this.example = { word, text: senses[0].text };
    return senses;
  }

  close(): void {
    this.database.close();
  }
}
