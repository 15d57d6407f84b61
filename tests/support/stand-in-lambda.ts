import { createHmac, hash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** The one that AWS's emulator gives. */
export const FUNCTION_ARN = "arn:aws:lambda:us-east-1:012345678912:function:test_function";
const KEYS = { AWS_ACCESS_KEY_ID: "stand-in", AWS_SECRET_ACCESS_KEY: "stand-in-secret", AWS_SESSION_TOKEN: "session" };

/** A signed request as each of the ways into a Lambda hands it over. */
export const eventsOf = {
  "a function URL": ({ body, headers }) => ({
    version: "2.0",
    headers,
    requestContext: { http: { method: "POST", path: "/" } },
    body: Buffer.from(body).toString("base64"),
    isBase64Encoded: true,
  }),
  "a REST API": ({ body, headers }) => ({
    httpMethod: "POST",
    headers: Object.fromEntries(
      Object.entries(headers).map(([name, value]) => [name.replace(/\b./g, (first) => first.toUpperCase()), value]),
    ),
    body,
    isBase64Encoded: false,
  }),
};

/** Lambda's Invoke API on loopback, and the gateway in front of the function. `invoke` runs one event. */
export async function startLambdaService(invoke) {
  const jobs = [];
  const service = { refuseWith: 0 };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const isInvocation =
      request.url === `/2015-03-31/functions/${encodeURIComponent(FUNCTION_ARN)}/invocations` &&
      request.headers["x-amz-invocation-type"] === "Event";
    const status = service.refuseWith || (!isInvocation ? 404 : isSigned(request, body) ? 202 : 403);
    response.writeHead(status).end();
    if (status === 202) jobs.push({ event: JSON.parse(body), done: invoke(JSON.parse(body)) });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    env: { ...KEYS, AWS_ENDPOINT_URL_LAMBDA: `http://127.0.0.1:${server.address().port}` },
    /** The asynchronous invocations, each as `{ event, done }`. */
    jobs,
    refuseWith(status) {
      service.refuseWith = status;
    },
    /** For the stand-in Slack: from a signed request to a `Response`. */
    way:
      (eventOf = eventsOf["a function URL"]) =>
      async (request) => {
        const { statusCode, headers, body } = await invoke(eventOf(request));
        return new Response(body, { status: statusCode, headers });
      },
    async stop() {
      await Promise.all(jobs.map(({ done }) => done));
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

/** AWS's Signature Version 4. */
function isSigned({ method, url, headers }, body) {
  const [, names = "", signature] = /SignedHeaders=(.+), Signature=(.+)/.exec(headers.authorization) ?? [];
  const signedHeaders = names.split(";").map((name) => `${name}:${headers[name]}\n`);
  const canonical = [method, url.replaceAll("%", "%25"), "", signedHeaders.join(""), names, hash("sha256", body)];
  const time = headers["x-amz-date"] ?? "";
  const scope = [time.slice(0, 8), "us-east-1", "lambda", "aws4_request"];
  const signed = ["AWS4-HMAC-SHA256", time, scope.join("/"), hash("sha256", canonical.join("\n"))].join("\n");
  const expected = [...scope, signed].reduce(
    (key, part) => createHmac("sha256", key).update(part).digest(),
    `AWS4${KEYS.AWS_SECRET_ACCESS_KEY}`,
  );
  return signature === expected.toString("hex") && headers["x-amz-security-token"] === KEYS.AWS_SESSION_TOKEN;
}
