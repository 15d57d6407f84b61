import { z } from "@hono/zod-openapi";
import { LONGEST } from "../blind/limits.ts";
import type { Notice, Summary } from "../verdict/summary.ts";
import type { Ballot, BallotVote, Briefing, DatasetDetails, RaterProgress, Receipt } from "./contract.ts";

// `satisfies` holds each schema to the type that the code works with, so the OpenAPI document cannot drift from it.

export const voteSchema = z
  .strictObject({
    ranks: z.record(z.string(), z.int().min(1)).describe("By answer id. 1 is best, and equal ranks tie."),
    unacceptable: z.array(z.string()).optional().describe("Answer ids. These need no rank, and share the last place."),
    note: z.string().max(LONGEST.note).optional(),
  })
  .openapi("Vote") satisfies z.ZodType<BallotVote>;

const progressSchema = z
  .object({ voted: z.int(), skipped: z.int(), share: z.int(), items: z.int(), enough: z.boolean() })
  .openapi("RaterProgress") satisfies z.ZodType<RaterProgress>;

export const historySchema = z
  .union([z.array(z.object({ role: z.string(), text: z.string() })), z.string()])
  .optional();

export const ballotSchema = z
  .object({
    id: z.string(),
    prompt: z.string(),
    context: z.string().optional(),
    history: historySchema,
    answers: z.array(
      z.object({
        id: z.string(),
        text: z.string(),
        image: z.string().optional(),
        context: z.string().optional(),
        history: historySchema,
      }),
    ),
    previous: z.string().nullable(),
    vote: voteSchema.optional(),
    skipped: z.literal(true).optional(),
    note: z.string().optional().describe("The note left with a skip."),
    progress: progressSchema,
  })
  .openapi("Ballot") satisfies z.ZodType<Ballot>;

export const receiptSchema = z
  .object({ next: z.union([ballotSchema, z.null()]).optional() })
  .openapi("Receipt") satisfies z.ZodType<Receipt>;

export const briefingSchema = z
  .object({
    question: z.string().nullable(),
    guidelines: z.string().nullable(),
    closed: z.boolean(),
    rater: z.object({ name: z.string(), lastBallot: z.string().nullable() }).nullable(),
    progress: progressSchema,
  })
  .openapi("Briefing") satisfies z.ZodType<Briefing>;

export const detailsSchema = z
  .object({
    workspace: z.string(),
    name: z.string(),
    question: z.string().nullable(),
    guidelines: z.string().nullable(),
    items: z.int(),
    closed: z.boolean(),
    raters: z.int().describe("How many are expected."),
    votesPerItem: z.int().nullable(),
    points: z.array(z.number()).nullable(),
    slackChannel: z.string().nullable().optional(),
    scored: z.boolean().describe("Whether it has an evaluation."),
    role: z.enum(["owner", "viewer"]),
    inviteUrl: z.string().optional(),
  })
  .openapi("Dataset") satisfies z.ZodType<DatasetDetails>;

export const settingsSchema = z
  .strictObject({
    question: z.string(),
    guidelines: z.string(),
    raters: z.int(),
    votesPerItem: z.int().nullable().describe("Null for automatic."),
    points: z.array(z.number()).nullable().describe("Null for automatic."),
    slackChannel: z.string(),
    closed: z.boolean(),
  })
  .partial()
  .openapi("Settings");

export const summarySchema = z
  .object({
    verdict: z.object({
      status: z.enum(["winner", "level", "undecided", "inconclusive"]),
      leader: z.string().nullable(),
      rival: z.string().nullable(),
      among: z.array(z.string()).optional(),
      deadHeat: z.array(z.string()).optional(),
      needsOtherRaters: z.literal(true).optional(),
      decidedAt: z.int().optional(),
      votesNeeded: z.int().nullable(),
      itemsToAdd: z.int().optional(),
      sentence: z.string(),
    }),
    votes: z.int(),
    raters: z.int(),
    agreement: z.number().nullable(),
    warnings: z.array(z.string()),
    notices: z.array(z.looseObject({ kind: z.string() }) as unknown as z.ZodType<Notice>),
    models: z.array(
      z.object({
        name: z.string(),
        votes: z.int(),
        points: z.number(),
        borda: z.number().nullable(),
        firsts: z.int(),
        acceptable: z.number(),
        strength: z.number(),
        rating: z.number(),
        ratingLow: z.number().nullable(),
        ratingHigh: z.number().nullable(),
      }),
    ),
    pairs: z.array(
      z.object({
        a: z.string(),
        b: z.string(),
        items: z.int(),
        winRate: z.number(),
        low: z.number(),
        high: z.number(),
        wins: z.int(),
        losses: z.int(),
        ties: z.int(),
        bothBad: z.int(),
      }),
    ),
    panel: z.array(z.object({ name: z.string(), votes: z.int() })),
    judge: z
      .object({
        name: z.string(),
        orderAgreement: z.number().nullable(),
        baseline: z.string().optional(),
        againstBaseline: z
          .array(z.object({ model: z.string(), outcome: z.enum(["better", "worse", "level", "open"]) }))
          .optional(),
      })
      .optional(),
    progress: z
      .object({
        items: z.int(),
        expectedRaters: z.int(),
        votesPerItem: z.int(),
        votesPlanned: z.int(),
        votesLeft: z.int(),
        closed: z.boolean(),
        suggestedRaters: z.int().nullable(),
      })
      .optional(),
  })
  .openapi("Summary") satisfies z.ZodType<Summary>;

const errorSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) }).openapi("Error");

interface Json<Schema> {
  description: string;
  content: { "application/json": { schema: Schema } };
}

export function json<Schema extends z.ZodType>(schema: Schema, description: string): Json<Schema> {
  return { description, content: { "application/json": { schema } } };
}

export function jsonBody<Schema extends z.ZodType>(schema: Schema): Json<Schema> & { required: true } {
  return { ...json(schema, "JSON"), required: true };
}

export const refusal = { default: json(errorSchema, "The request was refused; the message says why") };

export const bearer = [{ token: [] }];
