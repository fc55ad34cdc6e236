// One line of Wiktionary as kaikki.org publishes it: a word of one language, as one part of speech.
import { z } from 'zod';
import { anyWordOf } from '../../../notation/language-words';

const tags = z.array(z.string()).catch([]);
const links = z.array(z.object({ word: z.string() })).catch([]);
const schema = z.object({
  pos: z.string().catch(''),
  tags,
  senses: z.array(z.object({ glosses: tags, tags, form_of: links })).catch([]),
  forms: z.array(z.object({ form: z.string().catch(''), tags })).catch([]),
});

interface WiktionaryEntry {
  readonly partOfSpeech: string;
  /** `formOf` is the word that this one is an inflection of. */
  readonly senses: readonly { text: string; labels: string[]; formOf?: string }[];
  /** The word's inflections. */
  readonly forms: readonly string[];
}

const PARTS_OF_SPEECH = new Map(
  Object.entries({
    adj: 'adjective',
    adv: 'adverb',
    conj: 'conjunction',
    det: 'determiner',
    intj: 'interjection',
    num: 'numeral',
    onomatopoeia: 'interjection',
    postp: 'postposition',
    prep: 'preposition',
    pron: 'pronoun',
  }),
);
const NOT_A_WORD =
  /^(?:name|abbrev|symbol|character|punct|romanization|root|combining_form|\w*fix)$/;
const NOT_A_MEANING = /^(?:abbreviation|acronym|initialism|misspelling)$/;
const PLACEHOLDER = new RegExp(anyWordOf('no-definition'), 'i');
/** Besides inflections, a table of forms lists its own name, an auxiliary verb and other spellings. */
const NOT_AN_INFLECTION =
  /^(?:table-tags|inflection-template|class|auxiliary|multiword-construction|alternative|romanization|abbreviation|misspelling|error-.*)$/;
/** The tags that become labels; the others are grammar. A tag with a capital names a region. */
const USAGE =
  /^(?:\p{Lu}.*|archaic|broadly|childish|colloquial|dated|derogatory|dialectal|endearing|euphemistic|familiar|figurative(?:ly)?|formal|historical|humorous|idiomatic|impolite|informal|ironic|jargon|literary|neologism|nonstandard|obsolete|offensive|pejorative|poetic|proscribed|rare|regional|sarcastic|slang|slur|uncommon|vulgar)$/u;

function labelsOf(all: readonly string[]): string[] {
  const usage = all.filter((tag) => USAGE.test(tag)).map((tag) => tag.replaceAll(',', ''));
  const isOffensive = usage.some((tag) => /^(?:slur|vulgar)$/.test(tag));
  return [...new Set(isOffensive ? [...usage, 'offensive'] : usage)];
}

/** The one word beside the pronouns, as in `j’arrive`. No word of `mache aus` is a form by itself. */
function withoutPronouns(form: string, pronouns: readonly string[]): string {
  const words = form.split(/[\s’']/);
  const others = words.filter((word) => !word.split('/').every((one) => pronouns.includes(one)));
  return words.length === 1 ? form : others.length === 1 ? others[0] : '';
}

/** Undefined for a name, an abbreviation or a part of a word. */
export function readEntry(
  word: string,
  json: unknown,
  pronouns: readonly string[],
): WiktionaryEntry | undefined {
  const entry = schema.parse(json);
  if (NOT_A_WORD.test(entry.pos)) return undefined;
  const senses = entry.senses.flatMap((sense) => {
    const all = [...entry.tags, ...sense.tags];
    if (PLACEHOLDER.test(sense.glosses.at(-1) ?? '')) return [];
    if (sense.glosses.length === 0 || all.some((tag) => NOT_A_MEANING.test(tag))) return [];
    // A subsense repeats its parents' glosses. Only those that end in a colon are part of its text.
    const glosses = sense.glosses.filter(
      (gloss, at, { length }) => at === length - 1 || gloss.endsWith(':'),
    );
    return {
      text: glosses.join(' ').trim(),
      labels: labelsOf(all),
      formOf: sense.form_of.at(0)?.word,
    };
  });
  const isLemma = senses.some(({ formOf }) => formOf === undefined);
  const forms = entry.forms
    .filter((form) => isLemma && !form.tags.some((tag) => NOT_AN_INFLECTION.test(tag)))
    .map(({ form }) => withoutPronouns(form, pronouns));
  return {
    partOfSpeech: PARTS_OF_SPEECH.get(entry.pos) ?? entry.pos,
    senses,
    forms: [...new Set(forms)].filter((form) => form !== '' && form !== word),
  };
}
