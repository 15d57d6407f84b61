import { z } from "@hono/zod-openapi";
import type { Diagnostics } from "../../verdict/diagnostics/diagnostics.ts";

const figure = z.number().nullable();
const share = z.object({ share: z.number(), low: z.number(), high: z.number() });
const lean = share.extend({ items: z.int(), clear: z.boolean() }).nullable();
const agreement = z.object({ comparisons: z.int(), share: z.number(), kappa: figure, alpha: figure }).nullable();

const match = z.object({
  name: z.string(),
  trust: z.enum(["good", "fair", "poor", "unknown"]),
  comparisons: z.int(),
  agreement: share.nullable(),
  chance: figure,
  kappa: figure,
  confusion: z.array(z.array(z.number())),
});

export const diagnosticsSchema = z
  .object({
    raters: z.object({
      agreement,
      position: lean,
      length: lean,
      seconds: figure,
      each: z.array(
        z.object({
          rater: z.int(),
          name: z.string(),
          votes: z.int(),
          leftOut: z.boolean(),
          withRest: figure,
          amongRest: figure,
          seconds: figure,
          position: lean,
          concerns: z.array(z.enum(["contrary", "hasty", "position"])),
        }),
      ),
    }),
    judges: z.array(
      match.extend({
        sides: z.union([z.tuple([z.string(), z.string()]), z.enum(["ranked", "shown"])]),
        people: agreement,
        orderAgreement: figure,
        position: lean,
        length: z.object({ judge: z.number(), people: z.number(), items: z.int(), clear: z.boolean() }).nullable(),
        lead: z.object({ items: z.int(), correlation: figure, judge: z.number(), people: z.number() }).nullable(),
      }),
    ),
    metrics: z.array(match.extend({ tied: figure })),
    tags: z.array(
      z.object({
        tag: z.string(),
        items: z.int(),
        votes: z.int(),
        leader: z.string().nullable(),
        lead: lean,
        raters: figure,
        judges: z.array(figure),
        metrics: z.array(figure),
      }),
    ),
    trail: z.array(share.extend({ votes: z.int() })),
  })
  .openapi("Diagnostics") satisfies z.ZodType<Diagnostics>;
