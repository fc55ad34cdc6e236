// Ordinary English dictionaries list some abbreviations in lower case and without a full stop.
import type { Dictionary } from '../../rules/dictionary';

const NO_VOWEL = /^[^AEIOUY]+$/;
const ROMAN_NUMERAL = /^M{0,3}(?:C[MD]|D?C{0,3})(?:X[CL]|L?X{0,3})(?:I[XV]|V?I{0,3})$/;

/** Common ones that have the shape of a word. */
const WORD_SHAPED = new Set(
  [
    'ABBR ABBREV ADJ ADV CONJ EXCL INTERJ INTRANS IRREG OBJ PRON SUBJ', // grammar
    'APPROX CA EG ESP ETC IBID IE ILLUS INCL MISC QUES RESP VIZ XREF XREFS', // references
    'AMT AVDP AVG CAL CU DOZ DPI MIN OZ OZS WKLY YD YDS YR YRS', // measures
    'ACCT ADVT ASSN ASSOC ASST ATTY CONT CONTD CORP DEPT INC INCS RECD SECY TREAS', // business
    'APR AUG BLVD FEB GOVT HWY NATL NOV OCT PKWY RTE THU THURS TUE TUES UNIV', // dates and places
    'CHEM IND INT MASC PRES TTY TTYS', // others
  ].flatMap((group) => group.split(' ')),
);

/** A word game's own list decides: NTH and MIX are words, MPH and XIV are not. */
export const isAbbreviation = (word: string, english: Dictionary): boolean =>
  (NO_VOWEL.test(word) || ROMAN_NUMERAL.test(word) || WORD_SHAPED.has(word)) && !english.has(word);
