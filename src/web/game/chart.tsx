// A line chart with the turns of a game record on the horizontal axis.
import type { JSX } from 'preact';

const [WIDTH, HEIGHT] = [340, 150];
const MARGIN = { left: 34, right: 12, top: 12, bottom: 12 };

/** The index of a turn, where -1 is the start, and a value. */
export type Point = readonly [index: number, value: number];

interface ChartProps {
  readonly id: string;
  readonly label: string;
  readonly turns: number;
  readonly lines: readonly { readonly name: string; readonly points: readonly Point[] }[];
  readonly ticks: readonly number[];
  readonly unit?: string;
  /** The points to mark with numbered circles, starting from 1. */
  readonly marks?: readonly Point[];
  /** The turn that the board shows. */
  readonly current: number;
  readonly onPick: (index: number) => void;
}

export function Chart({
  id,
  label,
  turns,
  lines,
  ticks,
  unit = '',
  marks = [],
  current,
  onPick,
}: ChartProps): JSX.Element {
  const values = [...ticks, ...lines.flatMap(({ points }) => points.map(([, value]) => value))];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const perTurn = (WIDTH - MARGIN.left - MARGIN.right) / turns;
  const x = (index: number): number => MARGIN.left + (index + 1) * perTurn;
  const y = (value: number): number =>
    MARGIN.top + ((high - value) / (high - low)) * (HEIGHT - MARGIN.top - MARGIN.bottom);
  const onClick = ({
    currentTarget,
    clientX,
  }: MouseEvent & { currentTarget: SVGElement }): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const index = Math.round((((clientX - left) / width) * WIDTH - MARGIN.left) / perTurn) - 1;
    onPick(Math.max(0, Math.min(turns - 1, index)));
  };
  return (
    <figure id={id} class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label} onClick={onClick}>
        {ticks.map((value) => (
          <g class="axis">
            <line x1={MARGIN.left} x2={WIDTH - MARGIN.right} y1={y(value)} y2={y(value)} />
            <text x={MARGIN.left - 4} y={y(value) + 4}>{`${value}${unit}`}</text>
          </g>
        ))}
        <line class="now" x1={x(current)} x2={x(current)} y1={y(low)} y2={y(high)} />
        {lines.map(({ points }, seat) => (
          <polyline
            class={`seat-${seat}`}
            points={points.map(([index, value]) => `${x(index)},${y(value)}`).join(' ')}
          />
        ))}
        {marks.map(([index, value], rank) => (
          <g class="costly" transform={`translate(${x(index)} ${y(value)})`}>
            <circle r="8" />
            <text y="4">{rank + 1}</text>
          </g>
        ))}
      </svg>
      <figcaption>
        {lines.map(({ name }, seat) => (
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
