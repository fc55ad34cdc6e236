// Enters a turn by placing its tiles on the board as the board was before that turn. The words are
// not checked, since the score pad judges words only when they are challenged.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Schemas } from '../../client';
import { NO_LEXICON } from '../../rules/dictionary';
import { api, currentAnswer, useAnswer } from '../api';
import type { Command } from '../board/commands';
import { Editor } from '../board/editor';
import { focusBoard, Keypad } from '../board/keypad';
import { drawWorking, tilesToAsk } from '../board/ruling';
import { AnswerTo, Verdict } from '../parts';
import { plain, readCgp, readPlay, writeCgp, writePlay, type Tiles } from '../tiles';
import type { Scored } from './game';
import type { Turn } from './turns';
import type { WayProps } from './ways';

type Ruling = Schemas['MoveCheck'];

/**
 * All the tiles known to be on the board: the score sheet's board, plus the tiles of turns that
 * were sent to the service only as points.
 */
function tilesDown({ turns, sheet }: Scored): Tiles {
  const added = turns.flatMap(({ down, tiles }, at) => {
    const isOff = sheet.turns.at(at + 1)?.challenge?.playRemoved;
    return [...readPlay(down), ...readPlay(isOff ? '' : tiles)];
  });
  return new Map([...added, ...readCgp(sheet.board)]);
}

/**
 * Writes a play with a dot for each board tile that the play runs through. If the turn that placed
 * such a tile is later removed, the service then rejects the play. With a letter in place of the
 * dot, the service would count the tile as new and change the score.
 */
function writeMove([{ at, tiles }]: readonly Schemas['WordScore'][]): string {
  const letters = tiles.map(({ letter, blank, placed }) =>
    placed ? (blank ? letter.toLowerCase() : letter) : '.',
  );
  return `${at} ${letters.join('')}`;
}

/** The editor for "Add old tiles", in which tapping a new tile marks the tile as already played. */
class OldTilesEditor extends Editor {
  override tap(square: string): void {
    const tile = this.fresh.get(square);
    if (tile) this.tiles.set(square, tile);
    this.fresh.delete(square);
    super.tap(square);
  }
}

const TOUCHES_NOTHING: readonly string[] = ['centre-not-covered', 'not-connected'];

function drawRuling(ruling: Ruling, isPartial: boolean): JSX.Element {
  const { legal, move = '', score, violations } = ruling;
  if (isPartial && violations.some(({ code }) => TOUCHES_NOTHING.includes(code)))
    return (
      <p class="bad">
        Its score depends on the tiles that it touches. Give those with “Add old tiles”.
      </p>
    );
  return (
    <>
      <p id="turn-verdict" class="verdict">
        {legal ? `${plain(move)} scores ${score}` : <Verdict kind="bad">Not a legal play</Verdict>}
      </p>
      {drawWorking(ruling)}
    </>
  );
}

export function LaidPlay({
  before,
  variant,
  draft,
  onDraft,
  verb,
  onDone,
}: WayProps & { before: Scored }): JSX.Element {
  const isPartial = before.sheet.boardIsPartial;
  const known = tilesDown(before);
  const board = writeCgp(variant, new Map([...readPlay(draft.down), ...known]));
  const [cursor, setCursor] = useState('');
  const [isEditing, setEditing] = useState(false);
  const [steps, setSteps] = useState<Partial<Turn>[]>([]);
  const [isKeeping, setKeeping] = useState(false);
  const layout = { board, tiles: draft.tiles, cursor, edit: isEditing ? 'on' : '' };
  const position = { variant: variant.id, lexicon: NO_LEXICON, lowercase: 'blank', board } as const;
  const asked = useAnswer(
    draft.tiles ? { ...position, tiles: tilesToAsk(draft.tiles) } : undefined,
    (body, signal) => api.POST('/v1/moves/check', { body, signal }),
  );
  const ruling = currentAnswer(asked);
  useEffect(focusBoard, []);
  useLayoutEffect(() => {
    if (!isKeeping || asked.isBusy) return;
    setKeeping(false);
    if (!ruling?.legal || !ruling.words) return;
    const { tiles, down } = draft;
    // The service can score the play only if the score sheet has every tile on the board. Otherwise
    // the turn is saved as its points.
    const words = ruling.words.map(({ word }) => word).join(' ');
    onDone(
      readCgp(board).size === readCgp(before.sheet.board).size
        ? { move: writeMove(ruling.words), tiles }
        : { move: `${ruling.score}`, words, tiles, down },
    );
  });

  const run = (command: Command): void => {
    setKeeping(typeof command === 'string');
    if (typeof command === 'string') return;
    const editor = new (isEditing ? OldTilesEditor : Editor)(layout, variant);
    command(editor);
    setCursor(editor.change.cursor ?? '');
    const added = new Map([...editor.tiles].filter(([square]) => !known.has(square)));
    const [tiles, down] = [editor.fresh, added].map(writePlay);
    if (tiles === draft.tiles && down === draft.down) return;
    setSteps([...steps, { tiles: draft.tiles, down: draft.down }]);
    onDraft({ tiles, down });
  };
  const undo = (): void => {
    onDraft(steps.at(-1) ?? {});
    setSteps(steps.slice(0, -1));
  };

  return (
    <Keypad
      editor={new Editor(layout, variant)}
      faults={ruling?.violations.flatMap(({ squares = [] }) => squares) ?? []}
      isEditing={isEditing}
      commands={{ run, undo, canUndo: steps.length > 0 }}
      keepLabel={`${verb} turn`}
    >
      {isPartial && (
        <div class="notice">
          <p>
            {isEditing
              ? 'Lay the tiles that were down already, or tap them in the play.'
              : 'Some turns are not on this board. Add any tile that this play touches.'}
          </p>
          <button type="button" onClick={() => setEditing(!isEditing)}>
            {isEditing ? 'Done' : 'Add old tiles'}
          </button>
        </div>
      )}
      <section class="ruling" aria-label="Score" tabIndex={0}>
        <AnswerTo id="turn-answer" asked={asked}>
          {(one) => drawRuling(one, isPartial)}
        </AnswerTo>
        <p id="board-help" class="hint" hidden={draft.tiles !== ''}>
          Tap the first square, and tap it again to turn. Then type or tap the letters. Blank marks
          the letter just laid.
        </p>
      </section>
    </Keypad>
  );
}
