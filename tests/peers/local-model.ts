import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { freePort } from "../support/postgres.ts";

export const LOCAL_MODEL = "SmolLM2-360M-Instruct";

const installed = (name: string): string => fileURLToPath(new URL(`.llama/${name}`, import.meta.url));

/** llama.cpp's server on loopback, with the model loaded. Each of its two slots takes 4,096 tokens. */
export async function startLocalModel(): Promise<{ url: string; stop(): Promise<void> }> {
  if (!existsSync(installed("model.gguf")))
    throw new Error("The local model is missing. Install it: npm run setup:peers");
  const port = String(await freePort());
  const flags = [
    ...["--host", "127.0.0.1", "--port", port, "--offline", "--no-webui"],
    // So small a model can ramble until its context is full.
    ...["--parallel", "2", "--ctx-size", "8192", "--n-predict", "512"],
  ];
  const server = spawn(installed("env/bin/llama-server"), ["--model", installed("model.gguf"), ...flags], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  server.stderr.on("data", (chunk) => (log = (log + chunk).slice(-2000)));
  const ended = once(server, "close");
  const stop = async (): Promise<void> => {
    server.kill("SIGKILL");
    await ended;
  };
  for (let tries = 0; tries < 600 && server.exitCode === null; tries++) {
    const health = await fetch(`http://127.0.0.1:${port}/health`).catch(() => undefined);
    if (health?.ok) return { url: `http://127.0.0.1:${port}/v1`, stop };
    await sleep(200);
  }
  await stop();
  throw new Error(`llama.cpp did not start:\n${log}`);
}
