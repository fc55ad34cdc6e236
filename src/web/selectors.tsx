// The menus for the language, the word list and the variant of one section of the page (a `Work`).
import type { JSX } from 'preact';
import { languageOf, sameLanguage } from '../rules/language';
import {
  currentLexicons,
  hasWordList,
  variantCalled,
  type Installed,
  type Variant,
} from './choice';
import { Select } from './parts';
import { choosing, isBegun, WORKS, type Change, type Choice, type Work } from './state';
import { change, current } from './store';

const MOST_REMEMBERED = 20;

/**
 * Choosing a word list or variant in one section also sets it in the sections that have no input
 * yet. The game record is the exception: its choice neither changes nor follows the other sections.
 */
function choose(work: Work, choice: Choice, more: Change = {}): void {
  const follows = (other: Work): boolean =>
    work !== 'record' && other !== 'record' && !isBegun(current(), other);
  const works = WORKS.filter((other) => other === work || follows(other));
  change(works.reduce((all, one) => ({ ...all, ...choosing(one, choice) }), more));
}

/** Switches language, restoring the word list and variant that were last used in that language. */
function chooseLanguage(
  { lexicons, variants }: Installed,
  work: Work,
  from: Choice,
  language: string,
): void {
  const earlier = [
    ...new Set([from.lexicon, from.variant, ...current().earlier.split(',')]),
  ].filter(Boolean);
  const latestOf = (all: readonly { id: string; language?: string }[]): string | undefined =>
    earlier.find((id) => all.some((one) => one.id === id && sameLanguage(one, { language })));
  const variant = latestOf(variants) ?? variants.find((one) => sameLanguage(one, { language }))?.id;
  choose(
    work,
    { lexicon: latestOf(lexicons) ?? '', variant: variant ?? '' },
    { earlier: earlier.slice(0, MOST_REMEMBERED).join() },
  );
}

interface SelectorsProps {
  readonly installed: Installed;
  readonly work: Work;
  /** The word list and variant in use, with the defaults filled in. */
  readonly choice: Choice;
  readonly hasLexicon?: boolean;
}

export function Selectors({
  installed,
  work,
  choice,
  hasLexicon = true,
}: SelectorsProps): JSX.Element {
  const variant = variantCalled(installed, choice.variant);
  const languages = installed.variants
    .filter((one, at, all) => all.findIndex((other) => sameLanguage(one, other)) === at)
    .map((one) => ({ id: languageOf(one), name: languageOf(one) }));
  const boards = installed.variants.filter((other) => sameLanguage(other, variant));
  const lexicons = currentLexicons(installed, choice.lexicon).filter(
    (lexicon) =>
      lexicon.id === choice.lexicon || !lexicon.language || sameLanguage(lexicon, variant),
  );
  return (
    <div class="selectors">
      <Select
        id={`${work}-language`}
        label="Language"
        value={languageOf(boards[0])}
        options={languages}
        onChoose={(language) => chooseLanguage(installed, work, choice, language)}
      />
      {hasLexicon && (
        <Select
          id={`${work}-lexicon`}
          label="Word list"
          value={choice.lexicon}
          options={
            hasWordList(installed, choice)
              ? lexicons
              : [...lexicons, { id: choice.lexicon, name: 'None installed' }]
          }
          onChoose={(lexicon) => choose(work, { ...choice, lexicon })}
        />
      )}
      {(boards.length > 1 || variant.id !== choice.variant) && (
        <Select
          id={`${work}-variant`}
          label="Board and tiles"
          value={choice.variant}
          options={boards}
          onChoose={(id) => choose(work, { ...choice, variant: id })}
        />
      )}
    </div>
  );
}

export const NoList = ({ variant }: { variant: Variant }): JSX.Element => (
  <p class="error">
    No {languageOf(variant)} word list is installed here. Whoever runs this service can add one.
  </p>
);
