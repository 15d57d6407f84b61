import type { Summary } from "../summary.ts";

/** What one kind of evidence makes of the models. */
export interface Source {
  kind: "people" | "judge" | "metric";
  /** The metric's. Empty for people. */
  name: string;
  /** `clear`: surely ahead of every rival. `ahead`: but not surely. `level`: no real gap. `none`: nothing to go by. */
  standing: "clear" | "ahead" | "level" | "none";
  /** The one that is ahead, or those that are level. */
  leaders: string[];
  /** Every model, best first. */
  ranking: string[];
  /** The pairs of which it is sure, each with the better model first. */
  sureOf: [string, string][];
}

export interface SourceComparison {
  sources: Source[];
  /** `conflict`: two are sure of different things. `mixed`: leaders differ, but within chance. `agree`: one leader. */
  outcome: "conflict" | "mixed" | "agree" | "unknown";
  /** With `conflict`, the two; the people are the first wherever they are one. */
  opposed?: [Source, Source];
  /** Where they are opposed on one pair of models rather than on the best: that pair, as the first of them orders it. */
  pair?: [string, string];
  /** With `agree`, the model. */
  leader?: string;
}

interface MetricStanding {
  leader: string | null;
  clear: boolean | null;
  ranking: string[];
  differences: Record<string, { clear: boolean }>;
  /** Set where a judge gave the scores. */
  judge?: unknown;
}

/** The part of an evaluation that this reads. */
export interface EvaluatedSources {
  metrics: Record<string, MetricStanding>;
  comparisons: Record<string, Summary>;
}

export function compareSources(
  people: Summary | undefined,
  evaluation: EvaluatedSources | undefined,
): SourceComparison {
  const sources = [
    ...(people ? [votedSource("people", "", people)] : []),
    ...Object.entries(evaluation?.comparisons ?? {}).map(([name, summary]) => votedSource("judge", name, summary)),
    ...Object.entries(evaluation?.metrics ?? {})
      .filter(([name, { leader }]) => leader !== null && !evaluation!.comparisons[name])
      .map(([name, metric]) => scoredSource(name, metric)),
  ];
  const known = sources.filter(({ standing }) => standing !== "none");
  if (known.length < 2) return { sources, outcome: "unknown" };

  const shareLeader = (a: Source, b: Source): boolean => a.leaders.some((model) => b.leaders.includes(model));
  const sure = known.filter(({ standing }) => standing !== "ahead");
  for (const first of sure) {
    const second = sure.find((other) => !shareLeader(first, other));
    if (second) return { sources, outcome: "conflict", opposed: [first, second] };
  }
  for (const first of known) {
    for (const second of known) {
      // Among all the pairs of many models, some would be opposed by chance. Those with a leader are the ones that matter.
      const pair = first.sureOf.find(
        ([better, worse]) =>
          (first.leaders.includes(better) || second.leaders.includes(worse)) &&
          second.sureOf.some(([a, b]) => a === worse && b === better),
      );
      if (pair) return { sources, outcome: "conflict", opposed: [first, second], pair };
    }
  }
  const leader = known[0]!.leaders[0]!;
  const agree = known.every(({ leaders }) => leaders.length === 1 && leaders[0] === leader);
  return agree ? { sources, outcome: "agree", leader } : { sources, outcome: "mixed" };
}

function votedSource(kind: Source["kind"], name: string, { verdict, models, pairs }: Summary): Source {
  const { status, leader, among, deadHeat } = verdict;
  const names = models.map((model) => model.name);
  if (leader === null) return { kind, name, standing: "none", leaders: [], ranking: [], sureOf: [] };
  const leaders = among ?? (status === "winner" ? [leader] : (deadHeat ?? [leader]));
  const standing = status === "winner" ? "clear" : status === "level" ? "level" : "ahead";
  const ranking = [...leaders, ...names.filter((model) => !leaders.includes(model))];
  const sureOf = pairs.flatMap(({ a, b, low, high }): Source["sureOf"] =>
    low > 0.5 ? [[a, b]] : high < 0.5 ? [[b, a]] : [],
  );
  return { kind, name, standing, leaders, ranking, sureOf };
}

function scoredSource(name: string, { leader, clear, ranking, differences, judge }: MetricStanding): Source {
  const sureOf = ranking
    .filter((rival) => differences[rival]?.clear)
    .map((rival): [string, string] => [leader!, rival]);
  return {
    kind: judge ? "judge" : "metric",
    name,
    standing: clear ? "clear" : "ahead",
    leaders: [leader!],
    ranking,
    sureOf,
  };
}
