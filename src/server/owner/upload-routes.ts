import { createRoute, type z } from "@hono/zod-openapi";
import { importTable } from "../../blind/import-table.ts";
import { checkText } from "../../blind/limits.ts";
import { inviteLink } from "../../blind/links.ts";
import { listTokens } from "../../blind/tokens.ts";
import { TastetestError } from "../../errors.ts";
import { DEFAULT_WORKSPACE, findDataset, labelOf, requireDataset } from "../../store/datasets.ts";
import { MOST_UPLOAD_MB } from "../../upload-limit.ts";
import { limitBody, MB } from "../limit-body.ts";
import type { Routing } from "../routing.ts";
import { json, refusal } from "../schemas.ts";
import type { Upload } from "./upload.ts";
import { importedSchema, importForm, previewForm, previewSchema } from "./upload-schemas.ts";
import { readOnThread } from "./upload-thread.ts";

async function uploadOf({ file, reading = {} }: z.infer<typeof previewForm>): Promise<Upload> {
  const files = [file].flat().map(async (one) => ({ name: one.name, bytes: new Uint8Array(await one.arrayBuffer()) }));
  return { files: await Promise.all(files), options: reading };
}

/** Nothing is kept between a preview and an import, which each get the files, so any server can take either. */
export function addUploadRoutes({ app, services, forOwner }: Routing): void {
  const { db } = services.store;
  const limit = limitBody(MOST_UPLOAD_MB * MB);

  const previewing = forOwner(
    `Read a table of up to ${MOST_UPLOAD_MB} MB and tell its columns' roles, storing nothing`,
  );
  app.openapi(
    createRoute({
      ...previewing,
      middleware: [previewing.middleware, limit],
      method: "post",
      path: "/api/previews",
      request: { body: { required: true, content: { "multipart/form-data": { schema: previewForm } } } },
      responses: { 200: json(previewSchema, "What was read"), ...refusal },
    }),
    async (context) => {
      const upload = await uploadOf(context.req.valid("form"));
      return context.json(await readOnThread("preview", upload, context.req.raw.signal), 200);
    },
  );

  const importing = forOwner(`Store a table of up to ${MOST_UPLOAD_MB} MB as a new test, or add it to one`);
  app.openapi(
    createRoute({
      ...importing,
      middleware: [importing.middleware, limit],
      method: "post",
      path: "/api/datasets",
      request: { body: { required: true, content: { "multipart/form-data": { schema: importForm } } } },
      responses: { 200: json(importedSchema, "What was stored"), ...refusal },
    }),
    async (context) => {
      const form = context.req.valid("form");
      const { add, workspace = DEFAULT_WORKSPACE, name, ...settings } = form.dataset;
      const wanted = { workspace: checkText("workspace", workspace), name: checkText("dataset", name) };
      const table = await readOnThread("table", await uploadOf(form), context.req.raw.signal);
      if (add) await requireDataset(db, wanted);
      else if (await findDataset(db, wanted)) {
        throw new TastetestError(
          "conflict",
          `There is a test named "${labelOf(wanted)}" already. Choose another name.`,
        );
      }
      const imported = await importTable(services, table, { ...settings, ...wanted });
      const { dataset, added, changed, incomplete, identical, masked } = imported;
      const { invite } = await listTokens(db, dataset.id);
      const inviteUrl = invite && inviteLink(services.publicUrl(), invite);
      const counts = { items: dataset.itemCount, added, changed, incomplete, identical, masked };
      return context.json({ ...wanted, ...counts, inviteUrl }, 200);
    },
  );
}
