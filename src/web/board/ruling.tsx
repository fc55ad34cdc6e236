// Builds the request that checks the current board or play, and renders the service's ruling.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { NO_LEXICON } from '../../rules/dictionary';
import { api, type Reply } from '../api';
import type { Variant } from '../choice';
import { notesOf } from '../messages';
import { Notes, Verdict } from '../parts';
import type { Choice, State } from '../state';
import { isBlank, isCgp, plain, readCgp, readPlay, writeCgp } from '../tiles';

export type Ruling = Schemas['MoveCheck'] | Schemas['BoardCheck'];
export type Position = Choice & { readonly board: string; readonly rack?: string };

/**
 * Matches a move that is typed only as far as its square, such as `8H`. Such a move is ignored, so
 * that no error appears while the player is still typing.
 */
const UNFINISHED_MOVE = /^\s*(?:\d{0,2}[a-z]?|[a-z]\d{1,2})\s*$/i;

export const isOnPlay = (ruling: Ruling): ruling is Schemas['MoveCheck'] => 'tiles' in ruling;
export const typedMove = ({ move }: State): string | undefined =>
  UNFINISHED_MOVE.test(move) ? undefined : move;

export const positionOf = ({ board, rack }: State, choice: Choice, variant: Variant): Position => ({
  ...choice,
  board: isCgp(board) ? writeCgp(variant, readCgp(board)) : board,
  rack: rack.trim() || undefined,
});

/** Converts the state's `tiles` field to the form that a request takes. */
export const tilesToAsk = (tiles: string): Schemas['PlayedTile'][] =>
  [...readPlay(tiles)].map(([square, tile]) => ({
    square,
    letter: tile.toUpperCase(),
    blank: isBlank(tile),
  }));

/** The play is the typed move if there is one, and else the new tiles on the board. */
export function questionOf(state: State, position: Position): Schemas['MoveCheckRequest'] {
  const move = typedMove(state);
  const tiles = tilesToAsk(state.tiles);
  return move
    ? { ...position, move }
    : { ...position, lowercase: 'blank', ...(tiles.length > 0 && { tiles }) };
}

export const askForRuling = (
  body: Schemas['MoveCheckRequest'],
  signal: AbortSignal,
): Promise<Reply<Ruling>> =>
  (body.move ?? body.tiles)
    ? api.POST('/v1/moves/check', { body, signal })
    : api.POST('/v1/boards/check', { body, signal });

function headlineOf(ruling: Ruling): JSX.Element | string {
  const { legal } = ruling;
  const kind = legal ? 'good' : 'bad';
  if (!isOnPlay(ruling))
    return legal && ruling.words.length === 0 ? (
      'Lay a play on the board.'
    ) : (
      <Verdict kind={kind}>The board is {legal ? '' : 'not '}legal</Verdict>
    );
  const { move = 'The play', score } = ruling;
  const points =
    score === undefined ? '' : legal ? ` and scores ${score}` : `; it would score ${score}`;
  const name = move === '-' ? 'A pass' : plain(move.replace(/^-/, 'Exchanging '));
  return <Verdict kind={kind}>{`${name} is ${legal ? '' : 'not '}legal${points}`}</Verdict>;
}

function arithmetic({ word, tiles, wordMultiplier, score }: Schemas['WordScore']): JSX.Element {
  const sum = tiles
    .map(({ points, letterMultiplier }) =>
      letterMultiplier > 1 ? `${points}×${letterMultiplier}` : points,
    )
    .join(' + ');
  return (
    <p>
      <b>{plain(word)}</b>: {wordMultiplier > 1 ? `(${sum}) × ${wordMultiplier}` : sum} = {score}
    </p>
  );
}

/** Renders the rules that are broken, and the arithmetic of each word's score. */
export const drawWorking = (ruling: Ruling): JSX.Element => (
  <>
    {ruling.violations.map(({ message }) => (
      <p class="bad">{plain(message)}</p>
    ))}
    {isOnPlay(ruling) && ruling.words?.map(arithmetic)}
    {isOnPlay(ruling) && ruling.bingo && (
      <p>
        <b>Whole rack</b>: {ruling.bonus}
      </p>
    )}
  </>
);

export const drawRuling = (ruling: Ruling): JSX.Element => (
  <>
    <p id="board-verdict" class="verdict">
      {headlineOf(ruling)}
    </p>
    <div id="board-ruling">
      {drawWorking(ruling)}
      <Notes
        notes={[
          ...notesOf(ruling),
          ruling.lexicon === NO_LEXICON
            ? 'The words were not checked.'
            : `By ${ruling.lexiconName}.`,
        ]}
      />
    </div>
  </>
);
