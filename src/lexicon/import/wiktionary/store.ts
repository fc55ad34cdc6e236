// What has been read of Wiktionary. A form may come before or after its lemma, so the senses wait in
// a temporary database on disk, which SQLite removes however the process ends.
import Database from 'better-sqlite3';
import { WIKTIONARY, type Sense } from '../../senses';

/** `lemma` is spelled as Wiktionary has it, with its accents, and `word` as lexicons store it. */
const SCHEMA = `
  CREATE TABLE senses (lemma TEXT, word TEXT, part TEXT, text TEXT, labels TEXT, UNIQUE (lemma, part, text));
  CREATE INDEX senses_of_word ON senses (word);
  CREATE TABLE forms (word TEXT, lemma TEXT, part TEXT, text TEXT, labels TEXT, UNIQUE (word, lemma, part));
`;

const MOST_SENSES = 40;

type Row = [lemma: string, part: string, text: string, labels: string];
type Inserted = [string, string, string, string, string];

export interface WiktionaryUse {
  definedCount: number;
  example?: readonly [word: string, sense: Sense];
}

export class WiktionaryStore {
  /** How many words it has defined, and the first of them. */
  readonly used: WiktionaryUse = { definedCount: 0 };
  private readonly database = new Database('');
  private readonly insertSense: Database.Statement<Inserted>;
  private readonly insertForm: Database.Statement<Inserted>;
  private readonly ownSenses: Database.Statement<[string], Row>;
  private readonly lemmaSenses: Database.Statement<[string, string], Row>;
  private readonly lemmas: Database.Statement<[string], Row>;

  constructor(private readonly fold: (word: string) => string | undefined) {
    const { database } = this;
    database.pragma('journal_mode = OFF');
    database.pragma('cache_size = -32000');
    database.exec(`${SCHEMA} BEGIN;`);
    const select = <P extends string[]>(rest: string): Database.Statement<P, Row> =>
      database
        .prepare<P, Row>(
          `SELECT lemma, part, text, labels FROM ${rest} ORDER BY rowid LIMIT ${MOST_SENSES}`,
        )
        .raw();
    this.insertSense = database.prepare('INSERT OR IGNORE INTO senses VALUES (?, ?, ?, ?, ?)');
    this.insertForm = database.prepare(
      `INSERT INTO forms VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET text = excluded.text, labels = excluded.labels WHERE text = ''`,
    );
    this.ownSenses = select('senses WHERE word = ?');
    this.lemmaSenses = select('senses WHERE lemma = ? AND part = ?');
    this.lemmas = select('forms WHERE word = ?');
  }

  addSense(word: string, [lemma, part, text, labels]: Row): void {
    this.insertSense.run(lemma, word, part, text, labels);
  }

  /** `text` says which form it is, and serves if the file lacks the lemma. */
  addForm(word: string, [lemma, part, text, labels]: Row): void {
    this.insertForm.run(word, lemma, part, text, labels);
  }

  /** The word's own senses, then those of its lemmas, with offensive ones last. */
  sensesOf(word: string): Sense[] {
    const inherited = this.lemmas.all(word).flatMap((form) => {
      const found = this.lemmaSenses.all(form[0], form[1]);
      return found.length > 0 || form[2] === '' ? found : [form];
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
    if (senses.length > 0 && this.used.definedCount++ === 0) this.used.example = [word, senses[0]];
    return senses;
  }

  close(): void {
    this.database.close();
  }
}
