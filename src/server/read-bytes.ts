import type { Context } from "hono";
import type { Env } from "./access.ts";
import { MB } from "./limit-body.ts";

/**
 * A body that `limitBody` has let in. Hono would copy it twice once it had all come, and other requests would wait, so a
 * large one is put in its place as it arrives.
 */
export async function readBytes({ req, env: { incoming } }: Context<Env>): Promise<Uint8Array> {
  const length = Number(incoming.headers["content-length"] ?? 0);
  if (length < MB) return new Uint8Array(await req.arrayBuffer());
  const bytes = Buffer.alloc(length);
  let filled = 0;
  for await (const chunk of incoming as AsyncIterable<Buffer>) filled += chunk.copy(bytes, filled);
  return bytes;
}
