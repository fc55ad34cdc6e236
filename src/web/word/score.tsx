// A word's score on the premium squares that the player taps.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { splitSymbols } from '../../notation/text';
import { NO_LEXICON } from '../../rules/dictionary';
import { counted } from '../../rules/wording';
import { api, useAnswer, type Asked } from '../api';
import type { Variant } from '../choice';
import { PREMIUMS } from '../grid';
import { describeProblem } from '../messages';
import { AnswerTo, Tick } from '../parts';
import type { NO_PREMIUMS } from '../state';
import { faceOf, plain } from '../tiles';

/**
 * The board layout symbols for no premium, double and triple letter, and double and triple word.
 * The state has a symbol for each tile of the word, and a tap cycles to the next symbol.
 */
const SQUARES = '.dtDT';
const BLANK_MARK = 'b';

/** The premium squares, blanks and bingo that the player has marked, in the state's format. */
export type Marks = Readonly<Record<keyof typeof NO_PREMIUMS, string>>;

/** `word` is spelled in tiles, as the service spells it. */
export interface MarkedWord {
  readonly word: string;
  readonly marks: Marks;
  readonly variant: Variant;
}

function readMarks({ word, marks, variant }: MarkedWord): {
  tiles: string[];
  squares: string[];
  blanks: string[];
  mayBeBingo: boolean;
} {
  const tiles = splitSymbols(word);
  return {
    tiles,
    squares: tiles.map((_, at) => SQUARES[Math.max(0, SQUARES.indexOf(marks.premiums[at]))]),
    blanks: tiles.map((_, at) => (marks.blanks[at] === BLANK_MARK ? BLANK_MARK : '.')),
    mayBeBingo: tiles.length >= variant.rackSize,
  };
}

function queryOf(marked: MarkedWord): Record<string, string | string[] | number | boolean> {
  const { squares, blanks, mayBeBingo } = readMarks(marked);
  const placesOf = (marks: readonly string[], mark: string): string[] =>
    marks.flatMap((one, at) => (one === mark ? `${at + 1}` : []));
  return {
    variant: marked.variant.id,
    lexicon: NO_LEXICON,
    doubleLetter: placesOf(squares, 'd'),
    tripleLetter: placesOf(squares, 't'),
    doubleWord: placesOf(squares, 'D').length,
    tripleWord: placesOf(squares, 'T').length,
    blanks: placesOf(blanks, BLANK_MARK),
    bingo: mayBeBingo && marked.marks.bingo !== '',
  };
}

export const useWordScore = (marked?: MarkedWord): Asked<Schemas['BareWordScore']> =>
  useAnswer(
    marked && { path: { word: marked.word }, query: queryOf(marked) },
    (params, signal) => api.GET('/v1/words/{word}/score', { params, signal }),
    0,
  );

interface WordScoreProps {
  readonly marked: MarkedWord;
  readonly asked: Asked<Schemas['BareWordScore']>;
  readonly onMarks: (marks: Partial<Marks>) => void;
}

export function WordScore({ marked, asked, onMarks }: WordScoreProps): JSX.Element {
  const { variant } = marked;
  const { tiles, squares, blanks, mayBeBingo } = readMarks(marked);
  const written = (marks: readonly string[]): string => marks.join('').replace(/\.+$/, '');
  const nextSquare = (at: number): void =>
    onMarks({
      premiums: written(
        squares.with(at, SQUARES[(SQUARES.indexOf(squares[at]) + 1) % SQUARES.length]),
      ),
    });
  const toggleBlank = (at: number): void =>
    onMarks({ blanks: written(blanks.with(at, blanks[at] === BLANK_MARK ? '.' : BLANK_MARK)) });

  return (
    <>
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
        <Tick
          isOn={marked.marks.bingo !== ''}
          onToggle={(isOn) => onMarks({ bingo: isOn ? 'yes' : '' })}
        >
          {`It uses a whole rack, for ${variant.bingoBonus} more`}
        </Tick>
      )}
      <AnswerTo
        id="word-points"
        asked={asked}
        describe={(problem) => plain(describeProblem(problem))}
      >
        {({ score, arithmetic }) => (
          <p class="sum">
            <b class="verdict">{counted(score, 'point')}</b>{' '}
            <span class="hint">{plain(arithmetic)}</span>
          </p>
        )}
      </AnswerTo>
    </>
  );
}
