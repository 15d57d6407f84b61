import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));

/** The path of a file of public data. */
export function dataFile(name: string): string {
  const folder = process.env.TASTETEST_DATA;
  if (!folder) throw new Error("The public data is needed. Name its folder: export TASTETEST_DATA=/path/to/data");
  const path = join(folder, name);
  if (!existsSync(path)) throw new Error(`TASTETEST_DATA is ${folder}, which has no ${name}.`);
  return path;
}

/** The Python that has the peers installed. */
export function peerPython(): string {
  const installed = join(here, ".venv/requirements.txt");
  if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(join(here, "requirements.txt")))) {
    throw new Error("The Python peers are missing or out of date. Install them: npm run setup:peers");
  }
  return join(here, ".venv/bin/python");
}

/** Runs a Python script that reads one JSON value and prints another. */
export async function askPython<Reply>(script: URL, request: unknown): Promise<Reply> {
  const child = spawn(peerPython(), ["-X", "utf8", fileURLToPath(script)]);
  // If the script dies before it has read everything, its own message is the one to show.
  child.stdin.on("error", () => {}).end(JSON.stringify(request));
  const [output, errors, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  if (status !== 0) throw new Error(`${fileURLToPath(script)} failed:\n${errors}`);
  return JSON.parse(output);
}
