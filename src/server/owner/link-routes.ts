import { createRoute, z } from "@hono/zod-openapi";
import { setLeftOut } from "../../blind/leave-out.ts";
import { inviteLink, raterLink, resultsLink } from "../../blind/links.ts";
import { addRater, addViewer, listTokens, revokeToken, rotateToken } from "../../blind/tokens.ts";
import { readRaters } from "../../store/raters.ts";
import type { DatasetRow } from "../../store/schema.ts";
import { DATASET, params, type Routing } from "../routing.ts";
import { json, jsonBody, refusal } from "../schemas.ts";

const link = z.string().nullable().describe("Null once revoked.");

const linksSchema = z
  .object({
    invite: link,
    viewers: z.array(z.string()),
    raters: z.array(
      z.object({ number: z.int(), name: z.string(), votes: z.int(), skips: z.int(), leftOut: z.boolean(), link }),
    ),
  })
  .openapi("Links");
export type Links = z.infer<typeof linksSchema>;

const changeSchema = z
  .discriminatedUnion("action", [
    z.strictObject({ action: z.literal("replaceInvite") }),
    z.strictObject({ action: z.literal("addViewer") }),
    z.strictObject({ action: z.literal("addRater"), name: z.string() }),
    z.strictObject({ action: z.literal("replaceRater"), name: z.string() }),
    z.strictObject({ action: z.literal("revoke"), link: z.string() }),
  ])
  .openapi("LinkChange");
export type LinkChange = z.infer<typeof changeSchema>;

export function addLinkRoutes({ app, services, forOwner, datasetOf }: Routing): void {
  const { db } = services.store;
  const responses = { 200: json(linksSchema, "The raters and links as they now are"), ...refusal };

  async function readLinks(dataset: DatasetRow): Promise<Links> {
    const base = services.publicUrl();
    // Raters are only ever added, so each of these has a place among the tokens read after them.
    const raters = await readRaters(db, dataset.id);
    const tokens = await listTokens(db, dataset.id);
    return {
      invite: tokens.invite && inviteLink(base, tokens.invite),
      viewers: tokens.viewers.map((token) => resultsLink(base, dataset, token)),
      raters: raters.map(({ number, name, voted, skipped, leftOut }) => {
        const token = tokens.raters[number]?.token ?? null;
        return {
          number,
          name,
          votes: voted,
          skips: skipped,
          leftOut: leftOut === 1,
          link: token && raterLink(base, token),
        };
      }),
    };
  }

  function changeLinks({ id }: DatasetRow, change: LinkChange): Promise<unknown> {
    switch (change.action) {
      case "replaceInvite":
        return rotateToken(services, id);
      case "addViewer":
        return addViewer(services, id);
      case "addRater":
        return addRater(services, id, change.name);
      case "replaceRater":
        return rotateToken(services, id, change.name);
      case "revoke":
        return revokeToken(services, id, change.link);
    }
  }

  app.openapi(
    createRoute({
      ...forOwner("The raters and links"),
      method: "get",
      path: `${DATASET}/links`,
      request: { params },
      responses,
    }),
    async (context) => context.json(await readLinks(await datasetOf(context)), 200),
  );

  app.openapi(
    createRoute({
      ...forOwner("Add, replace or revoke a link"),
      method: "post",
      path: `${DATASET}/links`,
      request: { params, body: jsonBody(changeSchema) },
      responses,
    }),
    async (context) => {
      const dataset = await datasetOf(context);
      await changeLinks(dataset, context.req.valid("json"));
      return context.json(await readLinks(dataset), 200);
    },
  );

  app.openapi(
    createRoute({
      ...forOwner("Leave a rater's votes out of the summary, or count them again"),
      method: "patch",
      path: `${DATASET}/raters`,
      request: { params, body: jsonBody(z.strictObject({ number: z.int32().min(0), leftOut: z.boolean() })) },
      responses,
    }),
    async (context) => {
      const dataset = await datasetOf(context);
      const { number, leftOut } = context.req.valid("json");
      await setLeftOut(services, dataset.id, number, leftOut);
      return context.json(await readLinks(dataset), 200);
    },
  );
}
