import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";

/** The light theme, written out so that the SVG stands alone. On a page, the classes' CSS takes over. */
const COLOURS = {
  ink: "#1d211f",
  muted: "#5f645f",
  line: "#e2dfd5",
  accent: "#0d6b5a",
  bad: "#ad3a24",
  surface: "#ffffff",
};
const FONT = '"Inter Variable", "Hiragino Sans", "Noto Sans JP", "Noto Sans CJK JP", system-ui, sans-serif';
const FONT_SIZE = 14;
const SMALL_FONT_SIZE = 12;
/** How much wider bold figures are. */
const BOLD = 1.1;
const MARGIN = 8;
const LINE_HEIGHT = 22;
/** Narrower than this, a row's words go above its bar. */
const MIN_WIDE = 680;

export interface IntervalRow {
  label: string;
  /** The dot, null with nothing to draw, and its bar, null with too little for an interval. */
  value: number | null;
  low: number | null;
  high: number | null;
  tone: "accent" | "muted" | "bad";
  /** The same in words. */
  figure: string;
  range: string;
}

export interface Axis {
  domain: [number, number];
  ticks: number[];
  format: (tick: number) => string;
  /** The value at which neither side is ahead, and what lies to its left and right. */
  even?: { value: number; sides?: [string, string] };
}

/** A generous guess in pixels, as there is no browser to measure with when the chart is made for a file. */
function widthOf(text: string, fontSize = FONT_SIZE): number {
  const emsOf = (character: string): number => {
    if (character === "−") return 0.66;
    if (character >= "\u1100" || /[MWm@%]/.test(character)) return 1;
    return /[A-Z]/.test(character) ? 0.72 : /[ijl.,:/ -]/.test(character) ? 0.38 : 0.61;
  };
  return [...text].reduce((sum, character) => sum + emsOf(character), 0) * fontSize;
}

/** Cuts from the middle, as model names often differ only at the end. */
function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  const characters = [...text];
  for (let kept = Math.min(characters.length >> 1, 60); kept > 0; kept--) {
    const short = [...characters.slice(0, kept), "…", ...characters.slice(-kept)].join("");
    if (widthOf(short) <= width) return short;
  }
  return "…";
}

interface Layout {
  rowHeight: number;
  labelWidth: number;
  labelY: number;
  figuresRight: number;
  figuresY: number;
  barY: number;
  /** From left to right. */
  plot: [number, number];
  /** From top to bottom. Stacked rows break the line, so that it never runs through their words. */
  evenLine: [number, number];
}

/** A row is one line where there is room, else two, or three where the names need a line to themselves. */
function layOut(width: number, longestLabel: number, figuresWidth: number): Layout {
  if (width >= MIN_WIDE) {
    const labelWidth = Math.min(longestLabel, width * 0.38);
    return {
      rowHeight: 40,
      labelWidth,
      labelY: 25,
      figuresRight: width,
      figuresY: 25,
      barY: 20,
      plot: [labelWidth + 16, width - figuresWidth - 3 * MARGIN],
      evenLine: [0, 40],
    };
  }
  const [figuresRight, figuresY] = longestLabel + MARGIN <= width - figuresWidth ? [width, 16] : [figuresWidth, 34];
  const barY = figuresY + 17;
  return {
    rowHeight: barY + 20,
    labelWidth: width,
    labelY: 16,
    figuresRight,
    figuresY,
    barY,
    plot: [MARGIN, width - MARGIN],
    evenLine: [barY - 11, barY + 11],
  };
}

function Interval({ row, x, y }: { row: IntervalRow; x: (value: number) => number; y: number }): ReactNode {
  const { value, low, high, tone } = row;
  if (value === null) return null;
  return (
    <>
      {low !== null && high !== null && (
        <rect
          x={x(low)}
          y={y - 6}
          width={Math.max(1, x(high) - x(low))}
          height={12}
          rx={6}
          className={`fill-${tone}`}
          fill={COLOURS[tone]}
          fillOpacity={0.32}
        />
      )}
      <circle
        cx={x(value)}
        cy={y}
        r={7}
        className={`fill-${tone} stroke-surface`}
        fill={COLOURS[tone]}
        stroke={COLOURS.surface}
        strokeWidth={2}
      />
    </>
  );
}

