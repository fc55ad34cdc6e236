// A record's scores as a chart, with its costliest turns marked.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { listed } from '../../rules/wording';
import { currentAnswer, type Asked } from '../api';
import { notesOf } from '../messages';
import { AnswerTo, Notes } from '../parts';

type Turn = Schemas['ReviewedTurn'];

const MARKED = 3;
const [WIDTH, HEIGHT] = [340, 160];
const MARGIN = { left: 30, right: 12, top: 12, bottom: 12 };

const costliestOf = (turns: readonly Turn[] = []): Turn[] =>
  turns
    .filter(({ lost }) => lost >= 1)
    .sort((a, b) => b.lost - a.lost)
    .slice(0, MARKED);

export function describeLoss({ lost, best: [{ move, score }] }: Turn): string {
  const better =
    move === '-'
      ? 'a pass'
      : move.startsWith('-')
        ? `exchanging ${move.slice(1)}`
        : `${move} for ${score}`;
  return `${better} was better by ${lost < 1 ? lost : Math.round(lost)}.`;
}

interface ReviewProps {
  readonly audit: Schemas['GameAudit'];
  readonly reviewed: Asked<Schemas['GameReview']>;
  readonly goToLine: (line: number) => void;
}

export const Review = ({ audit, reviewed, goToLine }: ReviewProps): JSX.Element | false =>
  audit.turns.length > 0 && (
    <>
      <h3>How it went</h3>
      <Chart audit={audit} marked={costliestOf(currentAnswer(reviewed)?.turns)} />
      <AnswerTo id="audit-review" asked={reviewed}>
        {({ turns, players, ...noted }) => (
          <>
            {costliestOf(turns).map((turn, at) => (
              <p class="at-line">
                <button type="button" onClick={() => goToLine(turn.line)}>
                  <span class="mark">{at + 1}</span> Show
                </button>
                <span>
                  {turn.player}, {turn.move.replace(/^-$/, 'pass').replace(/^-/, 'exchange ')}
                  {turn.withdrawn && ' (challenged off)'}: {describeLoss(turn)}
                </span>
              </p>
            ))}
            {turns.length > 0 && (
              <p class="hint">
                Counting the tiles kept,{' '}
                {listed(
                  players
                    .filter(({ reviewed }) => reviewed > 0)
                    .map(({ name, lost }) => `${name} gave up ${Math.round(lost)} points`),
                )}
                .
              </p>
            )}
            <Notes notes={notesOf(noted).filter((note) => !audit.notes.includes(note))} />
          </>
        )}
      </AnswerTo>
    </>
  );

function Chart({
  audit: { turns, players },
  marked,
}: {
  audit: Schemas['GameAudit'];
  marked: readonly Turn[];
}): JSX.Element {
  const totals = turns.map(({ computedTotal }) => computedTotal);
  const [low, high] = [Math.min(0, ...totals), Math.max(50, ...totals)];
  const x = (index: number): number =>
    MARGIN.left + ((index + 1) / turns.length) * (WIDTH - MARGIN.left - MARGIN.right);
  const y = (total: number): number =>
    MARGIN.top + ((high - total) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const tick = 50 * Math.ceil(high / 250);
  const ticks = Array.from({ length: Math.floor(high / tick) + 1 }, (_, at) => at * tick);
  const pointsOf = (name: string): string =>
    [
      `${x(-1)},${y(0)}`,
      ...turns.flatMap(({ player }, at) => (player === name ? `${x(at)},${y(totals[at])}` : [])),
    ].join(' ');
  return (
    <figure id="audit-chart" class="chart">
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label="Each player's total, turn by turn, with the costliest turns numbered"
      >
        {ticks.map((total) => (
          <g class="axis">
            <line x1={MARGIN.left} x2={WIDTH - MARGIN.right} y1={y(total)} y2={y(total)} />
            <text x={MARGIN.left - 4} y={y(total) + 4}>
              {total}
            </text>
          </g>
        ))}
        {players.map(({ name }, seat) => (
          <polyline class={`seat-${seat}`} points={pointsOf(name)} />
        ))}
        {marked.map(({ line }, rank) => {
          const at = turns.findIndex((turn) => turn.line === line);
          return (
            <g class="costly" transform={`translate(${x(at)} ${y(totals[at])})`}>
              <circle r="8" />
              <text y="4">{rank + 1}</text>
            </g>
          );
        })}
      </svg>
      <figcaption>
        {players.map(({ name }, seat) => (
          <span>
            <svg viewBox="0 0 24 8" aria-hidden="true">
              <polyline class={`seat-${seat}`} points="0,4 24,4" />
            </svg>{' '}
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
