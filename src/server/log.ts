import { configureSync, getJsonLinesFormatter, getLogger, isLogLevel, type Logger } from "@logtape/logtape";
import type { MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import { TastetestError } from "../errors.ts";
import type { Env } from "./access.ts";

// A log is read by more people than the data is. So it holds ids, counts and our own words, and nothing that was sent.

/** JSON lines on standard error, from this level up. */
export function openLog(level: string): Logger {
  if (!isLogLevel(level)) throw new TastetestError("bad_input", "TASTETEST_LOG must be info, warning or error.");
  const format = getJsonLinesFormatter({ properties: "flatten" });
  configureSync({
    sinks: { stderr: (record) => void process.stderr.write(format(record)) },
    loggers: [
      { category: "tastetest", lowestLevel: level, sinks: ["stderr"] },
      { category: ["logtape", "meta"], lowestLevel: "error", sinks: ["stderr"] },
    ],
  });
  return getLogger("tastetest");
}

/** A line for each request but a passed health check. It names the route, as the path would hold a dataset's name. */
export function logRequests(log: Logger): MiddlewareHandler<Env> {
  return async (context, next) => {
    const started = performance.now();
    await next();
    const { status } = context.res;
    if (status === 200 && context.req.path === "/healthz") return;
    const { access } = context.var;
    log[status >= 500 ? "error" : status === 401 || status === 429 ? "warning" : "info"]("request", {
      method: context.req.method,
      route: routePath(context, -1),
      status,
      milliseconds: Math.round(performance.now() - started),
      role: access?.role,
      dataset: access?.datasetId ?? undefined,
    });
  };
}

/** All that a client is told of a fault that is none of its doing. The rest goes to the log. */
export const INTERNAL_FAULT = "Something went wrong on the server.";

/** Only our own messages are kept, less the names that they quote: a library's may repeat its input. */
export function describeFault(error: unknown): Record<string, unknown> {
  if (error instanceof TastetestError) return { code: error.code, fault: error.message.replace(/".*"/gs, '"…"') };
  if (!(error instanceof Error)) return { fault: typeof error };
  const frames = error.stack?.replace(error.message, "").match(/(?<=^ {4}at ).*/gm);
  return { code: (error as NodeJS.ErrnoException).code, fault: error.name, frames };
}
