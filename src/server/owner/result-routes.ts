import { Readable, Transform } from "node:stream";
import { createRoute, z } from "@hono/zod-openapi";
import { exportDataset } from "../../blind/export-dataset.ts";
import type { Sheet } from "../../files/sheet.ts";
import { streamRows, type TextFormat } from "../../files/write-rows.ts";
import { datasetReport } from "../../report/dataset-report.ts";
import { DATASET, params, type Routing } from "../routing.ts";
import { json, refusal } from "../schemas.ts";
import { diagnosticsSchema } from "./diagnostics-schema.ts";

const MEDIA_TYPES = {
  csv: "text/csv; charset=utf-8",
  jsonl: "application/jsonl",
  json: "application/json",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

const exportSchema = z.object({
  sheet: z.enum(["votes", "items", "skips"]).default("votes"),
  format: z.enum(["csv", "jsonl", "json", "xlsx"]).default("csv"),
});

const asFile = (type: string): Record<string, string> => ({
  "content-type": type,
  "content-disposition": "attachment",
});

function streamOf(sheet: Sheet, format: TextFormat): ReadableStream {
  // A quick reader would never make the writer wait, and raters would.
  const pipe = new Transform({ transform: (chunk, _, done) => setImmediate(done, null, chunk) });
  streamRows(pipe, sheet, format).then(
    () => pipe.end(),
    (error) => pipe.destroy(error),
  );
  return Readable.toWeb(pipe) as ReadableStream;
}

export function addResultRoutes({ app, services, forOwner, forReaders, datasetOf }: Routing): void {
  const { store, summaries, results } = services;

  app.openapi(
    createRoute({
      ...forReaders("Whether the raters, the judge and the metrics can be trusted"),
      method: "get",
      path: `${DATASET}/diagnostics`,
      request: { params },
      responses: { 200: json(diagnosticsSchema, "The diagnostics"), ...refusal },
    }),
    async (context) => {
      const dataset = await datasetOf(context);
      const { diagnostics } = await results.diagnose(dataset, await summaries.read(dataset));
      return context.json(diagnostics, 200);
    },
  );

  app.openapi(
    createRoute({
      ...forReaders("The results as one HTML file, with no answer and no token in it"),
      method: "get",
      path: `${DATASET}/report`,
      request: { params },
      responses: { 200: { description: "The file" }, ...refusal },
    }),
    async (context) => {
      const dataset = await datasetOf(context);
      const summary = await summaries.read(dataset);
      const chunks = await datasetReport(dataset, summary, await results.diagnose(dataset, summary));
      return context.body([...chunks].join(""), 200, asFile("text/html; charset=utf-8"));
    },
  );

  app.openapi(
    createRoute({
      ...forOwner("The votes, items or skips as a file, with the models named"),
      method: "get",
      path: `${DATASET}/export`,
      request: { params, query: exportSchema },
      responses: { 200: { description: "The file" }, ...refusal },
    }),
    async (context) => {
      const { sheet: name, format } = context.req.valid("query");
      const dataset = await datasetOf(context);
      const body =
        format === "xlsx"
          ? new Uint8Array(await results.exportWorkbook(dataset, name))
          : streamOf((await exportDataset(store.db, dataset))[name], format);
      return context.body(body, 200, asFile(MEDIA_TYPES[format]));
    },
  );
}
