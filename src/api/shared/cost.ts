// The estimates that several features use in a job's cost. A cost is a rough number of
// milliseconds, by which the scheduler chooses a thread for the job.
import type { Lexicon } from '../../lexicon/lexicon';
import type { HouseWords } from '../../rules/dictionary';
import { ProblemError } from './errors/problem';
import type { ConfigFields } from './readers/context';
import { readPositionContext } from './readers/position';
import type { Services } from './services';

/** The usual time and the worst time, for work that will probably end far sooner than its limit. */
export interface CostRange {
  readonly likely: number;
  readonly most: number;
}

export type Cost = number | CostRange;

export function sumOf(...costs: Cost[]): CostRange {
  const sum = { likely: 0, most: 0 };
  for (const cost of costs) {
    sum.likely += typeof cost === 'number' ? cost : cost.likely;
    sum.most += typeof cost === 'number' ? cost : cost.most;
  }
  return sum;
}

/** A cost that is just high enough to keep a job off the HTTP thread. */
export const BACKGROUND_COST = 5;

/** An input within both of these limits is read in well under a millisecond. */
const SMALL_INPUT = { characters: 4096, items: 100 };
const READ_EACH_MS = { characters: 20_000, items: 200 };

/** The cost of reading an input, estimated from its size. It is 0 for a small input. */
export function sizeCost(input: unknown): number {
  let [characters, items] = [0, 0];
  const measure = (value: unknown): void => {
    if (typeof value === 'string') characters += value.length;
    else if (value instanceof Uint8Array) characters += value.length;
    else if (typeof value === 'object' && value !== null) {
      if (Array.isArray(value)) items += value.length;
      Object.values(value).forEach(measure);
    }
  };
  measure(input);
  if (characters <= SMALL_INPUT.characters && items <= SMALL_INPUT.items) return 0;
  return BACKGROUND_COST + characters / READ_EACH_MS.characters + items / READ_EACH_MS.items;
}

/** If house rules add or ban words, a search must first copy the word graph to change it. */
export function houseWordsCost(rules: Partial<HouseWords>, lexicon: Lexicon | undefined): number {
  const hasWords = rules.extraWords?.length || rules.bannedWords?.length;
  return hasWords ? BACKGROUND_COST * Math.max(1, sizeOf(lexicon)) : 0;
}

const USUAL_WORD_COUNT = 300_000;

/** The lexicon's size as a multiple of a typical English list's. */
export const sizeOf = (lexicon: Lexicon | undefined): number =>
  (lexicon?.metadata.wordCount ?? 0) / USUAL_WORD_COUNT;

const LOADING_MS = { graph: 100, anagrams: 200 };
/**
 * Several waiting jobs may need the same lexicon loaded, but only the first will load it. So the
 * likely cost is capped, or all of those jobs would be planned as long ones.
 */
const MOST_LIKELY_LOADING_MS = 40;

/** The first search of a lexicon loads its word graph, and the first search for plays also indexes its anagrams. */
export function loadingCost(
  lexicon: Lexicon | undefined,
  needs: keyof typeof LOADING_MS,
): CostRange {
  const graph = lexicon?.isGraphLoaded ? 0 : LOADING_MS.graph;
  const index = needs === 'graph' || lexicon?.hasAnagramIndex ? 0 : LOADING_MS.anagrams;
  const most = (graph + index) * sizeOf(lexicon);
  return { likely: Math.min(most, MOST_LIKELY_LOADING_MS), most };
}

/**
 * Runs a reader for a cost estimate, and returns undefined if the reader refuses the request. The
 * job itself then refuses the request, so that errors come in their usual order.
 */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}

/** The lexicon that a request will be judged by, found without reading its board. */
export const lexiconOf = (
  services: Services,
  fields: ConfigFields & { readonly board?: string },
): Lexicon | undefined => unlessRefused(() => readPositionContext(services, fields).lexicon);
