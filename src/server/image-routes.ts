import { createRoute, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { readBallotImage, readImage } from "../blind/read-image.ts";
import type { RaterKey } from "../blind/seat.ts";
import type { ImageRow } from "../store/images.ts";
import type { Env } from "./access.ts";
import { DATASET, params, type Routing } from "./routing.ts";
import { bearer, refusal } from "./schemas.ts";

const responses = { 200: { description: "A PNG, JPEG or WebP file with no metadata" }, ...refusal };

export function addImageRoutes({ app, services, allow, forOwner, datasetOf }: Routing): void {
  const { db } = services.store;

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
      ...forOwner("An image that an item names"),
      method: "get",
      path: `${DATASET}/images/{hash}`,
      request: { params: params.extend({ hash: z.hex() }) },
      responses,
    }),
    async (context) => {
      const { id } = await datasetOf(context);
      return send(context, await readImage(db, id, context.req.valid("param").hash));
    },
  );
}

function send(context: Context<Env>, { type, bytes }: ImageRow): Response {
  return context.body(bytes as Uint8Array<ArrayBuffer>, 200, { "content-type": type });
}
