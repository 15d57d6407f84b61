import { workerData } from "node:worker_threads";
import { createScorer } from "../metrics/create-scorer.ts";
import type { ScorableItem } from "../metrics/skip-reason.ts";
import { serveJobs } from "../threads/serve-jobs.ts";
import type { PackedBatch, ThreadSetup } from "./score-thread.ts";

const { settings, models }: ThreadSetup = workerData;
const scorer = await createScorer(settings);
// A model's name is users' text, and could be `__proto__`; its number cannot.
const keys = models.map((_, model) => `#${model}`);

function unpack(texts: PackedBatch[number]): ScorableItem {
  const answers: ScorableItem["answers"] = {};
  for (let model = 0; model < keys.length; model++) answers[keys[model]!] = texts[model] ?? null;
  return { answers, references: texts.slice(keys.length) as string[] };
}

serveJobs({ score: (batch: PackedBatch) => scorer.score(batch.map(unpack), keys) });
