import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Env, ServerServices } from "../access.ts";
import { addItemRoutes } from "./item-routes.ts";
import { addLinkRoutes } from "./link-routes.ts";
import { addListRoutes } from "./list-routes.ts";
import { createRouting } from "./operation.ts";
import { addResultRoutes } from "./result-routes.ts";
import { addRunRoutes } from "./run-routes.ts";

/** All that the owner's app calls, but for the uploads. */
export function addOwnerRoutes(app: OpenAPIHono<Env>, services: ServerServices): void {
  const routing = createRouting(app, services);
  addListRoutes(routing);
  addLinkRoutes(routing);
  addItemRoutes(routing);
  addResultRoutes(routing);
  addRunRoutes(routing);
}
