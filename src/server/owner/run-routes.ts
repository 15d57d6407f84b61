import { createRoute } from "@hono/zod-openapi";
import { meaningOf } from "../../evaluate/japanese-meanings.ts";
import { estimateDataset } from "../../evaluate/prepare-dataset.ts";
import { CATALOGUE } from "../../metrics/catalogue.ts";
import { chooseMetrics } from "../../metrics/choose-metrics.ts";
import { METRIC_INPUTS, type MetricInput } from "../../metrics/rubrics/rubric.ts";
import { usesImages } from "../../store/images.ts";
import { readItemsAt } from "../../store/items.ts";
import type { DatasetRow } from "../../store/schema.ts";
import { range } from "../../verdict/ranking.ts";
import { DATASET, params, type Routing } from "../routing.ts";
import { json, jsonBody, refusal } from "../schemas.ts";
import {
  estimateSchema,
  latestRunSchema,
  type MetricOffer,
  offerSchema,
  scoringSchema,
  startSchema,
} from "./run-schemas.ts";
import { cancelRun, readRun, startRun } from "./runs.ts";

/** The items are stored shuffled, so the first are a fair sample. */
const SAMPLED_ITEMS = 200;

export function addRunRoutes({ app, services, forOwner, datasetOf }: Routing): void {
  const { store, judge, now } = services;
  const latest = { 200: json(latestRunSchema, "The latest run"), ...refusal };

  async function offerMetrics(dataset: DatasetRow): Promise<MetricOffer> {
    const inputs = new Set<MetricInput>(JSON.parse(dataset.inputs));
    const hasImages = await usesImages(store.db, dataset.id);
    const sample = await readItemsAt(store.db, dataset.id, range(SAMPLED_ITEMS));
    const suggested = chooseMetrics([...sample.values()]).metrics.map(({ name }) => name);
    const metrics = CATALOGUE.flatMap((metric) => {
      const { name, kind, inputs: needed } = metric;
      const needsItsTool = name === "trajectory_single_tool_use";
      if (hasImages || kind === "custom" || needsItsTool || !needed.every((input) => inputs.has(input))) return [];
      return { name, kind, meaning: meaningOf(metric), suggested: suggested.includes(name) };
    });
    const lacking = METRIC_INPUTS.filter((input) => !inputs.has(input));
    return { judge: judge?.caller.model.spec ?? null, metrics, lacking };
  }

  app.openapi(
    createRoute({
      ...forOwner("The metrics that this dataset can be scored with"),
      method: "get",
      path: `${DATASET}/metrics`,
      request: { params },
      responses: { 200: json(offerSchema, "The metrics and the judge"), ...refusal },
    }),
    async (context) => context.json(await offerMetrics(await datasetOf(context)), 200),
  );

  app.openapi(
    createRoute({
      ...forOwner("What a run would cost, found without a call to the judge"),
      method: "post",
      path: `${DATASET}/run/estimate`,
      request: { params, body: jsonBody(scoringSchema) },
      responses: { 200: json(estimateSchema, "The estimate"), ...refusal },
    }),
    async (context) => {
      const { id } = await datasetOf(context);
      return context.json(await estimateDataset(store, id, { ...context.req.valid("json"), judge }), 200);
    },
  );

  app.openapi(
    createRoute({
      ...forOwner("Start scoring with metrics or the server's judge"),
      method: "post",
      path: `${DATASET}/run`,
      request: { params, body: jsonBody(startSchema) },
      responses: latest,
    }),
    async (context) => {
      const { id } = await datasetOf(context);
      return context.json({ run: await startRun(services, id, context.req.valid("json")) }, 200);
    },
  );

  app.openapi(
    createRoute({
      ...forOwner("The latest run's progress"),
      method: "get",
      path: `${DATASET}/run`,
      request: { params },
      responses: latest,
    }),
    async (context) => context.json({ run: await readRun(store.db, (await datasetOf(context)).id, now()) }, 200),
  );

  app.openapi(
    createRoute({
      ...forOwner("Cancel the run, keeping the replies that were paid for"),
      method: "post",
      path: `${DATASET}/run/cancel`,
      request: { params },
      responses: latest,
    }),
    async (context) => {
      const { id } = await datasetOf(context);
      await cancelRun(services, id);
      return context.json({ run: await readRun(store.db, id, now()) }, 200);
    },
  );
}
