import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import type { PairFigures, Summary } from "../../verdict/summary.ts";
import { type Language, pairOf, percent } from "../../verdict/wording.ts";
import { summaryWords } from "./words.ts";

/** The light theme, written out so that the SVG stands alone. On a page, the classes' CSS takes over. */
const COLOURS = { ink: "#1d211f", muted: "#5f645f", line: "#e2dfd5", accent: "#0d6b5a", surface: "#ffffff" };
const FONT = '"Inter Variable", "Hiragino Sans", "Noto Sans JP", "Noto Sans CJK JP", system-ui, sans-serif';
const FONT_SIZE = 14;
const MARGIN = 8;
const AXIS_HEIGHT = 44;
const RANGE_WIDTH = 80;
const FIGURES_WIDTH = 136;
/** Narrower than this, a row's words go above its bar. */
const MIN_WIDE = 680;

/** A generous guess in pixels, as there is no browser to measure with when the chart is made for a file. */
function widthOf(text: string): number {
  const emsOf = (character: string): number => {
    if (character >= "\u1100" || /[MWm@%]/.test(character)) return 1;
    return /[A-Z]/.test(character) ? 0.72 : /[ijl.,:/ -]/.test(character) ? 0.38 : 0.61;
  };
  return [...text].reduce((sum, character) => sum + emsOf(character), 0) * FONT_SIZE;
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
  /** From top to bottom. Stacked rows break the 50% line, so that it never runs through their words. */
  fiftyLine: [number, number];
}

/** A row is one line where there is room, else two, or three where the names need a line to themselves. */
function layOut(width: number, longestLabel: number): Layout {
  if (width >= MIN_WIDE) {
    const labelWidth = Math.min(longestLabel, width * 0.38);
    const plot: Layout["plot"] = [labelWidth + 16, width - FIGURES_WIDTH - MARGIN];
    return {
      rowHeight: 40,
      labelWidth,
      labelY: 25,
      figuresRight: width,
      figuresY: 25,
      barY: 20,
      plot,
      fiftyLine: [0, 40],
    };
  }
  const [figuresRight, figuresY] = longestLabel <= width - FIGURES_WIDTH ? [width, 16] : [FIGURES_WIDTH - 14, 34];
  const barY = figuresY + 17;
  const plot: Layout["plot"] = [MARGIN, width - MARGIN];
  return {
    rowHeight: barY + 20,
    labelWidth: width,
    labelY: 16,
    figuresRight,
    figuresY,
    barY,
    plot,
    fiftyLine: [barY - 11, barY + 11],
  };
}

function Interval({ pair, x, y }: { pair: PairFigures; x: (share: number) => number; y: number }): ReactNode {
  const tone = pair.low > 0.5 ? "accent" : "muted";
  const bar = { x: x(pair.low), y: y - 6, width: Math.max(1, x(pair.high) - x(pair.low)), height: 12, rx: 6 };
  return (
    <>
      <rect {...bar} className={`fill-${tone}`} fill={COLOURS[tone]} fillOpacity={0.32} />
      <circle
        cx={x(pair.winRate)}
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

interface WinRateChartProps {
  summary: Summary;
  language: Language;
  /** In pixels. The layout follows it, so the text keeps its size. */
  width: number;
}

/** The leader's win rate against each rival, with its interval. It needs no style sheet, DOM or effect. */
export function WinRateChart({ summary, language, width }: WinRateChartProps): ReactNode {
  const { leader } = summary.verdict;
  if (leader === null) return null;
  const words = summaryWords[language];
  const rows = summary.models
    .filter(({ name }) => name !== leader)
    .map(({ name }) => {
      const met = pairOf(summary, leader, name);
      const pair = met?.items ? met : undefined;
      return {
        label: words.against(name),
        pair,
        rate: pair ? `${percent(pair.winRate)}%` : "",
        range: pair ? words.interval(percent(pair.low), percent(pair.high)) : words.notCompared,
      };
    });

  const layout = layOut(width, Math.max(...rows.map(({ label }) => widthOf(label))));
  const { rowHeight, labelWidth, labelY, figuresRight, figuresY, barY, fiftyLine } = layout;
  const x = scaleLinear(layout.plot);
  const plotHeight = rows.length * rowHeight;
  const height = plotHeight + AXIS_HEIGHT;
  const ink = { className: "fill-ink", fill: COLOURS.ink };
  const muted = { className: "fill-muted", fill: COLOURS.muted };
  const description = rows.map(({ label, rate, range }) => `${label}: ${rate} (${range})`).join("; ");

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
      aria-label={`${words.chartTitle(leader)}. ${description}`}
    >
      {rows.map(({ label, pair, rate, range }, index) => (
        <g key={label} transform={`translate(0 ${index * rowHeight})`}>
          <title>{label}</title>
          <text y={labelY} {...ink}>
            {shorten(label, labelWidth)}
          </text>
          <text x={figuresRight - RANGE_WIDTH} y={figuresY} textAnchor="end" fontWeight={700} {...ink}>
            {rate}
          </text>
          <text x={figuresRight} y={figuresY} textAnchor="end" fontSize={12} {...muted}>
            {range}
          </text>
          <path d={`M${x(0)} ${barY}H${x(1)}`} className="stroke-line" stroke={COLOURS.line} strokeWidth={2} />
          <path d={`M${x(0.5)} ${fiftyLine[0]}V${fiftyLine[1]}`} className="stroke-ink" stroke={COLOURS.ink} />
          {pair && <Interval pair={pair} x={x} y={barY} />}
        </g>
      ))}
      <g transform={`translate(0 ${plotHeight})`} fontSize={12} {...muted}>
        {[0, 0.25, 0.5, 0.75, 1].map((tick) => (
          <text
            key={tick}
            x={x(tick)}
            y={16}
            textAnchor={tick === 0 ? "start" : tick === 1 ? "end" : "middle"}
            {...(tick === 0.5 && { ...ink, fontWeight: 700 })}
          >
            {`${tick * 100}%`}
          </text>
        ))}
        <text x={x(0.5) - 12} y={38} textAnchor="end">
          {`← ${words.rivalPreferred}`}
        </text>
        <text x={x(0.5) + 12} y={38}>
          {`${words.leaderPreferred} →`}
        </text>
      </g>
    </svg>
  );
}
