// The rows of Wordle guesses. The state stores the rows in the API's format, such as
// `SPEED:--y-y,CRANE:-yg-y`.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { splitSymbols } from '../../notation/text';
import type { Alphabet } from '../../rules/alphabet';
import { counted } from '../../rules/wording';
import { Input, TILES } from '../parts';
import type { State } from '../state';
import { change, erase } from '../store';
import { faceOf, plain } from '../tiles';
import { FIRST_PAGE } from './pages';

/**
 * A tap gives a letter the next colour. `sign` is for players who cannot tell the colours apart.
 */
const COLOURS = [
  { mark: '-', name: 'grey', sign: '✕' },
  { mark: 'y', name: 'yellow', sign: '↔' },
  { mark: 'g', name: 'green', sign: '✓' },
];

interface Row {
  readonly tiles: readonly string[];
  readonly colours: readonly number[];
}

const readRows = (text: string): Row[] =>
  text
    .split(',')
    .filter(Boolean)
    .map((row) => {
      const [word, marks = ''] = row.split(':');
      const tiles = splitSymbols(word);
      const colourOf = (at: number): number => COLOURS.findIndex(({ mark }) => mark === marks[at]);
      return { tiles, colours: tiles.map((_, at) => Math.max(0, colourOf(at))) };
    });

const writeRows = (rows: readonly Row[]): string =>
  rows
    .map(
      ({ tiles, colours }) => `${tiles.join('')}:${colours.map((at) => COLOURS[at].mark).join('')}`,
    )
    .join();

/**
 * The guesses, parsed and written again, so that the search matches the rows on the screen even if
 * a link had missing or unknown colour marks.
 */
export const guessesIn = ({ guesses }: State): string => writeRows(readRows(guesses));

interface WordleProps {
  readonly state: State;
  readonly alphabet: Alphabet;
}

export function Wordle({ state, alphabet }: WordleProps): JSX.Element {
  const rows = readRows(state.guesses);
  const [refused, setRefused] = useState<{ guess: string; why: string }>();
  const setRows = (next: readonly Row[]): void =>
    change({ guesses: writeRows(next), ...FIRST_PAGE });
  const keepOnly = (kept: readonly Row[], message: string): void =>
    erase({ guesses: writeRows(kept), ...FIRST_PAGE }, message);
  const add = (): void => {
    const tiles = alphabet
      .split(state.guess.trim().normalize())
      ?.map((letter) => alphabet.label(letter));
    const length = rows.at(0)?.tiles.length;
    const refuse = (why: string): void => setRefused({ guess: state.guess, why });
    if (!tiles?.length)
      return refuse(tiles ? 'Type a word that you have tried.' : 'The tiles cannot spell that.');
    if (length && tiles.length !== length)
      return refuse(`The rows above have ${counted(length, 'letter')}.`);
    setRows([...rows, { tiles, colours: tiles.map(() => 0) }]);
    change({ guess: '' });
  };
  const why = refused?.guess === state.guess && refused.why;
  return (
    <div id="finder-wordle">
      {rows.map(({ tiles, colours }, row) => (
        <div class="wordle" role="group" aria-label={`Row ${row + 1}`}>
          {tiles.map((tile, at) => {
            const { name, sign } = COLOURS[colours[at]];
            const next = { tiles, colours: colours.with(at, (colours[at] + 1) % COLOURS.length) };
            return (
              <button
                type="button"
                class={name}
                aria-label={`${faceOf(tile)}, letter ${at + 1}: ${name}`}
                onClick={() => setRows(rows.with(row, next))}
              >
                {faceOf(tile)}
                <small aria-hidden="true">{sign}</small>
              </button>
            );
          })}
          <button
            type="button"
            class="quiet"
            aria-label={`Remove ${plain(tiles.join(''))}`}
            onClick={() =>
              keepOnly(rows.toSpliced(row, 1), `${plain(tiles.join(''))} was removed.`)
            }
          >
            Remove
          </button>
        </div>
      ))}
      <form class="adding" onSubmit={add}>
        <Input
          id="finder-guess"
          field="guess"
          label="A word that you tried"
          isInset
          maxLength={26}
          errorId={why && 'finder-guess-error'}
          {...TILES}
        />
        <button type="submit">Add row</button>
      </form>
      {why ? (
        <p id="finder-guess-error" class="error" role="alert">
          {why}
        </p>
      ) : (
        <p class="hint">
          Tap a row's letters to give them the colours that you got.{' '}
          {rows.length > 0 && (
            <button
              type="button"
              class="quiet"
              onClick={() => keepOnly([], 'The rows were removed.')}
            >
              New Wordle
            </button>
          )}
        </p>
      )}
    </div>
  );
}
