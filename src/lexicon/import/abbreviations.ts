// Ordinary dictionaries list some abbreviations, and parts of words such as JUSQU, as if they were
// words. The lists here are model-labelled.
import { DEFAULT_LANGUAGE, languageOf } from '../../rules/language';
import type { ReadContext } from './source';

const LONGEST_ABBREVIATION = 9;
const NO_VOWEL = /^[b-df-hj-np-tv-xzçćłńñśźżß]+$/;
const ROMAN_NUMERAL = /^m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})$/;

/** The common ones that have the shape of a word. */
const WORD_SHAPED: Readonly<Record<string, string | undefined>> = {
  English: `abbr abbrev adj adv conj excl interj intrans irreg obj pron subj approx ca eg esp etc
    ibid ie illus incl misc ques resp viz xref xrefs amt avdp avg cal cu doz dpi min oz ozs wkly yd
    yds yr yrs acct advt assn assoc asst atty cont contd corp dept inc incs recd secy treas apr aug
    blvd feb govt hwy natl nov oct pkwy rte thu thurs tue tues univ chem ind int masc pres tty ttys`,
  French: `ac am déc déf dég dép dér éc él ème enc etc fco fig hyp ibid inc ins int janv févr avr oct
    nov qú aujourd jusqu jusqú lorsqu lorsqú presqu presqú puisqu puisqú quelqu quelqú quoiqu
    quoiqú entr`,
  Spanish: 'etc aprox núm pág tel sra srta dra ud uds',
  German: `etc ca usw usf evtl inkl incl exkl allg engl max min insb eigtl abb abk abs anm aufl tel
    feb aug okt nov dez co`,
  Dutch: 'etc enz bijv ong evt incl excl ipv mevr feb apr aug sept okt nov dec ca ic ov ub ud uv',
  Polish: 'etc ibid itp itd godz tel nov vol max ca',
  Catalan: 'etc aprox núm pàg sra entr',
  Norwegian: 'etc ibid ca osv evt inkl ekskl max feb apr aug sept okt nov',
};

/** Words that have no vowel, or that look like a Roman numeral. In English, Collins 2007 decides. */
const REAL_WORDS: Readonly<Record<string, string | undefined>> = {
  French: 'brr brrr grrr hmm kss mmm pff pfft ph psst pst tss zzzz ci dix li mi mix xi',
  Spanish: 'pchs di dix mi vi xi',
  German: 'brr hm hmm pst scht tz mix xi',
  Dutch: 'br brr hm kst mmm pf pst sst st tss li mi mix',
  Polish:
    'brr bzz bzzz chrr ćśś ćśśś drr frr frrr grr hm hmm hmmm prr psst pst wrr ci cli li mdli mi',
  Catalan: 'pst di dix ix li mi mix vi xi',
  Norwegian: 'brr hm mhm pst sst di li liv lix mi mix vi',
};

/** With fewer English words than this, a list for English tiles is in a language of which nothing is known. */
const ENGLISH_SHARE = 0.25;

/** Makes the test for an entry of an ordinary dictionary: MPH and XIV fail it, NTH and MIX do not. */
export function abbreviationFinder(
  context: ReadContext,
  englishShare: number,
): (entry: string) => boolean {
  const language = languageOf(context);
  const isEnglish = language === DEFAULT_LANGUAGE;
  if (WORD_SHAPED[language] === undefined || (isEnglish && englishShare < ENGLISH_SHARE))
    return () => false;
  const [listed, real] = [WORD_SHAPED, REAL_WORDS].map(
    (lists) => new Set(lists[language]?.split(/\s+/)),
  );
  const isReal = (word: string): boolean =>
    isEnglish ? context.english?.has(word.toUpperCase()) === true : real.has(word);
  return (entry) => {
    if (entry.length > LONGEST_ABBREVIATION) return false;
    const word = entry.toLowerCase();
    return (NO_VOWEL.test(word) || ROMAN_NUMERAL.test(word) || listed.has(word)) && !isReal(word);
  };
}
