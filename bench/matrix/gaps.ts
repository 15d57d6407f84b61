import type { Door, Outcome } from "./feature.ts";

const MOST_AGAINST_BASELINE = 1.5;
/** Against the input's own growth. The margin is for sorting, and for noise. */
const MOST_GROWTH = 1.3;
/** Differences smaller than these are noise: seconds of processor time, and MB. */
const NOISE = { cpu: 0.25, memory: 40 };

/** One feature through one door, in one language. */
export interface Series {
  door: Door;
  /** Small, usual and large. */
  sizes: [number, number, number];
  outcomes: [Outcome, Outcome, Outcome];
}

export interface Assessment {
  /** Processor time on the large input against the baseline's. There is none for the baseline itself. */
  ratio?: number;
  gaps: string[];
}

/** What the large input adds to the small one's processor time, which takes start-up out. */
function costOf({ outcomes: [small, , large] }: Series, lessTransport = false): number {
  const spent = ({ cpu, transport = 0 }: Outcome): number => cpu - (lessTransport ? transport : 0);
  return spent(large) - spent(small);
}

/** The library or, where it has no such function, the cheapest door. */
export function baselineOf(all: readonly Series[]): Series | undefined {
  return all.find(({ door }) => door === "library") ?? all.toSorted((a, b) => costOf(a) - costOf(b))[0];
}

export function assess(series: Series, baseline: Series): Assessment {
  const gaps = (["cpu", "memory"] as const).flatMap((figure) => describeGrowth(series, figure));
  if (series === baseline) return { gaps };
  const lessTransport = series.outcomes[2].transport !== undefined;
  const [own, base] = [costOf(series, lessTransport), costOf(baseline, lessTransport)];
  if (own < NOISE.cpu && base < NOISE.cpu) return { gaps };
  const ratio = own / Math.max(base, 0.01);
  if (ratio > MOST_AGAINST_BASELINE && own - base > NOISE.cpu) {
    gaps.push(
      `${ratio.toFixed(1)} times the ${baseline.door}'s processor time (${own.toFixed(1)} s against ${base.toFixed(1)})`,
    );
  }
  return { ratio, gaps };
}

/** Carries the line through the small and the usual input on to the large one, and says if that is far above it. */
function describeGrowth({ sizes, outcomes }: Series, figure: keyof typeof NOISE): string[] {
  const [small, usual, large] = outcomes.map((outcome) => outcome[figure]) as [number, number, number];
  const inputGrowth = (sizes[2] - sizes[0]) / (sizes[1] - sizes[0]);
  // A step too small to measure is not multiplied as if it were exact.
  const growth = (large - small) / Math.max(usual - small, NOISE[figure] / 2);
  if (growth <= MOST_GROWTH * inputGrowth) return [];
  const what = figure === "cpu" ? "processor time" : "memory";
  return [`${what} grows ${growth.toFixed(0)} times for ${inputGrowth.toFixed(0)} times the input`];
}
