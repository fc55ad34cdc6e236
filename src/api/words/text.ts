import { counted, listed } from '../../rules/wording';
import type { WordChecks, WordDetails, WordMatches, WordRuling } from './types';
import { columns, footer, indented } from '../shared/text';

const REASONS: Readonly<Record<string, string>> = {
  'not-in-lexicon': 'it is not in the lexicon',
  'too-short': 'a word has at least 2 letters',
  'too-long': 'it is longer than the board',
  hyphen: 'words with a hyphen cannot be played',
  apostrophe: 'words with an apostrophe cannot be played',
  'not-letters': 'the tiles cannot spell it',
};

function verdictLines({
  word,
  valid,
  points,
  reason = '',
  validIn,
  laterEdition,
  lexicon,
}: WordRuling): string[] {
  if (valid) return [`${word} is valid, with a face value of ${counted(points, 'point')}.`];
  if (validIn.includes(lexicon)) return [`${word} is not valid under the house rules.`];
  return [
    `${word} is not valid: ${REASONS[reason]}.`,
    ...(validIn.length > 0 ? [`It is in ${listed(validIn)}.`] : []),
    ...(laterEdition
      ? [`A later edition, ${laterEdition}, has it. To allow it, add extraWords=${word}.`]
      : []),
  ];
}

export const wordRulingText = (ruling: WordRuling): string[] => [
  ...verdictLines(ruling),
  ...footer(ruling),
];

const LONGEST_ALIGNED = 26;

export function wordChecksText(checks: WordChecks): string[] {
  const { results } = checks;
  const bad = results.filter(({ valid }) => !valid).length;
  const rows = results.map(({ word, valid }) => [word, valid ? 'valid' : 'NOT valid']);
  // One huge entry must not pad ten thousand lines to its width.
  const aligned = results.every(({ word }) => word.length <= LONGEST_ALIGNED);
  return [
    bad === 0
      ? 'Every word is valid.'
      : `${bad} of ${counted(results.length, 'word')} ${bad === 1 ? 'is' : 'are'} not valid.`,
    ...indented(aligned ? columns(rows, 'll') : rows.map((row) => row.join('  '))),
    ...footer(checks),
  ];
}

export function wordDetailsText(details: WordDetails): string[] {
  const {
    word,
    definitions,
    definitionSource,
    anagrams,
    frontHooks,
    backHooks,
    suggestions = [],
  } = details;
  const named = (name: string, items: readonly string[]): string[] =>
    items.length > 0 ? [`${name}: ${items.join(' ')}`] : [];
  const meanings = definitions.map(({ lemma, partOfSpeech, text }) => {
    const labels = [partOfSpeech, lemma === word ? undefined : `from ${lemma}`]
      .filter(Boolean)
      .join(', ');
    return labels === '' ? text : `(${labels}) ${text}`;
  });
  return [
    ...verdictLines(details),
    ...indented(meanings),
    ...named('Anagrams', anagrams),
    ...named('Front hooks', frontHooks),
    ...named('Back hooks', backHooks),
    ...named('One edit away', suggestions),
    ...(definitionSource ? [`Definitions: ${definitionSource}`] : []),
    ...footer(details),
  ];
}

export function wordMatchesText(answer: WordMatches): string[] {
  const { total, words } = answer;
  const rows = words.map(({ word, points, blanks }) => [
    word,
    points,
    blanks.length > 0 ? `blank ${blanks.join(', ')}` : '',
  ]);
  return [
    `${counted(total, 'word')}${words.length < total ? `, of which this page has ${words.length}` : ''}.`,
    ...indented(columns(rows, 'lrl')),
    ...footer(answer),
  ];
}
