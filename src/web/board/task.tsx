import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { currentAnswer, useAnswer } from '../api';
import { choiceOf, hasWordList, variantCalled, type TaskProps } from '../choice';
import { bringIntoView } from '../in-view';
import { AnswerTo, blames, Checkbox, Input, TILES } from '../parts';
import { NoList, Selectors } from '../selectors';
import { ShareLink } from '../share-link';
import { chosenFor, emptied, POSITION_FIELDS, queryOf, WORK_FIELDS } from '../state';
import { change } from '../store';
import { TaskLink } from '../task-link';
import { isCgp } from '../tiles';
import { typedTiles, useCommands } from './commands';
import { Editor } from './editor';
import { Hints, showBestPlays } from './hints';
import { Keypad } from './keypad';
import { Notice } from './notice';
import { Paste } from './paste';
import {
  askForRuling,
  drawRuling,
  isOnPlay,
  positionOf,
  questionOf,
  type Position,
  type Ruling,
} from './ruling';

export function BoardTask({ state, installed }: TaskProps): JSX.Element {
  const choice = choiceOf(installed, chosenFor(state, 'board'));
  const variant = variantCalled(installed, choice.variant);
  const position = positionOf(state, choice, variant);
  const asked = useAnswer(questionOf(state, position), askForRuling);
  const ruling = currentAnswer(asked);
  const editor = new Editor(state, variant, typedTiles(state, ruling));
  const commands = useCommands(state, variant, asked);
  const [pasted, setPasted] = useState<{ board: string; leftOut?: string }>();
  // If a link's board is not in CGP form, the text moves to the paste box, so that the service
  // parses the board and the page does not have to guess.
  useLayoutEffect(
    () =>
      void (isCgp(state.board) || queueMicrotask(() => change({ board: '', paste: state.board }))),
    [state.board],
  );

  const errorId = (field: string): string | false => blames(asked, field) && 'board-answer-error';
  return (
    <>
      <Selectors installed={installed} work="board" choice={choice} />
      <h2 class="wide-only">Rule on a play</h2>
      <div class="table">
        <Keypad
          editor={editor}
          faults={ruling?.violations.flatMap(({ squares = [] }) => squares) ?? []}
          isEditing={state.edit !== ''}
          commands={commands}
          keepLabel="Keep play"
        >
          <section class="ruling" aria-label="Ruling" tabIndex={0}>
            <Notice
              state={state}
              editor={editor}
              commands={commands}
              aboutPaste={
                pasted?.board === state.board && !state.cursor ? pasted.leftOut : undefined
              }
            />
            <AnswerTo id="board-answer" asked={asked}>
              {drawRuling}
            </AnswerTo>
          </section>
        </Keypad>
        <div class="aside">
          <form id="board-form" class="pair">
            <Input
              id="board-move"
              field="move"
              label="Play, such as 8H CAT"
              also={{ tiles: '' }}
              errorId={errorId('move')}
              {...TILES}
            />
            <Input
              id="board-rack"
              field="rack"
              label="Rack, ? for a blank"
              errorId={errorId('rack')}
              {...TILES}
              onKeyDown={({ key }) => key === 'Enter' && showBestPlays(state.plays || 'score')}
            />
          </form>
          {hasWordList(installed, choice) ? (
            <Hints state={state} position={position} variant={variant} />
          ) : (
            <NoList variant={variant} />
          )}
          <Checkbox id="board-edit" field="edit" value="on">
            Edit the tiles that are already down
          </Checkbox>
          <Paste
            state={state}
            installed={installed}
            choice={choice}
            onPasted={(board, leftOut) => setPasted({ board, leftOut })}
          />
          <p>
            <ShareLink
              id="board-link"
              fields={[...POSITION_FIELDS, 'plays', 'boardOffensive']}
              choice={choice}
            >
              Link to this position
            </ShareLink>
            {' · '}
            <Picture position={position} ruling={ruling} />
          </p>
          <p id="board-help" class="hint">
            Pick a square, then type or tap letters. Tap it again, or press Space, to turn. Blank,
            or ?, marks the letter just typed. Arrow keys move, and Enter keeps the play. New tiles
            have a heavy edge, blanks a ring, and squares at fault a cross.
          </p>
          <p class="hint">
            To keep score for a whole game, use the <TaskLink task="game">score pad</TaskLink>.
          </p>
          <button id="board-clear" type="button" onClick={clearBoard}>
            Clear board
          </button>
        </div>
      </div>
    </>
  );
}

function clearBoard(): void {
  change(emptied(WORK_FIELDS.board));
  bringIntoView('.frame');
}

/**
 * A link to an image of the board. The link has no `href` until the ruling arrives, because the
 * ruling says whether the play can be drawn.
 */
function Picture({
  position: { lexicon, variant, board },
  ruling,
}: {
  position: Position;
  ruling?: Ruling;
}): JSX.Element {
  const play = ruling && isOnPlay(ruling) ? ruling : undefined;
  const query = queryOf({ lexicon, variant, board, move: play?.move ?? '', lowercase: 'blank' });
  return (
    <a id="board-picture" href={ruling && `v1/boards/image?${query}`} target="_blank">
      {play && play.move === undefined
        ? 'Picture, without the play, which cannot lie there'
        : 'Picture'}
    </a>
  );
}
