// A word's score on the premium squares that the player taps.
import type { JSX } from 'preact';
import { splitSymbols } from '../../notation/text';
import { NO_LEXICON } from '../../rules/dictionary';
import { counted } from '../../rules/wording';
import { api, useAnswer } from '../api';
import type { Variant } from '../choice';
import { PREMIUMS } from '../grid';
import { AnswerTo, Checkbox } from '../parts';
import type { State } from '../state';
import { change } from '../store';
import { faceOf, plain } from '../tiles';

/** In the state, each tile has one of these symbols of a board's layout. A tap gives it the next. */
const SQUARES = '.dtDT';
const BLANK_MARK = 'b';

export function WordScore({
  state,
  word,
  variant,
}: {
  state: State;
  word: string;
  variant: Variant;
}): JSX.Element {
  const tiles = splitSymbols(word);
  const squares = tiles.map((_, at) => SQUARES[Math.max(0, SQUARES.indexOf(state.premiums[at]))]);
  const blanks = tiles.map((_, at) => (state.blanks[at] === BLANK_MARK ? BLANK_MARK : '.'));
  const placesOf = (marks: readonly string[], mark: string): string[] =>
    marks.flatMap((one, at) => (one === mark ? `${at + 1}` : []));
  const mayBeBingo = tiles.length >= variant.rackSize;
  const query = {
    variant: variant.id,
    lexicon: NO_LEXICON,
    doubleLetter: placesOf(squares, 'd'),
    tripleLetter: placesOf(squares, 't'),
    doubleWord: placesOf(squares, 'D').length,
    tripleWord: placesOf(squares, 'T').length,
    blanks: placesOf(blanks, BLANK_MARK),
    bingo: mayBeBingo && state.bingo !== '',
  };
  const asked = useAnswer(
    { path: { word }, query },
    (params, signal) => api.GET('/v1/words/{word}/score', { params, signal }),
    0,
  );
  const written = (marks: readonly string[]): string => marks.join('').replace(/\.+$/, '');
  const nextSquare = (at: number): void =>
    change({
      premiums: written(
        squares.with(at, SQUARES[(SQUARES.indexOf(squares[at]) + 1) % SQUARES.length]),
      ),
    });
  const toggleBlank = (at: number): void =>
    change({ blanks: written(blanks.with(at, blanks[at] === BLANK_MARK ? '.' : BLANK_MARK)) });

  return (
    <section id="word-score" class="card">
      <h3>What does it score?</h3>
      <p class="hint">Tap a tile to put it on a premium square, or its ? to make it a blank.</p>
      <div class="word-tiles">
        {tiles.map((tile, at) => {
          const [[sign, meaning], isBlank] = [PREMIUMS[squares[at]], blanks[at] === BLANK_MARK];
          const name = `${faceOf(tile)}, tile ${at + 1}`;
          return (
            <div>
              <button
                type="button"
                class="square"
                data-premium={squares[at]}
                onClick={() => nextSquare(at)}
              >
                <span class="spoken">{`${name}: ${sign ? meaning : 'no premium'}`}</span>
                <span class="face" aria-hidden="true">
                  {faceOf(tile)}
                  <sub>
                    {isBlank ? 0 : variant.tiles.find(({ letter }) => letter === tile)?.points}
                  </sub>
                </span>
                <span class="sign" aria-hidden="true">
                  {sign}
                </span>
              </button>
              <button
                type="button"
                aria-label={`${name}, is a blank`}
                aria-pressed={isBlank}
                onClick={() => toggleBlank(at)}
              >
                ?
              </button>
            </div>
          );
        })}
      </div>
      {mayBeBingo && (
        <Checkbox field="bingo" value="yes">
          {`It uses a whole rack, for ${variant.bingoBonus} more`}
        </Checkbox>
      )}
      <AnswerTo id="word-points" asked={asked}>
        {({ score, arithmetic }) => (
          <p>
            <b class="verdict">{counted(score, 'point')}</b>{' '}
            <span class="hint">{plain(arithmetic)}</span>
          </p>
        )}
      </AnswerTo>
    </section>
  );
}
