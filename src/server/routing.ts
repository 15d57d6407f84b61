import { type OpenAPIHono, z } from "@hono/zod-openapi";
import type { Context, MiddlewareHandler } from "hono";
import { TastetestError } from "../errors.ts";
import { findDataset, requireDataset } from "../store/datasets.ts";
import type { DatasetRow } from "../store/schema.ts";
import { createGuard, type Env, type ServerServices } from "./access.ts";
import { bearer } from "./schemas.ts";

export const DATASET = "/api/workspaces/{workspace}/datasets/{name}";

export const params = z.object({ workspace: z.string(), name: z.string() });

interface Operation {
  summary: string;
  tags: string[];
  security: typeof bearer;
  middleware: MiddlewareHandler<Env>;
}

/** What routes are made with. */
export interface Routing {
  app: OpenAPIHono<Env>;
  services: ServerServices;
  /** Lets through only the holders of a token with one of these roles. */
  allow: ReturnType<typeof createGuard>;
  /** A route's guard and its line in the OpenAPI document, made together so that they name the same roles. */
  forOwner(summary: string): Operation;
  forReaders(summary: string): Operation;
  /** The dataset that the path names, if it is one that the owner or this viewer may read. */
  datasetOf(context: Context<Env>): Promise<DatasetRow>;
}

export function createRouting(app: OpenAPIHono<Env>, services: ServerServices): Routing {
  const allow = createGuard(services);
  return {
    app,
    services,
    allow,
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
    async datasetOf(context) {
      const { access } = context.var;
      const name = params.parse(context.req.param());
      if (access.role === "owner") return requireDataset(services.store.db, name);
      const dataset = await findDataset(services.store.db, name);
      // The same reply whether or not it exists, so that a viewer cannot learn the names of other datasets.
      if (dataset?.id !== access.datasetId) throw new TastetestError("forbidden", "This token is for another dataset.");
      return dataset;
    },
  };
}
