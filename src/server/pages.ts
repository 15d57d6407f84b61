import { serveStatic } from "@hono/node-server/serve-static";
import type { OpenAPIHono } from "@hono/zod-openapi";
import { packagePath } from "../files/package-path.ts";
import type { Env } from "./access.ts";

/** The web app. It is the same for everybody, and gets all its data from the API with the token in its link. */
export function addPages(app: OpenAPIHono<Env>): void {
  const root = packagePath("dist/web");
  app.on("GET", ["/", "/rate", "/new", "/results/:workspace/:name/:tab?"], serveStatic({ root, path: "index.html" }));
  app.get(
    "/assets/*",
    async (context, next) => {
      await next();
      // An asset's name holds a hash of its content.
      if (context.res.ok) context.header("cache-control", "public, max-age=31536000, immutable");
    },
    serveStatic({ root, precompressed: true }),
  );
}
