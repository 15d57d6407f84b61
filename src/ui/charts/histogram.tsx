import type { ReactNode } from "react";

const HEIGHT = 30;

interface HistogramProps {
  counts: number[];
  /** The count that fills the height, the same for histograms that are compared. */
  tallest: number;
  /** A bin's range and count, in words. */
  describe: (bin: number) => string;
}

/** Small enough for a cell of a table. A bin that holds anything is never too low to see. */
export function Histogram({ counts, tallest, describe }: HistogramProps): ReactNode {
  const filled = counts.flatMap((count, bin) => (count > 0 ? [{ bin, count }] : []));
  const gap = Math.min(0.12, counts.length / 100);
  return (
    <svg
      className="histogram"
      viewBox={`0 0 ${counts.length} ${HEIGHT}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={filled.map(({ bin }) => describe(bin)).join("; ") || "–"}
    >
      {filled.map(({ bin, count }) => {
        const height = Math.max(1, (HEIGHT * count) / tallest);
        return (
          <rect key={bin} x={bin + gap / 2} y={HEIGHT - height} width={1 - gap} height={height}>
            <title>{describe(bin)}</title>
          </rect>
        );
      })}
    </svg>
  );
}
