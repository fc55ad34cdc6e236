// The list of words that were found. Tapping a word opens a dialog with its meaning.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Schemas } from '../../client';
import { splitSymbols } from '../../notation/text';
import { counted } from '../../rules/wording';
import { api, useAnswer } from '../api';
import { AnswerTo } from '../parts';
import { Dialog } from '../dialog';
import { plain } from '../tiles';
import { About } from '../word/about';
import type { Found } from './pages';

type Match = Schemas['WordMatch'];

/**
 * What is shown beside each word. `hiveSize` is the number of different letters in a Spelling Bee,
 * or 0 in other searches. A word that uses all of those letters gets a star.
 */
export interface Figures {
  readonly showsPoints: boolean;
  readonly hiveSize: number;
}

export interface Lookup {
  readonly lexicon: string;
  readonly variant: string;
  readonly offensiveWords: 'show' | 'hide';
}

export function Words({
  found: { words, isGrouped },
  figures,
  lookup,
}: {
  found: Found;
  figures: Figures;
  lookup: Lookup;
}): JSX.Element {
  const [opened, setOpened] = useState<string>();
  // The list is memoised, so that thousands of words are not rendered again on every keystroke.
  const list = useMemo(
    () => (isGrouped ? drawGroups : drawWords)(words, figures),
    [words, figures.showsPoints, figures.hiveSize],
  );
  const onClick = ({ target }: MouseEvent): void => {
    if (target instanceof Element) setOpened(target.closest('button')?.value);
  };
  return (
    <>
      <div id="finder-result" aria-live="off" onClick={onClick}>
        {list}
      </div>
      {opened && <Meaning word={opened} query={lookup} onClose={() => setOpened(undefined)} />}
    </>
  );
}

function Meaning({
  word,
  query,
  onClose,
}: {
  word: string;
  query: Lookup;
  onClose: () => void;
}): JSX.Element {
  const asked = useAnswer(
    { path: { word }, query },
    (params, signal) => api.GET('/v1/words/{word}/details', { params, signal }),
    0,
  );
  return (
    <Dialog id="finder-meaning" title={plain(word)} onClose={onClose}>
      <AnswerTo id="finder-details" asked={asked}>
        {(details) => <About all={[details]} hidesOffensive={query.offensiveWords === 'hide'} />}
      </AnswerTo>
    </Dialog>
  );
}

function drawGroups(words: readonly Match[], figures: Figures): JSX.Element[] {
  const lengths = words.map(({ word }) => splitSymbols(word).length);
  return [...new Set(lengths)].flatMap((length) => [
    <h3>{counted(length, 'letter')}</h3>,
    drawWords(
      words.filter((_, at) => lengths[at] === length),
      figures,
    ),
  ]);
}

const drawWords = (words: readonly Match[], figures: Figures): JSX.Element => (
  <ul class="words">{words.map((match) => drawMatch(match, figures))}</ul>
);

function drawMatch(
  { word, points, blanks }: Match,
  { showsPoints, hiveSize }: Figures,
): JSX.Element {
  const letters: (string | JSX.Element)[] = splitSymbols(word);
  const isPangram = new Set(letters).size === hiveSize;
  for (const blank of blanks) letters[letters.lastIndexOf(blank)] = <u>{plain(blank)}</u>;
  return (
    <li key={word}>
      <button type="button" value={word} class={isPangram ? 'best' : undefined}>
        {letters.map((letter) => (typeof letter === 'string' ? plain(letter) : letter))}
        {isPangram && ' ★'}
        {showsPoints && <small> {points}</small>}
      </button>
    </li>
  );
}
