import { type OpenAPIHono, z } from "@hono/zod-openapi";
import type { Context } from "hono";
import { TastetestError } from "../errors.ts";
import type { Evaluator } from "../vertex/create-evaluator.ts";
import { MOST_BODY_BYTES } from "../vertex/limits.ts";
import { errorBody, type Refusal, STATUS_OF_CODE, unimplemented, VertexError } from "../vertex/vertex-error.ts";
import type { Env } from "./access.ts";
import { limitBody } from "./limit-body.ts";
import { INTERNAL_FAULT } from "./log.ts";
import { readBytes } from "./read-bytes.ts";
import type { Routing } from "./routing.ts";
import { bearer, json, jsonBody } from "./schemas.ts";

/** A parameter at the root, for `/v1beta1:METHOD`, would put the whole app on Hono's slower router. */
const PATHS = ["/v1/*", "/v1beta1*"];
/** `vertexai.Client` puts a slash before the colon. Any project and location will do. */
const METHOD = /^\/(?:v1beta1|v1(?:beta1)?\/projects\/[^/]+\/locations\/[^/]+)\/?(?::|%3[Aa])(\w+)$/;

/** Vertex AI's `evaluateInstances`, with Google's form of error in place of the API's own. */
export function addVertexRoutes({ app, services, allow }: Routing): void {
  let evaluator: Promise<Evaluator> | undefined;
  const guard = allow("owner");
  const limit = limitBody(MOST_BODY_BYTES);

  async function evaluate(context: Context<Env>): Promise<void> {
    checkMethod(context.req.path);
    evaluator ??= import("../vertex/create-evaluator.ts").then(({ createEvaluator }) =>
      createEvaluator(services.judge),
    );
    const body = await readBytes(context);
    const integerEnums = /enum-encoding(=|%3D)int/i.test(context.req.url);
    const response = await (await evaluator)({ body, integerEnums, client: context.req.raw });
    context.res = context.body(response, 200, { "content-type": "application/json" });
  }

  function refusalFor(error: unknown, context: Context<Env>): Refusal {
    if (error instanceof VertexError) return error.refusal;
    if (error instanceof TastetestError) {
      if (error.code === "unavailable") services.onError(error);
      return { status: STATUS_OF_CODE[error.code], message: error.message };
    }
    // A client that went away is no fault of the server's.
    if (!context.req.raw.signal.aborted && !context.env.incoming.errored) services.onError(error);
    return { status: "INTERNAL", message: INTERNAL_FAULT };
  }

  // One handler, as an app of its own with `onError` would wrap each step in two more layers for every request.
  app.on("POST", PATHS, async (context) => {
    try {
      await guard(context, async () => {
        await limit(context, () => evaluate(context));
      });
      return context.res;
    } catch (error) {
      const body = errorBody(refusalFor(error, context));
      if (body.error.code === 401) context.header("www-authenticate", "Bearer");
      return context.json(body, body.error.code);
    }
  });
  describeRoutes(app);
}

function checkMethod(path: string): void {
  const method = METHOD.exec(path)?.[1];
  if (method === "evaluateInstances") return;
  const advice = "Of Vertex AI's API it serves POST /v1/projects/PROJECT/locations/LOCATION:evaluateInstances.";
  if (method) throw unimplemented("", `have ${method}`, advice);
  throw new VertexError("NOT_FOUND", `tastetest has no such route. ${advice}`);
}

function describeRoutes(app: OpenAPIHono<Env>): void {
  const message = z.looseObject({});
  for (const version of ["v1", "v1beta1"]) {
    app.openAPIRegistry.registerPath({
      method: "post",
      path: `/${version}/projects/{project}/locations/{location}:evaluateInstances`,
      summary: "Score answers as Vertex AI's evaluation service does, for the owner",
      tags: ["Vertex AI"],
      security: bearer,
      request: { params: z.object({ project: z.string(), location: z.string() }), body: jsonBody(message) },
      responses: {
        200: json(message, "Google's EvaluateInstancesResponse"),
        default: json(message, "Google's error body, which names the field at fault"),
      },
    });
  }
}