export interface IntervalChartProps {
  /** For screen readers, which then get the rows' words. */
  title: string;
  rows: IntervalRow[];
  axis: Axis;
  /** In pixels. The layout follows it, so the text keeps its size. */
  width: number;
}

/** Estimates with their intervals, one to a row. It needs no style sheet, DOM or effect. */
export function IntervalChart({ title, rows, axis, width }: IntervalChartProps): ReactNode {
  const widest = (measure: (row: IntervalRow) => number): number => Math.max(0, ...rows.map(measure));
  const rangeWidth = widest(({ figure, range }) => (figure ? widthOf(range, SMALL_FONT_SIZE) : 0)) + MARGIN;
  const figuresWidth = widest(({ figure, range }) =>
    figure ? widthOf(figure) * BOLD + rangeWidth : widthOf(range, SMALL_FONT_SIZE),
  );
  const longestLabel = widest(({ label }) => widthOf(label));
  const layout = layOut(width, longestLabel, figuresWidth);
  const { rowHeight, labelWidth, labelY, figuresRight, figuresY, barY, plot, evenLine } = layout;
  const { domain, ticks, format, even } = axis;
  const x = scaleLinear(domain, plot);
  const plotHeight = rows.length * rowHeight;
  const height = plotHeight + LINE_HEIGHT * (even?.sides ? 2 : 1);
  const ink = { className: "fill-ink", fill: COLOURS.ink };
  const muted = { className: "fill-muted", fill: COLOURS.muted };
  const description = rows.map(({ label, figure, range }) => `${label}: ${figure} (${range})`).join("; ");

  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      className="chart"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontFamily={FONT}
      fontSize={FONT_SIZE}
      role="img"
      aria-label={`${title}. ${description}`}
    >
      {rows.map((row, index) => (
        <g key={row.label} transform={`translate(0 ${index * rowHeight})`}>
          <title>{row.label}</title>
          <text y={labelY} {...ink}>
            {shorten(row.label, labelWidth)}
          </text>
          <text x={figuresRight - rangeWidth} y={figuresY} textAnchor="end" fontWeight={700} {...ink}>
            {row.figure}
          </text>
          <text x={figuresRight} y={figuresY} textAnchor="end" fontSize={SMALL_FONT_SIZE} {...muted}>
            {row.range}
          </text>
          <path d={`M${plot[0]} ${barY}H${plot[1]}`} className="stroke-line" stroke={COLOURS.line} strokeWidth={2} />
          {even && (
            <path d={`M${x(even.value)} ${evenLine[0]}V${evenLine[1]}`} className="stroke-ink" stroke={COLOURS.ink} />
          )}
          <Interval row={row} x={x} y={barY} />
        </g>
      ))}
      <g transform={`translate(0 ${plotHeight})`} fontSize={SMALL_FONT_SIZE} {...muted}>
        {ticks.map((tick) => (
          <text
            key={tick}
            x={x(tick)}
            y={16}
            textAnchor={x(tick) < plot[0] + MARGIN ? "start" : x(tick) > plot[1] - MARGIN ? "end" : "middle"}
            {...(tick === even?.value && { ...ink, fontWeight: 700 })}
          >
            {format(tick)}
          </text>
        ))}
        {even?.sides && (
          <>
            <text x={x(even.value) - 12} y={38} textAnchor="end">
              {`← ${even.sides[0]}`}
            </text>
            <text x={x(even.value) + 12} y={38}>
              {`${even.sides[1]} →`}
            </text>
          </>
        )}
      </g>
    </svg>
  );
}
