// The words that were found. A tap on one opens its meaning.
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Schemas } from '../../client';
import { splitSymbols } from '../../notation/text';
import { counted } from '../../rules/wording';
import { api, useAnswer } from '../api';
import { AnswerTo, Sheet } from '../parts';
import { plain } from '../tiles';
import { About } from '../word/about';
import type { Found } from './pages';

type Match = Schemas['WordMatch'];

interface Lookup {
  readonly lexicon: string;
  readonly variant: string;
  readonly offensiveWords: 'show' | 'hide';
}

export function Words({
  found: { words, isGrouped },
  lookup,
}: {
  found: Found;
  lookup: Lookup;
}): JSX.Element {
  const [opened, setOpened] = useState<string>();
  // Thousands of words are not drawn again for each letter that is typed.
  const list = useMemo(() => (isGrouped ? drawGroups(words) : drawWords(words)), [words]);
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
    <Sheet id="finder-meaning" title={plain(word)} onClose={onClose}>
      <AnswerTo id="finder-details" asked={asked}>
        {(details) => <About all={[details]} />}
      </AnswerTo>
    </Sheet>
  );
}

function drawGroups(words: readonly Match[]): JSX.Element[] {
  const lengths = words.map(({ word }) => splitSymbols(word).length);
  return [...new Set(lengths)].flatMap((length) => [
    <h3>{counted(length, 'letter')}</h3>,
    drawWords(words.filter((_, at) => lengths[at] === length)),
  ]);
}

const drawWords = (words: readonly Match[]): JSX.Element => (
  <ul class="words">{words.map(drawMatch)}</ul>
);

function drawMatch({ word, points, blanks }: Match): JSX.Element {
  const letters: (string | JSX.Element)[] = splitSymbols(word);
  for (const blank of blanks) letters[letters.lastIndexOf(blank)] = <u>{plain(blank)}</u>;
  return (
    <li key={word}>
      <button type="button" value={word}>
        {letters.map((letter) => (typeof letter === 'string' ? plain(letter) : letter))}{' '}
        <small>{points}</small>
      </button>
    </li>
  );
}
