import { createRoute } from "@hono/zod-openapi";
import { inviteLink } from "../blind/links.ts";
import { changeSettings } from "../blind/settings.ts";
import { listTokens } from "../blind/tokens.ts";
import type { DatasetRow } from "../store/schema.ts";
import { hasEvaluation } from "../store/scores.ts";
import type { Access } from "./access.ts";
import type { DatasetDetails } from "./contract.ts";
import { DATASET, params, type Routing } from "./routing.ts";
import { detailsSchema, json, jsonBody, refusal, settingsSchema, summarySchema } from "./schemas.ts";

export function addDatasetRoutes({ app, services, forOwner, forReaders, datasetOf }: Routing): void {
  const { db } = services.store;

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

  const responses = { 200: json(detailsSchema, "The dataset"), ...refusal };

  app.openapi(
    createRoute({
      ...forReaders("The dataset's question"),
      method: "get",
      path: DATASET,
      request: { params },
      responses,
    }),
    async (context) => context.json(await describe(context.var.access, await datasetOf(context)), 200),
  );

  app.openapi(
    createRoute({
      ...forReaders("The verdict and its figures"),
      method: "get",
      path: `${DATASET}/summary`,
      request: { params },
      responses: { 200: json(summarySchema, "The summary"), ...refusal },
    }),
    async (context) => context.json(await services.summaries.read(await datasetOf(context)), 200),
  );

  app.openapi(
    createRoute({
      ...forOwner("Change the settings, close or reopen"),
      method: "patch",
      path: DATASET,
      request: { params, body: jsonBody(settingsSchema) },
      responses,
    }),
    async (context) => {
      const changed = await changeSettings(services, (await datasetOf(context)).id, context.req.valid("json"));
      return context.json(await describe(context.var.access, changed), 200);
    },
  );
}
