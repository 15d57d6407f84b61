import type { OpenAPIHono } from "@hono/zod-openapi";
import type { SlackService } from "../slack/service.ts";
import { readSlackSettings } from "../slack/settings.ts";
import type { Env, ServerServices } from "./access.ts";
import { limitBody, MB } from "./limit-body.ts";

export type { SlackService };

/** Whatever of Slack the environment turns on. */
export async function openSlack(services: ServerServices, env: NodeJS.ProcessEnv): Promise<SlackService | undefined> {
  const settings = readSlackSettings(env);
  if (!(settings.signingSecret || settings.botToken || settings.appToken || settings.webhookUrl)) return undefined;
  return (await import("../slack/service.ts")).createSlackService(services, settings);
}

/** Commands, buttons and modals all come to the one address. */
export function addSlackRoutes(app: OpenAPIHono<Env>, slack: SlackService | undefined): void {
  const receive = slack?.receive;
  if (!receive) return;
  // A vote comes with its whole modal, escaped twice over.
  app.post("/slack/commands", limitBody(MB), async (context) => {
    const sent = new Promise((resolve) => context.env.outgoing.once("close", resolve));
    const body = new Uint8Array(await context.req.arrayBuffer());
    const reply = await receive({ body, header: (name) => context.req.header(name) }, sent);
    return reply ? context.json(reply) : context.body(null, 200);
  });
}
