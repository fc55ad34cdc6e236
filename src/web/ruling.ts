// A ruling on a play or a board, in words.
import type { Schemas } from '../client';
import { el, list, notesOf, verdict, type Child } from './dom';

export interface Ruling {
  readonly headline: Child;
  readonly details: readonly Child[];
  readonly faults: readonly string[];
}

export const NO_RULING: Ruling = { headline: undefined, details: [], faults: [] };

function arithmetic({
  word,
  tiles,
  wordMultiplier,
  score,
  valid,
}: Schemas['WordScore']): HTMLElement {
  const sum = tiles
    .map(({ points, letterMultiplier }) =>
      letterMultiplier > 1 ? `${points}×${letterMultiplier}` : points,
    )
    .join(' + ');
  return el(
    'span',
    {},
    el('b', {}, word),
    `${valid ? '' : ' (not valid)'}: ${wordMultiplier > 1 ? `(${sum}) × ${wordMultiplier}` : sum} = ${score}`,
  );
}

function ruling(
  answer: Schemas['MoveCheck'] | Schemas['BoardCheck'],
  headline: string,
  more: readonly Child[],
): Ruling {
  const { legal, violations, notes, lexiconName } = answer;
  return {
    headline: verdict(legal, headline),
    details: [
      list(
        violations.map(({ message }) => message),
        { class: 'bad' },
      ),
      ...more,
      ...notesOf([...notes, `By ${lexiconName}.`]),
    ],
    faults: violations.flatMap(({ squares = [] }) => squares),
  };
}

export function rulingOnPlay(answer: Schemas['MoveCheck']): Ruling {
  const { legal, move = 'The play', score, words = [], bingo, bonus } = answer;
  const points =
    score === undefined ? '' : legal ? ` and scores ${score}` : `; it would score ${score}`;
  return ruling(answer, `${move} is ${legal ? '' : 'not '}legal${points}`, [
    list([...words.map(arithmetic), ...(bingo ? [`Whole rack: ${bonus}`] : [])]),
  ]);
}

export function rulingOnBoard(answer: Schemas['BoardCheck']): Ruling {
  if (answer.legal && answer.words.length === 0)
    return { ...NO_RULING, headline: 'Lay a play on the board.' };
  return ruling(answer, `The board is ${answer.legal ? '' : 'not '}legal`, []);
}
