import type { Lexicon } from '../../lexicon/lexicon';
import { OFFENSIVE, type Marks } from '../../lexicon/marks';
import { isOffensiveSense, type DefinitionSource } from '../../lexicon/senses';
import type { Definition } from './types';

/** Looks up the definitions for one answer, and gathers their credits. */
export class Definitions {
  private readonly sources = new Set<DefinitionSource>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly hidden: Marks,
  ) {}

  of(word: string): Definition[] {
    const all = this.lexicon.senses(word);
    const shown = this.hidden & OFFENSIVE ? all.filter((sense) => !isOffensiveSense(sense)) : all;
    return shown.map(({ lemma, partOfSpeech, text, labels, source }) => {
      this.sources.add(source);
      return { lemma, partOfSpeech, text, labels: [...labels], source: source.name };
    });
  }

  credits(): string | undefined {
    if (this.sources.size === 0) return undefined;
    const used = this.lexicon.definitionSources().filter((source) => this.sources.has(source));
    return [...new Set(used.map(({ credit }) => credit))].join(' | ');
  }
}
