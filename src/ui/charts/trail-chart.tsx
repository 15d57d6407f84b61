import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import type { TrailPoint } from "../../verdict/diagnostics/diagnostics.ts";
import { WIN_RATE_AXIS } from "./axes.ts";

const HEIGHT = 280;
const MARGINS = { top: 24, right: 10, bottom: 44, left: 42 };
/** Round ticks may stand a third closer than is asked for, and the last label is moved inwards. */
const TICK_SPACING = 180;

interface TrailChartProps {
  /** For screen readers. */
  description: string;
  trail: readonly TrailPoint[];
  /** What it means to be above the middle line, and below it. */
  sides: [string, string];
  formatVotes: (votes: number) => string;
  /** In pixels. */
  width: number;
}

/** A win rate against the number of votes, inside the band of its interval. */
export function TrailChart({ description, trail, sides, formatVotes, width }: TrailChartProps): ReactNode {
  const last = trail.at(-1)!;
  const [left, right] = [MARGINS.left, width - MARGINS.right];
  const x = scaleLinear([0, last.votes], [left, right]);
  const y = scaleLinear([0, 1], [HEIGHT - MARGINS.bottom, MARGINS.top]);
  const points = (figure: "share" | "low" | "high"): string[] =>
    trail.map((point) => `${x(point.votes).toFixed(1)},${y(point[figure]).toFixed(1)}`);
  const ticks = x.ticks(width / TICK_SPACING).filter(Number.isInteger);
  return (
    <svg
      className="chart trail"
      width={width}
      height={HEIGHT}
      viewBox={`0 0 ${width} ${HEIGHT}`}
      role="img"
      aria-label={description}
    >
      {WIN_RATE_AXIS.ticks.map((share) => (
        <g key={share} transform={`translate(0 ${y(share)})`}>
          <path d={`M${left} 0H${right}`} className={share === 0.5 ? "stroke-ink" : "stroke-line"} />
          <text x={left - 8} y={4} textAnchor="end" className={share === 0.5 ? "fill-ink" : "fill-muted"}>
            {WIN_RATE_AXIS.format(share)}
          </text>
        </g>
      ))}
      <polygon points={[...points("high"), ...points("low").reverse()].join(" ")} className="band" />
      <polyline points={points("share").join(" ")} className="line" />
      <circle cx={x(last.votes)} cy={y(last.share)} r={5} className="fill-accent stroke-surface" strokeWidth={2} />
      <g className="fill-muted">
        <text x={left} y={y(1) - 8}>{`↑ ${sides[0]}`}</text>
        <text x={left} y={y(0) + 16}>{`↓ ${sides[1]}`}</text>
        {ticks.map((votes) => (
          <text key={votes} x={x(votes)} y={HEIGHT - 6} textAnchor={x(votes) > right - 30 ? "end" : "middle"}>
            {votes === 0 ? 0 : formatVotes(votes)}
          </text>
        ))}
      </g>
    </svg>
  );
}
