import type { Note } from '../../rules/note';
import { createHash } from 'node:crypto';
import { hookFinder } from '../../lexicon/hooks';
import { NO_MARKS, type Marks } from '../../lexicon/marks';
import { planWordSearch, type WordQuery } from '../../lexicon/search/word-query';
import { searchWords } from '../../lexicon/search/word-search';
import { BLANK, takeTiles, type Letter } from '../../rules/tile';
import type { SearchContext } from '../shared/readers/context';
import { judgedBy } from '../shared/presenters/present';
import { requireFrequencies } from '../shared/readers/hidden-words';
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
  if (query.common) requireFrequencies(lexicon);
  const bits =
    seed === undefined ? undefined : createHash('sha256').update(seed).digest().readInt32BE();
  const { total, hiddenCount, words, groups } = searchWords(
    planWordSearch(lexicon, variant, settings, {
      ...wanted,
      seed: bits,
      checkpoint: services.checkpoint,
    }),
  );
  const found = groups?.flatMap((group) => group.words) ?? words;

  if (!lexicon.metadata.frequencies && query.sort === 'frequency')
    notes.push({ code: 'no-frequencies', lexicon: lexicon.id });
  if (total === 0)
    notes.push(...lackingLetterNotes(context, wanted), ...colouringNotes(context, wanted));
  const definitionSource =
    query.include && addDetails(services, context, found, query.include, wanted.hidden);
  return { total, hiddenCount, words, groups, seed, definitionSource, ...judgedBy(context) };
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
  for (const match of words) {
    services.checkpoint();
    if (include.includes('definitions')) match.definitions = definitions.of(match.word);
    if (hooksOf) Object.assign(match, hooksOf(match.word));
    if (include.includes('validIn')) match.validIn = findValidIn(services, context, match.word);
  }
  return definitions.credits();
}

/** Many finders take `startsWith` and its like for letters on the board. Here those go in `through`. */
function lackingLetterNotes({ variant }: SearchContext, query: WordQuery): Note[] {
  const { letters, through = [], startsWith = [], endsWith = [] } = query;
  if (!letters) return [];
  const fixed = query.pattern?.filter((symbol) => typeof symbol === 'number');
  const needs: Record<string, readonly Letter[] | undefined> = {
    startsWith,
    endsWith,
    contains: query.contains,
    includes: query.includes,
    pattern: fixed,
  };
  const held = [...letters, ...through];
  const lacks = (needed: readonly Letter[] = []): Letter[] => takeTiles(held, needed).missing;
  const atEnds = lacks([...startsWith, ...endsWith]);
  const missing = Object.values(needs).reduce<Letter[]>(
    (all, needed) => [...all, ...takeTiles(all, lacks(needed)).missing],
    atEnds,
  );
  if (missing.length <= letters.filter((tile) => tile === BLANK).length) return [];
  const fields = Object.keys(needs).filter((field) =>
    needs[field]?.some((letter) => missing.includes(letter)),
  );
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

/** The game colours the leftmost of two equal letters yellow, which is easy to copy the other way round. */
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
