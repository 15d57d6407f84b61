import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { freePort } from "../support/postgres.ts";
import { startLambdaService } from "../support/stand-in-lambda.ts";
import { installed, startService } from "./argilla-services.ts";

/** Runs a zip under AWS's runtime emulator. That has no queue and no function URL, so the stand-in supplies both. */
export async function startEmulator(zip, env) {
  const folder = mkdtempSync(join(tmpdir(), "tastetest-lambda-"));
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) writeFileSync(join(folder, name), bytes);
  const [address, runtimeAddress] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];

  // The emulator takes one event at a time.
  let last = Promise.resolve();
  const service = await startLambdaService((event) => {
    const url = `http://${address}/2015-03-31/functions/function/invocations`;
    last = last.then(async () => (await fetch(url, { method: "POST", body: JSON.stringify(event) })).json());
    return last;
  });
  const runtime = fileURLToPath(new URL("lambda-runtime.mjs", import.meta.url));
  const emulator = await startService(
    installed("programs/bin/aws-lambda-rie"),
    // Without both addresses it listens on every interface.
    [
      "--runtime-interface-emulator-address",
      address,
      "--runtime-api-address",
      runtimeAddress,
      process.execPath,
      runtime,
      "index.handler",
    ],
    { cwd: folder, env: { ...env, ...service.env } },
    () => fetch(`http://${address}/`),
  );
  return {
    ...service,
    log: emulator.log,
    async stop() {
      await service.stop();
      await emulator.stop("SIGTERM");
      rmSync(folder, { recursive: true });
    },
  };
}
