import { createRoute, z } from "@hono/zod-openapi";
import { TastetestError } from "../errors.ts";
import type { Evaluation } from "../evaluate/evaluation.ts";
import { readEvaluation } from "../store/scores.ts";
import { DATASET, params, type Routing } from "./routing.ts";
import { json, refusal, summarySchema } from "./schemas.ts";

const figure = z.number().nullable();
const estimate = z.object({
  mean: figure,
  low: figure,
  high: figure,
  corpus: figure.optional(),
  corpusLow: figure.optional(),
  corpusHigh: figure.optional(),
});
const differences = z.record(
  z.string(),
  estimate.extend({ items: z.int(), observations: z.int(), clear: z.boolean() }),
);
const figures = z.object({
  leader: z.string().nullable(),
  clear: z.boolean().nullable(),
  sentence: z.string(),
  ranking: z.array(z.string()),
  models: z.record(
    z.string(),
    estimate.extend({ absolute: estimate.optional(), scored: z.int(), skipped: z.int(), failed: z.int() }),
  ),
  differences,
  againstBaseline: differences.optional(),
});

const comparison = summarySchema.extend({
  signature: z.string(),
  meaning: z.string(),
  skipped: z.int(),
  failed: z.int(),
  winRates: z
    .record(
      z.string(),
      z.object({ judged: z.int(), candidateWinRate: figure, baselineWinRate: figure, tieRate: figure }),
    )
    .optional(),
  tags: z.array(
    z.object({
      tag: z.string(),
      judged: z.int(),
      leader: z.string().nullable(),
      clear: z.boolean(),
      points: z.record(z.string(), z.number()),
    }),
  ),
});

const evaluationSchema = z
  .object({
    items: z.int(),
    models: z.array(z.string()),
    baseline: z.string().nullable(),
    conclusion: z.string(),
    notes: z.array(z.string()),
    warnings: z.array(z.string()),
    metrics: z.record(
      z.string(),
      figures.extend({
        signature: z.string(),
        judge: z.string().optional(),
        meaning: z.string(),
        scale: z.object({ min: figure, max: figure, binary: z.boolean() }),
        direction: z.enum(["higher", "lower", "zero", "none"]),
      }),
    ),
    tags: z.array(
      z.object({ tag: z.string(), items: z.int(), conclusion: z.string(), metrics: z.record(z.string(), figures) }),
    ),
    gates: z.array(
      z.object({
        require: z.string(),
        passed: z.boolean(),
        outcome: z.enum(["passed", "unmet", "too_few_items", "incomplete"]),
        reason: z.string(),
      }),
    ),
    comparisons: z.record(z.string(), comparison),
    japanese: z.record(z.string(), z.string()).optional(),
  })
  .openapi("Evaluation") satisfies z.ZodType<Evaluation>;

export function addEvaluationRoutes({ app, services, forReaders, datasetOf }: Routing): void {
  const { db } = services.store;
  app.openapi(
    createRoute({
      ...forReaders("The figures that `eval --dataset` has kept"),
      method: "get",
      path: `${DATASET}/evaluation`,
      request: { params },
      responses: { 200: json(evaluationSchema, "The evaluation"), ...refusal },
    }),
    async (context) => {
      const evaluation = await readEvaluation(db, (await datasetOf(context)).id);
      if (evaluation === undefined) {
        throw new TastetestError("not_found", "These items have not been scored. Run `tastetest eval --dataset NAME`.");
      }
      return context.json(JSON.parse(evaluation) as Evaluation, 200);
    },
  );
}
