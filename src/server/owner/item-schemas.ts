import { z } from "@hono/zod-openapi";
import { FLAGS, type Matches, type ReviewedItem } from "../../blind/review/reviewed-item.ts";
import { historySchema } from "../schemas.ts";

export const flagSchema = z.enum(FLAGS);

export const matchesSchema = z
  .object({
    positions: z.array(z.int()).describe("Of the items found, in the order of their files."),
    items: z.int(),
    flags: z
      .record(flagSchema, z.int())
      .describe("How many have each flag, of those that match the search and the tag."),
    tags: z.array(z.string()),
  })
  .openapi("Matches") satisfies z.ZodType<Matches>;

const scoreSchema = z.object({
  metric: z.string(),
  status: z.enum(["scored", "skipped", "failed"]),
  score: z.number().optional(),
  reason: z.string().optional(),
  confidence: z.number().optional(),
});

export const itemSchema = z
  .object({
    position: z.int(),
    id: z.string(),
    tag: z.string().optional(),
    prompt: z.string(),
    context: z.string().optional(),
    history: historySchema,
    references: z.array(z.string()),
    flags: z.array(flagSchema),
    answers: z.array(
      z.object({
        model: z.string().nullable().describe("Null until the names are revealed."),
        text: z.string(),
        image: z.string().optional(),
        context: z.string().optional(),
        history: historySchema,
        scores: z.array(scoreSchema),
      }),
    ),
    votes: z.array(
      z.object({
        rater: z.string(),
        leftOut: z.boolean(),
        places: z
          .array(z.object({ answer: z.int(), rank: z.int(), unacceptable: z.boolean() }))
          .describe("Best first, by index into `answers`. Empty for a skip."),
        note: z.string().nullable(),
      }),
    ),
    judgements: z.array(
      z.object({
        metric: z.string(),
        answers: z.array(z.int()).describe("What the explanation calls A and B."),
        status: z.enum(["scored", "failed"]),
        winner: z.int().nullable(),
        confidence: z.number().optional(),
        orderDependent: z.literal(true).optional(),
        explanation: z.string().nullable().describe("Null until the names are revealed."),
      }),
    ),
  })
  .openapi("Item") satisfies z.ZodType<ReviewedItem>;
