import { readdirSync } from 'node:fs';
import path from 'node:path';
import { BUILT_IN_DATA, lexiconFolder } from '../paths';
import { FILE_EXTENSION, sha256 } from './format';
import { Lexicon } from './lexicon';

/** The lexicons that are installed. */
export class Catalog {
  readonly lexicons: readonly Lexicon[];
  /** Changes whenever any lexicon does. */
  readonly fingerprint: string;

  constructor() {
    const folder = lexiconFolder(BUILT_IN_DATA);
    const names = readdirSync(folder).filter((name) => name.endsWith(FILE_EXTENSION));
    this.lexicons = names.sort().map((name) => Lexicon.open(path.join(folder, name)));
    this.fingerprint = sha256(this.lexicons.map(({ metadata }) => metadata.sha256).join());
  }

  /** By id or alias, in any letter case. */
  find(name: string): Lexicon | undefined {
    const wanted = name.toLowerCase();
    return this.lexicons.find(
      ({ id, metadata }) => id === wanted || metadata.aliases.includes(wanted),
    );
  }

  close(): void {
    for (const lexicon of this.lexicons) lexicon.close();
  }
}
