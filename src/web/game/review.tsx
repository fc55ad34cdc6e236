// How a game went: the chance of winning turn by turn, the costliest turns, and the scores.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { counted } from '../../rules/wording';
import type { Asked } from '../api';
import { nameMove, notesOf } from '../messages';
import { AnswerTo, Notes, OffensiveWords, Thinking } from '../parts';
import { readCgp } from '../tiles';
import { Chart, type Point } from './chart';
import { namesOf, playerOf } from './names';
import { showLine, showTurn } from './steps';

type Turn = Schemas['ReviewedTurn'];

const MARKED = 3;
/** The service's default time limit for a review. Here the value only sets the progress bar. */
const REVIEW_MS = 3000;

const costliestOf = (turns: readonly Turn[]): Turn[] =>
  turns
    .filter(({ lost }) => lost >= 1)
    .sort((a, b) => b.lost - a.lost)
    .slice(0, MARKED);

/**
 * `lost` is a difference in equity and not in score, so the sentence tells the player what else was
 * counted.
 */
export function describeLoss({ lost, exact, best: [{ move, score }] }: Turn): string {
  const name = nameMove(move);
  const better = move.startsWith('-')
    ? name.replace('Pass', 'a pass').replace('Exchange', 'exchanging')
    : `${name} for ${score}`;
  const points = counted(lost < 1 ? lost : Math.round(lost), 'point');
  return `${better} was better by ${points}, counting ${exact ? 'the rest of the game' : 'the tiles kept'}.`;
}

/**
 * The players often have different numbers of reviewed turns, so the sentence starts with the
 * average loss, which is the only figure that can be compared.
 */
const describePlayer = (name: string, { lost, reviewed }: Schemas['ReviewedPlayer']): string =>
  `Counting the tiles kept, ${name} gave up ${(lost / reviewed).toFixed(1)} points a turn: ` +
  `${Math.round(lost)} in ${counted(reviewed, 'reviewed turn')}.`;

interface ReviewProps {
  readonly audit: Schemas['GameAudit'];
  readonly reviewed: Asked<Schemas['GameReview']>;
  /** The turn that the board shows. */
  readonly index: number;
}

export const Review = ({ audit, reviewed, index }: ReviewProps): JSX.Element => (
  <>
    {!audit.lexicon && (
      <p class="hint">
        There is no review of the moves, because finding better ones needs a word list for these
        tiles.
      </p>
    )}
    <AnswerTo
      id="audit-review"
      asked={reviewed}
      waiting={<Thinking milliseconds={REVIEW_MS}>Reviewing…</Thinking>}
    >
      {({ turns, players, ...noted }) => (
        <>
          {turns.length > 0 && <Chances audit={audit} turns={turns} index={index} />}
          {costliestOf(turns).map((turn, at) => (
            <p class="at-line">
              <button type="button" onClick={() => showLine(audit, turn.line, true)}>
                <span class="mark">{at + 1}</span> Show
              </button>
              <span>
                {playerOf(audit, turn.line)}, {nameMove(turn.move)}
                {turn.withdrawn && ' (challenged off)'}: {describeLoss(turn)}
              </span>
            </p>
          ))}
          <Notes
            notes={players.flatMap((player, seat) =>
              player.reviewed > 0 ? describePlayer(namesOf(audit)[seat], player) : [],
            )}
          />
          <Notes notes={notesOf(noted).filter((note) => !notesOf(audit).includes(note))} />
          {turns.length > 0 && <OffensiveWords field="recordOffensive" />}
        </>
      )}
    </AnswerTo>
    <Totals audit={audit} index={index} />
  </>
);

/**
 * Charts the chance of winning. In a two-player game the chances add up to 100%, so a single line
 * shows the first player's chance after the turns of both players.
 */
function Chances({
  audit,
  turns,
  index,
}: Pick<ReviewProps, 'audit' | 'index'> & { turns: readonly Turn[] }): JSX.Element {
  const names = namesOf(audit);
  const isDuel = names.length === 2;
  const indexOf = ({ line }: Turn): number => audit.turns.findIndex((turn) => turn.line === line);
  const seatOf = (turn: Turn): number => audit.turns[indexOf(turn)].seat;
  const pointOf = (turn: Turn): Point => [
    indexOf(turn),
    100 * (isDuel && seatOf(turn) !== 0 ? 1 - turn.win : turn.win),
  ];
  // The lines start at even chances only if the record starts from an empty board.
  const start: Point[] = readCgp(turns[0].board).size === 0 ? [[-1, 100 / names.length]] : [];
  const lines = (isDuel ? [names[0]] : names).map((name, seat) => ({
    name: isDuel ? `${name}'s chance against ${names[1]}` : name,
    points: [...start, ...turns.filter((turn) => isDuel || seatOf(turn) === seat).map(pointOf)],
  }));
  return (
    <>
      <h3>Who was winning</h3>
      <Chart
        id="audit-chances"
        label="The chance of winning, turn by turn, with the costliest turns numbered"
        turns={audit.turns.length}
        lines={lines}
        ticks={[0, 25, 50, 75, 100]}
        unit="%"
        marks={costliestOf(turns).map(pointOf)}
        current={index}
        onPick={showTurn}
      />
    </>
  );
}

function Totals({ audit, index }: Pick<ReviewProps, 'audit' | 'index'>): JSX.Element {
  const { turns } = audit;
  const highest = Math.max(50, ...turns.map(({ computedTotal }) => computedTotal));
  const tick = 50 * Math.ceil(highest / 250);
  const lines = namesOf(audit).map((name, own) => ({
    name,
    points: [
      [-1, 0] as const,
      ...turns.flatMap(({ seat, computedTotal }, at): Point[] =>
        seat === own ? [[at, computedTotal]] : [],
      ),
    ],
  }));
  return (
    <>
      <h3>The scores</h3>
      <Chart
        id="audit-chart"
        label="Each player's total, turn by turn"
        turns={turns.length}
        lines={lines}
        ticks={Array.from({ length: Math.floor(highest / tick) + 1 }, (_, at) => at * tick)}
        current={index}
        onPick={showTurn}
      />
    </>
  );
}
