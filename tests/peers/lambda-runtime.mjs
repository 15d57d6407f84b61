// The loop by which a runtime takes events from Lambda. AWS's own for Node needs Node 22 and a compiler.
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const [file, name] = process.argv.at(-1).split(".");
const handler = (await import(join(process.cwd(), `${file}.mjs`)))[name];

// Not fetch, whose loading belongs to the function's cold start.
const call = (method, path, body) =>
  new Promise((resolve, reject) => {
    const url = `http://${process.env.AWS_LAMBDA_RUNTIME_API}/2018-06-01/runtime/invocation/${path}`;
    request(url, { method }, resolve).on("error", reject).end(body);
  });

for (;;) {
  const next = await call("GET", "next");
  const header = (name) => next.headers[`lambda-runtime-${name}`];
  const result = await handler(JSON.parse(await text(next)), {
    invokedFunctionArn: header("invoked-function-arn"),
    getRemainingTimeInMillis: () => Number(header("deadline-ms")) - Date.now(),
  });
  await text(await call("POST", `${header("aws-request-id")}/response`, JSON.stringify(result ?? null)));
}
