import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Env, ServerServices } from "./access.ts";

export interface SlackService {
  /** Does what needs no request, from when the server listens until it stops. */
  run(): Promise<void>;
}

/** Whatever of Slack the environment turns on. */
export async function openSlack(_services: ServerServices, _env: NodeJS.ProcessEnv): Promise<SlackService | undefined> {
  return undefined;
}

export function addSlackRoutes(_app: OpenAPIHono<Env>, _slack: SlackService | undefined): void {}
