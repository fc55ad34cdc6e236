// Finds filters that no string of letters could pass together, whatever words the list has. A rack
// that lacks the letters that other filters need is not a contradiction: that search simply finds
// nothing.
import { MAX_SIDE } from '../../rules/square';
import type { Letter } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { counted } from '../../rules/wording';
import { combine, type AllDemands } from './demands';
import type { AppliedFilter } from './filters';
import { isLetter, leadOf, tailOf } from './word-pattern';

/**
 * Describes one filter's part in a clash, for the error message. False means that the filter's own
 * `says` is used.
 */
type Explain = (own: AllDemands) => string | false;

/** Tests for one kind of clash. A test may miss a contradiction, but must never refuse a possible word. */
type Clash = (all: AllDemands, variant: Variant) => Explain | false;

const usualWords: Explain = () => false;

const neededLetters =
  ({ alphabet }: Variant): Explain =>
  ({ needs, maxLength }) =>
    needs.length > 0 &&
    `needs ${alphabet.write(needs)}${maxLength > MAX_SIDE ? '' : ` in ${counted(maxLength, 'letter')}`}`;

/**
 * The letters that the patterns require at known places. Places count from 0. If the word's length
 * is not fixed, places at its end count backwards from -1.
 */
function fixedLetters(
  { patterns }: AllDemands,
  { minLength, maxLength }: AllDemands,
): { place: number; letter: Letter }[] {
  const end = minLength === maxLength ? minLength : 0;
  return patterns.flatMap((pattern) => {
    const tail = tailOf(pattern);
    return [
      ...leadOf(pattern).map((letter, place) => ({ place, letter })),
      ...tail.map((letter, at) => ({ place: end - tail.length + at, letter })),
    ].flatMap(({ place, letter }) => (isLetter(letter) ? { place, letter } : []));
  });
}

const hasDouble = ({ patterns }: AllDemands): boolean =>
  patterns.some((pattern) =>
    pattern.some((symbol, at) => isLetter(symbol) && symbol === pattern[at + 1]),
  );

const allowedLetters = ({ lacks }: AllDemands, { tiles }: Variant): Letter[] =>
  [...tiles.keys()].filter((letter) => !lacks.includes(letter));

const lengths: Clash = ({ minLength, maxLength }) => minLength > maxLength && usualWords;

/**
 * `notAt` names a place beyond the longest word allowed. Words would still pass, but the caller has
 * most likely miscounted.
 */
const placePastTheEnd: Clash = ({ barred, maxLength }) =>
  barred.some(({ place }) => place >= maxLength) && usualWords;

const letterNeededAndLacked: Clash = ({ needs, lacks }, { alphabet }) => {
  const letter = needs.find((one) => lacks.includes(one));
  if (letter === undefined) return false;
  return (own) => `${own.needs.includes(letter) ? 'needs' : 'rules out'} ${alphabet.label(letter)}`;
};

const twoLettersInOnePlace: Clash = (all, { alphabet }) => {
  const taken = new Map<number, Letter>();
  const clash = fixedLetters(all, all).find(({ place, letter }) => {
    const isTaken = (taken.get(place) ?? letter) !== letter;
    taken.set(place, letter);
    return isTaken || all.barred.some((bar) => bar.place === place && bar.letters.includes(letter));
  });
  if (!clash) return false;
  const where = clash.place < 0 ? `${-clash.place} from the end` : clash.place + 1;
  return (own) => {
    const fixed = fixedLetters(own, all).find(({ place }) => place === clash.place);
    return fixed
      ? `puts ${alphabet.label(fixed.letter)} in place ${where}`
      : own.barred.length > 0 && `bars ${alphabet.label(clash.letter)} from place ${where}`;
  };
};

const differentLetters: Clash = (all, variant) => {
  const { distinctLetters, doubled, needs, maxLength } = all;
  if (distinctLetters === undefined) return false;
  const fewest = new Set(needs).size;
  const repeats = Math.max(needs.length - fewest, doubled ? 1 : 0);
  const most = Math.min(maxLength - repeats, allowedLetters(all, variant).length);
  return (distinctLetters < fewest || distinctLetters > most) && neededLetters(variant);
};

const vowelCount: Clash = (all, variant) => {
  const { vowels, needs, minLength, maxLength } = all;
  if (vowels === undefined) return false;
  const isVowel = (letter: Letter): boolean => variant.vowelLetters.includes(letter);
  const allowed = allowedLetters(all, variant);
  const needed = needs.filter(isVowel).length;
  const fewest = allowed.every(isVowel) ? Math.max(1, minLength) : needed;
  const most = allowed.some(isVowel) ? maxLength - (needs.length - needed) : 0;
  return (vowels < fewest || vowels > most) && neededLetters(variant);
};

const doubleLetter: Clash = (all, variant) => {
  const spelledOut = all.patterns.some((pattern) => pattern.every(isLetter));
  const isImpossible = hasDouble(all) ? all.doubled === false : all.doubled === true && spelledOut;
  return isImpossible && neededLetters(variant);
};

const noLetterLeft: Clash = (all, variant) =>
  allowedLetters(all, variant).length === 0 && usualWords;

const CLASHES = [
  lengths,
  placePastTheEnd,
  letterNeededAndLacked,
  noLetterLeft,
  twoLettersInOnePlace,
  differentLetters,
  vowelCount,
  doubleLetter,
];

export interface Contradicting extends Pick<AppliedFilter, 'field' | 'label'> {
  /** What the filter asks for, worded to follow the filter's name in a message. */
  readonly claim: string;
}

/**
 * Returns two or more filters that contradict each other, leaving out any filter that the
 * contradiction does not need. Returns an empty list if there is no contradiction.
 */
export function findContradiction(
  filters: readonly AppliedFilter[],
  variant: Variant,
): Contradicting[] {
  if (filters.length < 2) return [];
  const demandsOf = (some: readonly AppliedFilter[]): AllDemands =>
    combine(some.map(({ demands }) => demands));
  const all = demandsOf(filters);
  const clash = CLASHES.find((one) => one(all, variant));
  if (!clash) return [];
  const involved = filters.reduceRight((kept, filter) => {
    const others = kept.filter((other) => other !== filter);
    return clash(demandsOf(others), variant) ? others : kept;
  }, filters);
  const explain = clash(demandsOf(involved), variant);
  // A filter that contradicts only itself, such as Wordle rows that disagree, is not refused: it
  // finds nothing.
  if (!explain || involved.length < 2) return [];
  return involved.map(({ field, label, demands, says }) => ({
    field,
    label,
    claim: explain(combine([demands])) || says(),
  }));
}
