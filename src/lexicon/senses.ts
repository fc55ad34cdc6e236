// The tables that hold definitions, in a lexicon file and in the file of built-in English ones.
import { hash } from 'node:crypto';
import type Database from 'better-sqlite3';

export interface DefinitionSource {
  readonly name: string;
  /** The credit line to show with the source's definitions. It starts with the source's name. */
  readonly credit: string;
  /** The licence text, if the source requires every copy to include it. */
  readonly licence?: string;
}

/** One meaning. An inflected word has the senses of its lemma (its base form). */
export interface Sense {
  readonly lemma: string;
  readonly partOfSpeech?: string;
  readonly text: string;
  readonly labels: readonly string[];
  readonly source: DefinitionSource;
}

export const WIKTIONARY: DefinitionSource = {
  name: 'Wiktionary',
  credit:
    'Wiktionary, by its contributors (https://www.wiktionary.org), as extracted by kaikki.org. CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/).',
};

export const isFromWiktionary = ({ source }: Sense): boolean => source.name === WIKTIONARY.name;

/** The label of a sense that is a slur or an obscenity. */
export const OFFENSIVE_LABEL = 'offensive';

export const isOffensiveSense = ({ labels }: Sense): boolean => labels.includes(OFFENSIVE_LABEL);

export type SenseFinder = (word: string) => readonly Sense[];

export const SENSES_SCHEMA = `
  CREATE TABLE senses (id INTEGER PRIMARY KEY, lemma TEXT NOT NULL, part_of_speech TEXT, text TEXT NOT NULL,
                       labels TEXT NOT NULL, source INTEGER NOT NULL);
  CREATE TABLE word_senses (word TEXT, position INTEGER, sense INTEGER NOT NULL, PRIMARY KEY (word, position)) WITHOUT ROWID;
`;

const selectSenses = (labelsAndSource: string): string =>
  `SELECT lemma, part_of_speech, text, ${labelsAndSource} FROM word_senses JOIN senses ON id = sense
   WHERE word = ? ORDER BY position`;

export const SELECT_SENSES = selectSenses('labels, source');
export const SELECT_SENSES_OF_VERSION_1 = selectSenses("'', 0");

/** Commas separate the labels, and the source is an index into the file's list of sources. */
type SenseRow = [
  lemma: string,
  partOfSpeech: string | null,
  text: string,
  labels: string,
  source: number,
];

export function senseReader(
  database: Database.Database,
  sources: readonly DefinitionSource[],
  query = SELECT_SENSES,
): (word: string) => Sense[] {
  const statement = database.prepare<[string], SenseRow>(query).raw();
  return (word) =>
    statement.all(word).map(([lemma, partOfSpeech, text, labels, source]) => ({
      lemma,
      partOfSpeech: partOfSpeech ?? undefined,
      text,
      labels: labels === '' ? [] : labels.split(','),
      source: sources[source],
    }));
}

/** Fills the tables. A sense that is given for several words is stored once. */
export class SenseWriter {
  readonly sources: DefinitionSource[] = [];
  /**
   * The ids of the stored senses. The key is a digest, so that the senses need not stay in memory.
   */
  private readonly ids = new Map<string, number | bigint>();
  private readonly insertSense: Database.Statement<SenseRow>;
  private readonly insertLink: Database.Statement<[string, number, number | bigint]>;

  constructor(database: Database.Database) {
    this.insertSense = database.prepare(
      'INSERT INTO senses (lemma, part_of_speech, text, labels, source) VALUES (?, ?, ?, ?, ?)',
    );
    this.insertLink = database.prepare('INSERT INTO word_senses VALUES (?, ?, ?)');
  }

  add(word: string, senses: readonly Sense[]): void {
    senses.forEach((sense, position) => this.insertLink.run(word, position, this.idOf(sense)));
  }

  private idOf(sense: Sense): number | bigint {
    const { lemma, partOfSpeech = null, text, labels, source } = sense;
    const known = this.sources.findIndex(({ credit }) => credit === source.credit);
    const at = known < 0 ? this.sources.push(source) - 1 : known;
    const row: SenseRow = [lemma, partOfSpeech, text, labels.join(), at];
    const digest = hash('sha1', row.join('\n'), 'base64');
    const id = this.ids.get(digest) ?? this.insertSense.run(...row).lastInsertRowid;
    this.ids.set(digest, id);
    return id;
  }
}
