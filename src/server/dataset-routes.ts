import { createRoute, type OpenAPIHono, z } from "@hono/zod-openapi";
import { inviteLink } from "../blind/links.ts";
import { changeSettings } from "../blind/settings.ts";
import { listTokens } from "../blind/tokens.ts";
import type { DatasetRow } from "../store/schema.ts";
import { hasEvaluation } from "../store/scores.ts";
import { type Access, createGuard, type Env, openDataset, type ServerServices } from "./access.ts";
import type { DatasetDetails } from "./contract.ts";
import { bearer, detailsSchema, json, jsonBody, refusal, settingsSchema, summarySchema } from "./schemas.ts";

const PATH = "/api/workspaces/{workspace}/datasets/{name}";

export function addDatasetRoutes(app: OpenAPIHono<Env>, services: ServerServices): void {
  const { db } = services.store;
  const allow = createGuard(services);
  const params = z.object({ workspace: z.string(), name: z.string() });
  const forReaders = { security: bearer, middleware: allow("owner", "viewer"), tags: ["Results"], request: { params } };

  async function describe(access: Access, dataset: DatasetRow): Promise<DatasetDetails> {
    const { workspace, name, question, guidelines } = dataset;
    const details = {
      workspace,
      name,
      question,
      guidelines,
      items: dataset.itemCount,
      closed: dataset.closed === 1,
      raters: dataset.expectedRaters,
      votesPerItem: dataset.askedVotesPerItem,
      points: JSON.parse(dataset.points ?? "null"),
      scored: await hasEvaluation(db, dataset.id),
    };
    if (access.role !== "owner") return { ...details, role: "viewer" };
    const { invite } = await listTokens(db, dataset.id);
    const inviteUrl = invite ? inviteLink(services.publicUrl(), invite) : undefined;
    return { ...details, role: "owner", inviteUrl, slackChannel: dataset.slackChannel };
  }

  app.openapi(
    createRoute({
      ...forReaders,
      method: "get",
      path: PATH,
      summary: "The dataset's question, for the owner or a viewer",
      responses: { 200: json(detailsSchema, "The dataset"), ...refusal },
    }),
    async (context) => {
      const { access } = context.var;
      return context.json(await describe(access, await openDataset(db, access, context.req.valid("param"))), 200);
    },
  );

  app.openapi(
    createRoute({
      ...forReaders,
      method: "get",
      path: `${PATH}/summary`,
      summary: "The verdict and its figures, for the owner or a viewer",
      responses: { 200: json(summarySchema, "The summary"), ...refusal },
    }),
    async (context) => {
      const dataset = await openDataset(db, context.var.access, context.req.valid("param"));
      return context.json(await services.summaries.read(dataset), 200);
    },
  );

  app.openapi(
    createRoute({
      ...forReaders,
      middleware: allow("owner"),
      method: "patch",
      path: PATH,
      summary: "Change the settings, close or reopen, for the owner",
      request: { params, body: jsonBody(settingsSchema) },
      responses: { 200: json(detailsSchema, "The dataset"), ...refusal },
    }),
    async (context) => {
      const { access } = context.var;
      const { id } = await openDataset(db, access, context.req.valid("param"));
      return context.json(await describe(access, await changeSettings(services, id, context.req.valid("json"))), 200);
    },
  );
}
