import { createRoute, z } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { castVote, nextBallot, readBallot, readBriefing, skipBallot } from "../blind/rating.ts";
import type { RaterKey } from "../blind/seat.ts";
import { addRater, findToken } from "../blind/tokens.ts";
import { TastetestError } from "../errors.ts";
import { addressOf, type Env } from "./access.ts";
import type { Routing } from "./routing.ts";
import { ballotSchema, bearer, briefingSchema, json, jsonBody, receiptSchema, refusal, voteSchema } from "./schemas.ts";

/** For one dataset from one address: three times over what an office of 200 needs. */
const JOINS = { points: 600, duration: 10 * 60 };

/** Many clients call every request JSON, even one with no body, which the validator would refuse as malformed. */
const allowNoBody: MiddlewareHandler<Env> = async ({ req }, next) => {
  if ((await req.text()) === "") req.raw.headers.delete("content-type");
  await next();
};

export function addRaterRoutes({ app, services, allow }: Routing): void {
  const joins = new RateLimiterMemory(JOINS);
  const forRater = { security: bearer, middleware: allow("rater"), tags: ["Rating"] };
  const params = z.object({ id: z.string() });
  const query = z.object({ next: z.enum(["true", "false"]).optional().describe("Also give the next ballot") });
  const raterOf = (context: Context<Env>): RaterKey => context.var.access as RaterKey;

  app.openapi(
    createRoute({
      ...forRater,
      middleware: allow("invite", "rater"),
      method: "get",
      path: "/api/briefing",
      summary: "The question and guidelines, for a rater or the holder of the invite",
      responses: { 200: json(briefingSchema, "The briefing"), ...refusal },
    }),
    async (context) => {
      const { datasetId, rater } = context.var.access;
      return context.json(await readBriefing(services, datasetId!, rater), 200);
    },
  );

  app.openapi(
    createRoute({
      method: "post",
      path: "/api/raters",
      tags: ["Rating"],
      summary: "Join as a new rater",
      request: { body: jsonBody(z.object({ invite: z.string().default(""), name: z.string() })) },
      responses: { 200: json(z.object({ token: z.string() }), "The rater's own token"), ...refusal },
    }),
    async (context) => {
      const { invite, name } = context.req.valid("json");
      const access = await findToken(services.store.db, invite);
      if (access?.role !== "invite") {
        await services.guesses.count(addressOf(context), invite);
        throw new TastetestError("unauthorized", "This invite is unknown, or has been revoked.");
      }
      await joins.consume(`${access.datasetId} ${addressOf(context)}`).catch(() => {
        throw new TastetestError(
          "too_many",
          "Too many raters have joined from this address. Try again in ten minutes.",
        );
      });
      return context.json({ token: await addRater(services, access.datasetId, name) }, 200);
    },
  );

  app.openapi(
    createRoute({
      ...forRater,
      method: "post",
      path: "/api/ballots",
      summary: "The rater's open ballot, or their next",
      responses: {
        200: json(ballotSchema, "The ballot"),
        204: { description: "They have seen every item" },
        ...refusal,
      },
    }),
    async (context) => {
      const ballot = await nextBallot(services, raterOf(context));
      return ballot ? context.json(ballot, 200) : context.body(null, 204);
    },
  );

  app.openapi(
    createRoute({
      ...forRater,
      method: "get",
      path: "/api/ballots/{id}",
      summary: "One of the rater's ballots, with their vote",
      request: { params },
      responses: { 200: json(ballotSchema, "The ballot"), ...refusal },
    }),
    async (context) => context.json(await readBallot(services, raterOf(context), context.req.valid("param").id), 200),
  );

  app.openapi(
    createRoute({
      ...forRater,
      method: "put",
      path: "/api/ballots/{id}/vote",
      summary: "Vote, or replace the vote",
      request: { params, query, body: jsonBody(voteSchema) },
      responses: { 200: json(receiptSchema, "The vote is on disk"), ...refusal },
    }),
    async (context) => {
      const { req } = context;
      const options = { next: req.valid("query").next === "true" };
      const receipt = await castVote(services, raterOf(context), req.valid("param").id, req.valid("json"), options);
      return context.json(receipt, 200);
    },
  );

  app.openapi(
    createRoute({
      ...forRater,
      method: "post",
      path: "/api/ballots/{id}/skip",
      summary: "Leave the item to other raters",
      middleware: [allow("rater"), allowNoBody],
      request: { params, query, body: json(z.object({ note: voteSchema.shape.note }), "Why, if the rater likes") },
      responses: { 200: json(receiptSchema, "The skip is on disk"), ...refusal },
    }),
    async (context) => {
      const options = { next: context.req.valid("query").next === "true", note: context.req.valid("json").note };
      return context.json(await skipBallot(services, raterOf(context), context.req.valid("param").id, options), 200);
    },
  );
}
