import { z } from "@hono/zod-openapi";

export const offerSchema = z
  .object({
    judge: z.string().nullable().describe("The one that the server was started with."),
    metrics: z.array(
      z.object({
        name: z.string(),
        kind: z.enum(["computed", "pointwise", "pairwise"]),
        meaning: z.object({ en: z.string(), ja: z.string() }),
        suggested: z.boolean(),
      }),
    ),
    lacking: z.array(z.enum(["prompt", "reference", "context"])).describe("Metrics that need these are not listed."),
  })
  .openapi("MetricOffer");
export type MetricOffer = z.infer<typeof offerSchema>;

export const scoringSchema = z.strictObject({
  metrics: z.array(z.string()).min(1).max(100),
  criterion: z.string().max(20_000).optional().describe("For `pairwise_preference`. By default the test's question."),
  untilVerdict: z.boolean().optional(),
});
export type ScoringRequest = z.infer<typeof scoringSchema>;

export const startSchema = scoringSchema.extend({
  agreedCalls: z.int().min(0).optional().describe("The estimate's `mostCalls`. A run that could take more is refused."),
  maxCost: z.number().positive().optional().describe("In US dollars. The run stops once it has cost this much."),
});
export type RunRequest = z.infer<typeof startSchema>;

export const estimateSchema = z
  .object({
    judgements: z.int(),
    stored: z.int().describe("Judgements whose replies are stored already, and cost nothing."),
    calls: z.number(),
    mostCalls: z.int(),
    inputTokens: z.number(),
    outputTokens: z.number(),
    cost: z.number().nullable().describe("In US dollars. Null where the judge's price is unknown."),
  })
  .openapi("Estimate");
export type RunEstimate = z.infer<typeof estimateSchema>;

export const runSchema = z
  .object({
    status: z.enum(["running", "done", "cancelled", "capped", "interrupted", "failed"]),
    metrics: z.array(z.string()),
    done: z.number(),
    total: z.number(),
    calls: z.int().describe("The judge's replies that this run paid for."),
    cost: z.number().nullable(),
    reason: z.string().optional().describe("Why it failed."),
  })
  .openapi("Run");
export type Run = z.infer<typeof runSchema>;

export const latestRunSchema = z.object({ run: z.union([runSchema, z.null()]) });
export type LatestRun = z.infer<typeof latestRunSchema>;
