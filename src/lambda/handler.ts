import { createHandler } from "./create-handler.ts";
import type { Handler } from "./event.ts";

let configured: Handler | undefined;

/** Answers Slack's `/summary` on AWS Lambda. It is set up by environment variables alone. */
export const handler: Handler = (event, context) => {
  configured ??= createHandler(process.env, console.error);
  return configured(event, context);
};
