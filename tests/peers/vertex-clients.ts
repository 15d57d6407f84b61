import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const folder = join(here, ".vertex");

// Each ends the process before it can reach another host, so that a client which tries fails the test.
const NODE_GUARD = `
import { Socket } from "node:net";
const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const { host } = args.flat()[0];
  if (host === "127.0.0.1") return connect.apply(this, args);
  console.error("The client looked for another host:", host);
  process.exit(1);
};`;
const PYTHON_GUARD = `
import json, os, sys
def guard(event, args):
    if event in ("socket.getaddrinfo", "socket.gethostbyname", "socket.connect"):
        host = args[1][0] if event == "socket.connect" else args[0]
        if host != "127.0.0.1":
            print("The client looked for another host:", host, file=sys.stderr, flush=True)
            os._exit(1)
sys.addaudithook(guard)`;

/** Runs a script where Google's clients are installed, with none of this machine's credentials, and gives its lines. */
export async function runWithClients(language: "js" | "python", script: string, token = ""): Promise<string[]> {
  const installed = join(folder, "requirements.txt");
  if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(join(here, "vertex-requirements.txt")))) {
    throw new Error("Google's clients are missing or out of date. Install them: npm run setup:peers");
  }
  const python = join(folder, "venv/bin/python");
  const options = {
    cwd: folder,
    env: { TASTETEST_TOKEN: token, LITELLM_LOCAL_MODEL_COST_MAP: "True", LITELLM_MODE: "PRODUCTION" },
  };
  const child =
    language === "js"
      ? spawn(process.execPath, ["--input-type=module"], options)
      : spawn(python, ["-X", "utf8", "-"], options);
  child.stdin.end(`${language === "js" ? NODE_GUARD : PYTHON_GUARD}\n${script}`);
  const [output, errors, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  if (status !== 0) throw new Error(`The script failed:\n${output}\n${errors}`);
  return output.trim().split(/\r?\n/);
}
