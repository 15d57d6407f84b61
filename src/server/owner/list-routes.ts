import { createRoute, z } from "@hono/zod-openapi";
import { TastetestError } from "../../errors.ts";
import { listDatasets, modelsOf } from "../../store/datasets.ts";
import type { DatasetRow } from "../../store/schema.ts";
import { DATASET, params, type Routing } from "../routing.ts";
import { json, refusal, summarySchema } from "../schemas.ts";

const entrySchema = summarySchema
  .pick({ verdict: true, votes: true, raters: true, progress: true })
  .required()
  .extend({
    workspace: z.string(),
    name: z.string(),
    question: z.string().nullable(),
    models: z.array(z.string()),
    createdAt: z.iso.datetime(),
  })
  .openapi("DatasetEntry");
export type DatasetEntry = z.infer<typeof entrySchema>;

export function addListRoutes({ app, services, forOwner, datasetOf }: Routing): void {
  async function entryOf(dataset: DatasetRow): Promise<DatasetEntry> {
    const { workspace, name, question } = dataset;
    const { verdict, votes, raters, progress } = await services.summaries.read(dataset);
    const createdAt = new Date(dataset.createdAt).toISOString();
    return {
      workspace,
      name,
      question,
      models: modelsOf(dataset),
      createdAt,
      verdict,
      votes,
      raters,
      progress: progress!,
    };
  }

  app.openapi(
    createRoute({
      ...forOwner("Every dataset, with its progress and verdict"),
      method: "get",
      path: "/api/datasets",
      responses: { 200: json(z.array(entrySchema), "By workspace and name"), ...refusal },
    }),
    async (context) => {
      const entries: DatasetEntry[] = [];
      for (const dataset of await listDatasets(services.store.db)) {
        try {
          entries.push(await entryOf(dataset));
        } catch (error) {
          const deletedMeanwhile = error instanceof TastetestError && error.code === "not_found";
          if (!deletedMeanwhile) throw error;
        }
      }
      return context.json(entries, 200);
    },
  );

  app.openapi(
    createRoute({
      ...forOwner("Delete the dataset with its items, votes and links"),
      method: "delete",
      path: DATASET,
      request: { params },
      responses: { 204: { description: "It is gone" }, ...refusal },
    }),
    async (context) => {
      await services.results.delete(await datasetOf(context));
      return context.body(null, 204);
    },
  );
}
