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
}

export interface SourceComparison {
  sources: Source[];
  /** `conflict`: two are sure of different things. `mixed`: leaders differ, but within chance. `agree`: one leader. */
  outcome: "conflict" | "mixed" | "agree" | "unknown";
  /** With `conflict`, the two; the people are the first wherever they are one. */
  opposed?: [Source, Source];
  /** With `agree`, the model. */
  leader?: string;
}

/** The part of an evaluation that this reads. */
export interface EvaluatedSources {
  metrics: Record<string, { leader: string | null; clear: boolean | null; ranking: string[] }>;
  comparisons: Record<string, Summary>;
}

export function compareSources(
  people: Summary | undefined,
  evaluation: EvaluatedSources | undefined,
): SourceComparison {
  const sources = [
    ...(people ? [votedSource("people", "", people)] : []),
    ...Object.entries(evaluation?.comparisons ?? {}).map(([name, summary]) => votedSource("judge", name, summary)),
    ...Object.entries(evaluation?.metrics ?? {}).flatMap(([name, { leader, clear, ranking }]): Source[] =>
      leader === null || evaluation!.comparisons[name]
        ? []
        : [{ kind: "metric", name, standing: clear ? "clear" : "ahead", leaders: [leader], ranking }],
    ),
  ];
  const known = sources.filter(({ standing }) => standing !== "none");
  if (known.length < 2) return { sources, outcome: "unknown" };

  const shareLeader = (a: Source, b: Source): boolean => a.leaders.some((model) => b.leaders.includes(model));
  const sure = known.filter(({ standing }) => standing !== "ahead");
  for (const first of sure) {
    const second = sure.find((other) => !shareLeader(first, other));
    if (second) return { sources, outcome: "conflict", opposed: [first, second] };
  }
  const leader = known[0]!.leaders[0]!;
  const agree = known.every(({ leaders }) => leaders.length === 1 && leaders[0] === leader);
  return agree ? { sources, outcome: "agree", leader } : { sources, outcome: "mixed" };
}

function votedSource(kind: Source["kind"], name: string, { verdict, models }: Summary): Source {
  const { status, leader, among, deadHeat } = verdict;
  const names = models.map((model) => model.name);
  if (leader === null) return { kind, name, standing: "none", leaders: [], ranking: [] };
  const leaders = among ?? (status === "winner" ? [leader] : (deadHeat ?? [leader]));
  const standing = status === "winner" ? "clear" : status === "level" ? "level" : "ahead";
  return { kind, name, standing, leaders, ranking: [...leaders, ...names.filter((model) => !leaders.includes(model))] };
}
