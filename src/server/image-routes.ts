import { createRoute, type OpenAPIHono, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { readBallotImage, readImage } from "../blind/read-image.ts";
import type { RaterKey } from "../blind/seat.ts";
import type { ImageRow } from "../store/images.ts";
import { createGuard, type Env, openDataset, type ServerServices } from "./access.ts";
import { bearer, refusal } from "./schemas.ts";

const responses = { 200: { description: "A PNG, JPEG or WebP file with no metadata" }, ...refusal };

export function addImageRoutes(app: OpenAPIHono<Env>, services: ServerServices): void {
  const { db } = services.store;
  const allow = createGuard(services);

  app.openapi(
    createRoute({
      security: bearer,
      middleware: allow("rater"),
      tags: ["Rating"],
      method: "get",
      path: "/api/ballots/{id}/images/{place}",
      summary: "The image of an answer on one of the rater's ballots",
      request: { params: z.object({ id: z.string(), place: z.coerce.number().int().min(1) }) },
      responses,
    }),
    async (context) => {
      const { id, place } = context.req.valid("param");
      return send(context, await readBallotImage(db, context.var.access as RaterKey, id, place));
    },
  );

  app.openapi(
    createRoute({
      security: bearer,
      middleware: allow("owner"),
      tags: ["Results"],
      method: "get",
      path: "/api/workspaces/{workspace}/datasets/{name}/images/{hash}",
      summary: "An image that an item names, for the owner",
      request: { params: z.object({ workspace: z.string(), name: z.string(), hash: z.hex() }) },
      responses,
    }),
    async (context) => {
      const params = context.req.valid("param");
      const dataset = await openDataset(db, context.var.access, params);
      return send(context, await readImage(db, dataset.id, params.hash));
    },
  );
}

function send(context: Context<Env>, { type, bytes }: ImageRow): Response {
  return context.body(bytes as Uint8Array<ArrayBuffer>, 200, { "content-type": type });
}
