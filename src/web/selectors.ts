import type { Schemas } from '../client';
import { byId, el, fill } from './dom';

/** What is installed, and what the person has chosen of it. */
export class Selectors {
  private readonly lexiconChoice = byId('lexicon', HTMLSelectElement);
  private readonly variantChoice = byId('variant', HTMLSelectElement);

  constructor(
    readonly lexicons: readonly Schemas['LexiconInfo'][],
    readonly variants: readonly Schemas['VariantInfo'][],
  ) {}

  get choice(): { lexicon: string; variant: string } {
    return { lexicon: this.lexiconChoice.value, variant: this.variantChoice.value };
  }

  get variant(): Schemas['VariantInfo'] {
    return this.variantCalled(this.variantChoice.value);
  }

  variantCalled(id: string): Schemas['VariantInfo'] {
    return this.variants.find((variant) => variant.id === id) ?? this.variants[0];
  }

  /** A link that names what is not installed keeps that name, so the service says so instead of ruling by another. */
  choose(lexicon: string, variant: string): void {
    for (const [select, items, chosen] of [
      [this.lexiconChoice, this.lexicons, lexicon],
      [this.variantChoice, this.variants, variant],
    ] as const) {
      const unknown =
        items.every(({ id }) => id !== chosen) && el('option', { value: chosen }, chosen);
      fill(select, ...items.map(({ id, name }) => el('option', { value: id }, name)), unknown);
      select.value = chosen;
    }
  }
}

/** One of the page's four tasks. */
export interface Task {
  /** Takes its state from the address. */
  open(params: URLSearchParams): void;
  /** Asks again, because the word list or the board changed. */
  refresh(): void;
}
