import type { ReactNode } from "react";
import { FitWidth } from "./fit-width.tsx";
import { IntervalChart, type IntervalChartProps } from "./interval-chart.tsx";

/** An interval chart under its title, as wide as its place. */
export function IntervalFigure(chart: Omit<IntervalChartProps, "width">): ReactNode {
  return (
    <figure>
      <figcaption>{chart.title}</figcaption>
      <FitWidth>{(width) => <IntervalChart {...chart} width={width} />}</FitWidth>
    </figure>
  );
}
