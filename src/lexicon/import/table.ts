import type { SkipReason } from './reading';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  skip?: SkipReason;
}

/** Rows of cells, from CSV or from records of JSON. Without `titles`, they are looked for among the rows. */
export interface Table {
  readonly rows: readonly Row[];
  readonly delimiter: string;
  readonly titles?: readonly string[];
}

export interface Column {
  readonly at: number;
  /** What `--column` calls it: its title, or else its number. */
  readonly name: string;
  readonly title: string;
  /** A sample of the rows in which it is not empty. */
  readonly filled: readonly Row['cells'][];
}
