import { scaleLinear } from "d3-scale";
import type { Axis, IntervalRow } from "./interval-chart.tsx";

export const WIN_RATE_AXIS: Axis = {
  domain: [0, 1],
  ticks: [0, 0.25, 0.5, 0.75, 1],
  format: (tick) => `${tick * 100}%`,
  even: { value: 0.5 },
};

const TICKS = 4;

/** Round ends just beyond the rows and `also`. */
export function axisFor(rows: IntervalRow[], also: number[] = []): Axis {
  const drawn = rows.flatMap(({ value, low, high }) => [value, low, high]).filter((value) => value !== null);
  const values = drawn.length > 0 ? [...drawn, ...also] : [0];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const scale = scaleLinear(least < most ? [least, most] : [Math.min(0, least), Math.max(1, most)], [0, 1]).nice(TICKS);
  const format = scale.tickFormat(TICKS);
  return {
    domain: scale.domain() as Axis["domain"],
    ticks: scale.ticks(TICKS),
    format: (tick) => (tick === 0 ? "0" : format(tick)),
  };
}
