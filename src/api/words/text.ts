import { counted, listed } from '../../rules/wording';
import type { BareWordScore } from './score-types';
import type {
  Definition,
  WordChecks,
  WordDetails,
  WordMatch,
  WordMatches,
  WordRuling,
} from './types';
import { columns, footer, indented } from '../shared/presenters/text';

const REASONS: Readonly<Record<string, string>> = {
  'not-in-lexicon': 'it is not in the lexicon',
  'too-short': 'a word has at least 2 letters',
  'too-long': 'it is longer than the board',
  hyphen: 'words with a hyphen cannot be played',
  apostrophe: 'words with an apostrophe cannot be played',
  'not-letters': 'the tiles cannot spell it',
};

const laterEditionLines = (word: string, edition?: string): string[] =>
  edition ? [`A later edition, ${edition}, has it. To allow it, add extraWords=${word}.`] : [];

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
    ...laterEditionLines(word, laterEdition),
  ];
}

export const wordRulingText = (ruling: WordRuling): string[] => [
  ...verdictLines(ruling),
  ...footer(ruling),
];

export function wordScoreText(answer: BareWordScore): string[] {
  const { word, score, valid, arithmetic, laterEdition } = answer;
  const points = counted(score, 'point');
  return [
    valid
      ? `${word} scores ${points}.`
      : `${word} is not valid. If it stands, it scores ${points}.`,
    ...indented([arithmetic]),
    ...laterEditionLines(word, laterEdition),
    ...footer(answer),
  ];
}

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

function meaningLines(word: string, definitions: readonly Definition[] = []): string[] {
  return definitions.map(({ lemma, partOfSpeech, labels, text, source }) => {
    const mark = source.includes('model-written') && 'model-written';
    const about = [partOfSpeech, lemma !== word && `from ${lemma}`, ...labels, mark].filter(
      Boolean,
    );
    return about.length === 0 ? text : `(${about.join(', ')}) ${text}`;
  });
}

const named = (name: string, items: readonly string[] = []): string[] =>
  items.length > 0 ? [`${name}: ${items.join(' ')}`] : [];

const creditLines = ({ definitionSource }: WordDetails | WordMatches): string[] =>
  definitionSource ? [`Definitions: ${definitionSource}`] : [];

/** A word can have hundreds of extensions, which would not fit on a screen. */
const EXTENSIONS_SHOWN = 20;

export function wordDetailsText(details: WordDetails): string[] {
  const { word, extensions, extensionCount } = details;
  const more =
    extensionCount > EXTENSIONS_SHOWN ? [`and ${extensionCount - EXTENSIONS_SHOWN} more`] : [];
  return [
    ...verdictLines(details),
    ...indented(meaningLines(word, details.definitions)),
    ...named('Anagrams', details.anagrams),
    ...named('With one letter more', details.oneLetterMore),
    ...named('Front hooks', details.frontHooks),
    ...named('Back hooks', details.backHooks),
    ...named('Extensions', [...extensions.slice(0, EXTENSIONS_SHOWN), ...more]),
    ...named('Did you mean', details.suggestions),
    ...creditLines(details),
    ...footer(details),
  ];
}

function matchLines(words: readonly WordMatch[]): string[] {
  const rows = words.map(
    ({ word, points, blanks, combinations, frequency, frontHooks, backHooks, validIn }) => [
      word,
      points,
      [
        ...(blanks.length > 0 ? [`blank ${blanks.join(', ')}`] : []),
        ...(combinations === undefined ? [] : [counted(combinations, 'draw')]),
        ...(frequency === undefined ? [] : [`${frequency} in a million`]),
        ...named('front', frontHooks),
        ...named('back', backHooks),
        ...named('in', validIn),
      ].join('; '),
    ],
  );
  return indented(
    columns(rows, 'lrl').flatMap((line, at) => [
      line,
      ...indented(meaningLines(words[at].word, words[at].definitions)),
    ]),
  );
}

const onPage = (total: number, { length }: readonly WordMatch[]): string =>
  `${counted(total, 'word')}${length < total ? `, of which this page has ${length}` : ''}.`;

export function wordMatchesText(answer: WordMatches): string[] {
  const { total, hiddenCount, counts = [], words, groups, seed } = answer;
  return [
    groups ? `${counted(total, 'word')}.` : onPage(total, words),
    ...matchLines(words),
    ...(groups ?? []).flatMap((group) => [
      `${counted(group.length, 'letter')}: ${onPage(group.total, group.words)}`,
      ...matchLines(group.words),
    ]),
    ...(counts.length > 0 ? ['Counts:'] : []),
    ...indented(
      columns(
        counts.map(({ value, total }) => [value, total]),
        'lr',
      ),
    ),
    ...(hiddenCount === 0
      ? []
      : [`Left out as unfit for a family page: ${counted(hiddenCount, 'word')}.`]),
    ...(seed === undefined ? [] : [`Seed: ${seed}`]),
    ...creditLines(answer),
    ...footer(answer),
  ];
}
