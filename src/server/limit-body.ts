import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { TastetestError } from "../errors.ts";
import type { Env } from "./access.ts";

export const KB = 1024;
export const MB = 1024 * KB;

/** Refuses a larger body, without reading it to its end. */
export function limitBody(bytes: number): MiddlewareHandler<Env> {
  const limit = bodyLimit({
    maxSize: bytes,
    onError: () => {
      const size = bytes < MB ? `${bytes / KB} kB` : `${bytes / MB} MB`;
      throw new TastetestError("too_large", `The body is over the limit of ${size}.`);
    },
  });
  // The middleware makes a stream of the body, which costs more than the vote in it, so small bodies go past it.
  return (context, next) => {
    const { "content-length": length = 0, "transfer-encoding": chunked } = context.env.incoming.headers;
    return chunked || Number(length) > bytes ? limit(context, next) : next();
  };
}
