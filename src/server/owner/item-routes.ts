import { createRoute, z } from "@hono/zod-openapi";
import { searchItems } from "../../blind/review/find-matches.ts";
import { searchPattern } from "../../ui/items/select-items.ts";
import { DATASET, params, type Routing } from "../routing.ts";
import { json, refusal } from "../schemas.ts";
import { flagSchema, itemSchema, matchesSchema } from "./item-schemas.ts";

const searchSchema = z.object({
  search: z.string().max(500).optional(),
  tag: z.string().optional(),
  flag: flagSchema.optional(),
});

const pageSchema = z.object({
  positions: z
    .string()
    .regex(/^\d{1,9}(,\d{1,9}){0,99}$/, "Give from 1 to 100 positions, with commas between")
    .describe("Up to 100, from `matches`, with commas between."),
  reveal: z.enum(["true", "false"]).optional().describe("While rating is open, the models are named only with `true`."),
});

export function addItemRoutes({ app, services, forOwner, datasetOf }: Routing): void {
  const { store, results } = services;

  app.openapi(
    createRoute({
      ...forOwner("Find items by their words, tag or flag"),
      method: "get",
      path: `${DATASET}/matches`,
      request: { params, query: searchSchema },
      responses: { 200: json(matchesSchema, "The items found"), ...refusal },
    }),
    async (context) => {
      const dataset = await datasetOf(context);
      const { search = "", tag, flag } = context.req.valid("query");
      const pattern = searchPattern(search);
      const { signal } = context.req.raw;
      const words = pattern ? { pattern, inItems: await searchItems(store.db, dataset, pattern, signal) } : undefined;
      return context.json(await results.findMatches(dataset, { words, tag, flag }), 200);
    },
  );

  app.openapi(
    createRoute({
      ...forOwner("Items with their answers, votes, scores and judgements"),
      method: "get",
      path: `${DATASET}/items`,
      request: { params, query: pageSchema },
      responses: { 200: json(z.array(itemSchema), "In the order asked for"), ...refusal },
    }),
    async (context) => {
      const dataset = await datasetOf(context);
      const { positions, reveal } = context.req.valid("query");
      const blindKey = dataset.closed || reveal === "true" ? undefined : services.ownerToken;
      const page = { positions: positions.split(",").map(Number), blindKey };
      return context.json(await results.reviewItems(dataset, page), 200);
    },
  );
}
