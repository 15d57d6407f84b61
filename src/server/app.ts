import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { type ErrorCode, TastetestError } from "../errors.ts";
import { version } from "../version.ts";
import type { Env, ServerServices } from "./access.ts";
import type { ErrorReply } from "./contract.ts";
import { addDatasetRoutes } from "./dataset-routes.ts";
import { addEvaluationRoutes } from "./evaluation-routes.ts";
import { addImageRoutes } from "./image-routes.ts";
import { KB, limitBody } from "./limit-body.ts";
import { INTERNAL_FAULT, logRequests } from "./log.ts";
import { addItemRoutes } from "./owner/item-routes.ts";
import { addLinkRoutes } from "./owner/link-routes.ts";
import { addListRoutes } from "./owner/list-routes.ts";
import { addResultRoutes } from "./owner/result-routes.ts";
import { addRunRoutes } from "./owner/run-routes.ts";
import { addUploadRoutes } from "./owner/upload-routes.ts";
import { addPages } from "./pages.ts";
import { addRaterRoutes } from "./rater-routes.ts";
import { createRouting } from "./routing.ts";
import { addSlackRoutes, type SlackService } from "./slack-routes.ts";
import { addVertexRoutes } from "./vertex-routes.ts";

const HEADERS = Object.entries({
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; " +
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
});

const STATUS: Record<ErrorCode, ContentfulStatusCode> = {
  bad_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  closed: 409,
  too_large: 413,
  too_many: 429,
  unavailable: 503,
};

export function createApp(services: ServerServices, slack: SlackService | undefined): OpenAPIHono<Env> {
  const app = new OpenAPIHono<Env>({
    defaultHook: (result) => {
      if (result.success) return;
      const { path, message } = result.error.issues[0]!;
      throw new TastetestError("bad_input", `${path.join(".") || "The body"}: ${message}.`);
    },
  });

  if (services.log) app.use(logRequests(services.log));
  app.use((context, next) => {
    // Not `context.header`, which would build a `Headers` for every reply.
    for (const [name, value] of HEADERS) context.env.outgoing.setHeader(name, value);
    return next();
  });
  const routing = createRouting(app, services);
  // These take larger bodies, and set their own limits.
  addVertexRoutes(routing);
  addUploadRoutes(routing);
  addSlackRoutes(app, slack);
  app.use(limitBody(128 * KB));

  addRaterRoutes(routing);
  addDatasetRoutes(routing);
  addEvaluationRoutes(routing);
  addListRoutes(routing);
  addLinkRoutes(routing);
  addItemRoutes(routing);
  addResultRoutes(routing);
  addRunRoutes(routing);
  addImageRoutes(routing);
  addPages(app);
  app.get("/healthz", async (context) => {
    await services.store.db.selectFrom("datasets").select("id").limit(1).execute();
    return context.json({ ok: true });
  });
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  app.doc31("/api/openapi.json", { openapi: "3.1.0", info: { title: "tastetest", version } });

  app.notFound((context) => refuse(context, new TastetestError("not_found", "There is no such route.")));
  app.onError((error, context) => {
    if (error instanceof HTTPException && error.status < 500) {
      return refuse(context, new TastetestError("bad_input", `${error.message}. Send JSON, as application/json.`));
    }
    if (error instanceof TastetestError) {
      if (error.code === "unavailable") services.onError(error);
      return refuse(context, error);
    }
    // A client that went away in the middle of its request is no fault of the server's.
    if (!context.env.incoming.errored) services.onError(error);
    return context.json<ErrorReply>({ error: { code: "internal", message: INTERNAL_FAULT } }, 500);
  });
  return app;
}

function refuse(context: Context<Env>, { code, message }: TastetestError): Response {
  if (code === "unauthorized") context.header("www-authenticate", "Bearer");
  return context.json<ErrorReply>({ error: { code, message } }, STATUS[code]);
}
