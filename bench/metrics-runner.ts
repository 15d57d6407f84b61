// Our side of the metrics benchmark. Like a peer, it runs in a process of its own and talks JSON.
import { json } from "node:stream/consumers";
import { chooseSettings } from "../src/metrics/choose-settings.ts";
import { createScorer } from "../src/metrics/create-scorer.ts";
import { resolveMetrics } from "../src/metrics/resolve-metrics.ts";
import { type MetricScores, STATUS, sumStatistics } from "../src/metrics/score-column.ts";

export interface Job {
  references: string[];
  columns: string[][];
  /** Each list of metrics is timed by itself. */
  runs: string[][];
  /** Whole passes are made for at least this much CPU time, and the fastest counts. */
  seconds: number;
}

export interface JobResult {
  /** `scores` is by metric, model and item; `corpus` by metric and model. */
  runs: { seconds: number; scores: number[]; corpus: number[] }[];
  megabytes: number;
}

const job = (await json(process.stdin)) as Job;
const models = job.columns.map((_, index) => `model ${index + 1}`);
const items = job.references.map((reference, row) => ({
  references: [reference],
  answers: Object.fromEntries(models.map((model, index) => [model, job.columns[index]![row]!])),
}));

const runs: JobResult["runs"] = [];
for (const names of job.runs) {
  const metrics = resolveMetrics(names);
  const scorer = await createScorer(chooseSettings(items, metrics, { tool: "search" }));
  const passes: number[] = [];
  let scores: MetricScores[];
  do {
    const start = process.cpuUsage();
    // Choosing the tokenizer is part of our job, though the peers are told theirs.
    chooseSettings(items, metrics);
    scores = scorer.score(items, models);
    const { user, system } = process.cpuUsage(start);
    passes.push((user + system) / 1e6);
  } while (passes.reduce((sum, pass) => sum + pass) < job.seconds);
  const columns = scores.flatMap(({ metric, columns }) => columns.map((column) => ({ metric, column })));
  if (columns.some(({ column }) => column.statuses.includes(STATUS.failed))) throw new Error(`${names} failed.`);
  runs.push({
    seconds: Math.min(...passes),
    scores: columns.flatMap(({ column }) => [...column.values]),
    corpus: columns.flatMap(({ metric, column }) => scorer.corpus(metric)?.score(sumStatistics(column)) ?? []),
  });
}
console.log(JSON.stringify({ runs, megabytes: process.resourceUsage().maxRSS / 1024 } satisfies JobResult));
