import { type OpenAPIHono, z } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import type { DatasetRow } from "../../store/schema.ts";
import { createGuard, type Env, openDataset, type ServerServices } from "../access.ts";
import { bearer } from "../schemas.ts";

export const DATASET = "/api/workspaces/{workspace}/datasets/{name}";

export const params = z.object({ workspace: z.string(), name: z.string() });

interface Operation {
  summary: string;
  tags: string[];
  security: typeof bearer;
  middleware: MiddlewareHandler<Env>;
}

/** What the routes of the owner's app are made with. */
export interface Routing {
  app: OpenAPIHono<Env>;
  services: ServerServices;
  /** A route's guard and its line in the OpenAPI document, made together so that they name the same roles. */
  forOwner(summary: string): Operation;
  forReaders(summary: string): Operation;
  /** The dataset that the path names. */
  datasetOf(context: Context<Env>): Promise<DatasetRow>;
}

export function createRouting(app: OpenAPIHono<Env>, services: ServerServices): Routing {
  const allow = createGuard(services);
  return {
    app,
    services,
    forOwner: (summary) => ({
      summary: `${summary}, for the owner`,
      tags: ["Running a test"],
      security: bearer,
      middleware: allow("owner"),
    }),
    forReaders: (summary) => ({
      summary: `${summary}, for the owner or a viewer`,
      tags: ["Results"],
      security: bearer,
      middleware: allow("owner", "viewer"),
    }),
    datasetOf: (context) => openDataset(services.store.db, context.var.access, params.parse(context.req.param())),
  };
}
