import type { FailedJudgement, PointwiseJudgement } from "../metrics/judgement.ts";
import type { Rubric } from "../metrics/rubrics/rubric.ts";
import type { CallFailure } from "../providers/caller.ts";
import { type Grade, scoreForm } from "./reply-form.ts";
import { type Drawing, failedJudgement, type Messages, type Trial, textsOf, wasNotDrawn } from "./trial.ts";

const DECISIVE_LEAD = 3;

/** Draws samples until one score leads by three or cannot be caught, and gives the most frequent. */
export function* pointwiseConsensus(
  messages: Messages,
  { samples, inFull }: Drawing,
  rubric?: Rubric,
): Trial<PointwiseJudgement | FailedJudgement> {
  const { schema, findFault, read } = scoreForm(rubric);
  const grades: Grade<number>[] = [];
  const replies: string[] = [];
  for (let drawn = 0; ; ) {
    const wanted = inFull ? samples - drawn : fewestToSettle(grades, samples - drawn);
    if (wanted <= 0) break;
    const results = yield Array.from({ length: wanted }, () => ({ messages, sample: drawn++, schema, findFault }));
    replies.push(...results.flatMap(textsOf));
    for (const result of results) if (result.status === "replied") grades.push(read(result.text));
    const failure = results.find(wasNotDrawn) ?? (grades.length === 0 && (results[0] as CallFailure));
    if (failure) return failedJudgement(failure, [replies]);
  }

  const score = mostFrequent(grades, rubric?.direction ?? "higher");
  const agreeing = grades.filter(({ value }) => value === score);
  return {
    status: "scored",
    score,
    explanation: agreeing.find(({ explanation }) => explanation)?.explanation ?? "",
    confidence: agreeing.length / grades.length,
    samples: grades.length,
    replies: [replies],
  };
}

/** How many more samples it takes if they all go to the leader. So none is drawn that might prove needless. */
function fewestToSettle(grades: readonly Grade<number>[], left: number): number {
  const [first = 0, second = 0] = [...countScores(grades).values()].sort((a, b) => b - a);
  const lead = first - second;
  return Math.min(left, DECISIVE_LEAD - lead, Math.floor((left - lead) / 2) + 1);
}

/** Equal counts go to the score nearer the median, then to the worse. */
function mostFrequent(grades: readonly Grade<number>[], direction: Rubric["direction"]): number {
  const counts = countScores(grades);
  const sorted = grades.map(({ value }) => value).sort((a, b) => a - b);
  const median = (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
  const offMedian = (score: number): number => Number(Math.abs(score - median).toFixed(9));
  const merit = (score: number): number => ({ higher: score, lower: -score, zero: -Math.abs(score) })[direction];
  return sorted.sort(
    (a, b) => counts.get(b)! - counts.get(a)! || offMedian(a) - offMedian(b) || merit(a) - merit(b),
  )[0]!;
}

function countScores(grades: readonly Grade<number>[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { value } of grades) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
