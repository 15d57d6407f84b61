import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Env, ServerServices } from "./access.ts";

export function addImageRoutes(_app: OpenAPIHono<Env>, _services: ServerServices): void {}
