import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useWidth } from "../../ui/use-width";
import type { MoveChoice } from "./review-tables";

const MARGIN = { left: 44, right: 10, top: 8, bottom: 20 };
const PIXELS_PER_TICK = { across: 70, up: 32 };

export interface Series {
  /** Styles the line. */
  kind: "black" | "white" | "proved" | "estimated";
  points: [move: number, value: number][];
}

interface ChartProps extends MoveChoice {
  label: string;
  height: number;
  /** The first and last move of the axis. */
  span: [number, number];
  series: Series[];
  /** Points to ring. */
  marks?: [move: number, value: number][];
  format(value: number): string;
}

/** Values by move. A tap chooses a move; the slider beside the charts does that by keyboard. */
export function Chart(props: ChartProps): JSX.Element {
  const { label, height, span, series, marks = [], move, onMove, format } = props;
  const box = useRef<HTMLDivElement>(null);
  const right = Math.max(useWidth(box) - MARGIN.right, MARGIN.left);
  const bottom = height - MARGIN.bottom;
  const values = series.flatMap(({ points }) => points.map(([, value]) => value));
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 0];
  const rows = Math.floor(height / PIXELS_PER_TICK.up);
  const x = scaleLinear(span, [MARGIN.left, right]).clamp(true);
  const y = scaleLinear([low, Math.max(high, low + 1)], [bottom, MARGIN.top]).nice(rows);
  return (
    <div ref={box} class="review-chart" style={{ height }}>
      <svg
        role="img"
        aria-label={label}
        onPointerUp={(event) => onMove(Math.round(x.invert(event.offsetX)))}
      >
        {y.ticks(rows).map((tick) => (
          <g key={tick} class={tick === 0 ? "review-zero" : "review-grid"}>
            <path d={`M${MARGIN.left} ${y(tick)}H${right}`} />
            <text x={MARGIN.left - 6} y={y(tick) + 4} text-anchor="end">
              {format(tick)}
            </text>
          </g>
        ))}
        {x
          .ticks(right / PIXELS_PER_TICK.across)
          .filter(Number.isInteger)
          .map((tick) => (
            <text key={tick} x={x(tick)} y={height - 4} text-anchor="middle">
              {tick}
            </text>
          ))}
        {move !== undefined && move >= span[0] && (
          <path class="review-cursor" d={`M${x(move)} ${MARGIN.top}V${bottom}`} />
        )}
        {series.map(({ kind, points }, i) => (
          <polyline
            key={i}
            class={`review-line review-line-${kind}`}
            points={points.map(([at, value]) => `${x(at)},${y(value)}`).join(" ")}
          />
        ))}
        {marks.map(([at, value]) => (
          <circle key={at} class="review-mistake" cx={x(at)} cy={y(value)} r={3.5} />
        ))}
      </svg>
    </div>
  );
}
