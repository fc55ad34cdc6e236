import type { Note } from '../../rules/note';
import { createHash } from 'node:crypto';
import { frequencyFinder } from '../../lexicon/frequencies';
import { hookFinder } from '../../lexicon/hooks';
import { NO_MARKS, type Marks } from '../../lexicon/marks';
import { planWordSearch, type WordQuery } from '../../lexicon/search/word-query';
import { combine } from '../../lexicon/search/demands';
import { applyFilters } from '../../lexicon/search/filters';
import { searchWords } from '../../lexicon/search/word-search';
import { isInDefaultLanguage } from '../../rules/language';
import { BLANK, takeTiles, type Letter } from '../../rules/tile';
import type { SearchContext } from '../shared/readers/context';
import { judgedBy } from '../shared/presenters/present';
import type { Services } from '../shared/services';
import { makeSecret } from '../shared/shuffle';
import { Definitions } from './definitions';
import { findValidIn } from './look-up';
import { readWordQuery } from './read-search';
import type { WordMatch, WordMatches, WordSearchQuery } from './types';

const SEED_LENGTH = 8;

export function findWords(
  services: Services,
  context: SearchContext,
  query: WordSearchQuery,
): WordMatches {
  const { lexicon, variant, settings, notes } = context;
  const seed =
    query.sort === 'random' ? (query.seed ?? makeSecret().slice(0, SEED_LENGTH)) : undefined;
  const wanted = readWordQuery(services, context, query);
  const bits =
    seed === undefined ? undefined : createHash('sha256').update(seed).digest().readInt32BE();
  const { total, hiddenCount, counts, words, groups } = searchWords(
    planWordSearch(lexicon, variant, settings, {
      seed: bits,
      checkpoint: services.checkpoint,
      ...wanted,
    }),
  );

  if (!lexicon.metadata.frequencies && query.sort === 'frequency')
    notes.push({ code: 'no-frequencies', lexicon: lexicon.id });
  const { definedCount, wordCount } = lexicon.metadata;
  if (wanted.baseForms && definedCount < wordCount && !isInDefaultLanguage(lexicon))
    notes.push({ code: 'undefined-words-kept', lexicon: lexicon.id });
  if (total === 0)
    notes.push(...lackingLetterNotes(context, wanted), ...colouringNotes(context, wanted));
  const definitionSource =
    query.include &&
    addDetails(
      services,
      context,
      groups?.flatMap((group) => group.words) ?? words,
      query.include,
      wanted.hidden,
    );
  return {
    total,
    hiddenCount,
    counts,
    words,
    groups,
    seed,
    definitionSource,
    ...judgedBy(context),
  };
}

/** Returns the credits for the definitions that it adds. */
function addDetails(
  services: Services,
  context: SearchContext,
  words: readonly WordMatch[],
  include: NonNullable<WordSearchQuery['include']>,
  hidden: Marks = NO_MARKS,
): string | undefined {
  const { lexicon, variant, settings } = context;
  const definitions = new Definitions(lexicon, hidden);
  const hooksOf = include.includes('hooks') && hookFinder(lexicon, variant, settings, hidden);
  const frequencyOf = include.includes('frequency') && frequencyFinder(lexicon);
  if (frequencyOf === undefined)
    context.notes.push({ code: 'no-word-counts', lexicon: lexicon.id });
  for (const match of words) {
    services.checkpoint();
    if (include.includes('definitions')) match.definitions = definitions.of(match.word);
    if (hooksOf) Object.assign(match, hooksOf(match.word));
    if (include.includes('validIn')) match.validIn = findValidIn(services, context, match.word);
    if (frequencyOf) match.frequency = frequencyOf(match.word);
  }
  return definitions.credits();
}

/**
 * Many other word finders treat `startsWith` and similar filters as letters already on the board.
 * Here such letters go in `through`, so a note explains an empty result when the rack lacks them.
 */
function lackingLetterNotes({ lexicon, variant }: SearchContext, query: WordQuery): Note[] {
  const { letters, through = [], startsWith = [], endsWith = [] } = query;
  if (!letters) return [];
  // The note is about the filters that may have been meant as letters on the board.
  const others = { ...query, through: undefined, useAll: undefined, guesses: undefined };
  const filters = applyFilters(others, lexicon, variant).map(({ field, demands }) => ({
    field,
    needs: combine([demands]).needs,
  }));
  const lacks = (needed: readonly Letter[]): Letter[] =>
    takeTiles([...letters, ...through], needed).missing;
  const missing = filters.reduce(
    (all, { needs }) => [...all, ...takeTiles(all, lacks(needs)).missing],
    lacks([...startsWith, ...endsWith]),
  );
  if (missing.length <= letters.filter((tile) => tile === BLANK).length) return [];
  const fields = filters
    .filter(({ needs }) => needs.some((letter) => missing.includes(letter)))
    .map(({ field }) => field);
  const { alphabet } = variant;
  return [
    {
      code: 'lacking-letters',
      fields,
      missing: alphabet.write(missing),
      through: alphabet.write([...through, ...missing]),
    },
  ];
}

/**
 * When a guess repeats a letter, Wordle gives yellow to the leftmost copy first. A row with grey
 * before yellow for one letter was probably copied wrongly, so it gets a note.
 */
function colouringNotes(
  { variant: { alphabet } }: SearchContext,
  { guesses = [] }: WordQuery,
): Note[] {
  return guesses.flatMap(({ letters, colours }) => {
    const first = (letter: Letter): number =>
      letters.findIndex((other, at) => other === letter && colours[at] === 'grey');
    const late = letters.find(
      (letter, at) => colours[at] === 'yellow' && first(letter) >= 0 && first(letter) < at,
    );
    return late === undefined
      ? []
      : ({
          code: 'impossible-colours',
          word: alphabet.spell(letters),
          letter: alphabet.label(late),
        } as const);
  });
}
