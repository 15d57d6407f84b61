import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { databaseUnderTest } from "./postgres.ts";

export const root = fileURLToPath(new URL("../../", import.meta.url));
const cli = join(root, "dist/cli.js");

/** A folder in which to run the built command as a user would. `remove` also ends the servers started in it. */
export function createFolder(databaseUrl = databaseUnderTest(), command = [process.execPath, cli]) {
  const path = mkdtempSync(join(tmpdir(), "tastetest "));
  const servers = [];
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(TASTETEST|SLACK|ARGILLA|OPENAI|ANTHROPIC|GOOGLE|AWS|OLLAMA)_/.test(name),
  );
  const start = (args, env) =>
    spawn(command[0], [...command.slice(1), ...args], {
      cwd: path,
      env: { ...Object.fromEntries(inherited), TASTETEST_DATABASE_URL: databaseUrl, ...env },
      stdio: ["ignore", "pipe", "pipe"],
    });

  return {
    path,
    /** Gives the process, for a test that ends it itself. */
    start,
    /** What `openStore` takes to open this folder's store. */
    store: databaseUrl || join(path, ".tastetest/tastetest.db"),
    /** Runs a command, and kills it just before the first statement that matches. Gives its signal. */
    async killAt(statement, args) {
      const child = start(args, {
        KILL_AT: statement,
        NODE_OPTIONS: `--import=${new URL("kill-at.js", import.meta.url)}`,
      });
      servers.push(async () => child.kill("SIGKILL"));
      return (await once(child, "exit"))[1];
    },
    write(name, content) {
      writeFileSync(join(path, name), content);
      return name;
    },
    async run(args, env = {}) {
      const child = start(args, env);
      const [stdout, stderr, [status]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "close"),
      ]);
      return { status, stdout, stderr };
    },
    /** Starts `blind` or `serve`, on a free port unless one is given, and gives its ready line's fields. */
    async serve(args, env = {}) {
      const child = start([...args, "--json", ...(args.includes("--port") ? [] : ["--port", "0"])], env);
      const closed = once(child, "close");
      let stderr = "";
      child.stderr.setEncoding("utf8").on("data", (chunk) => {
        stderr += chunk;
      });
      const stop = async (signal = "SIGTERM") => {
        child.kill(signal);
        return (await closed)[0];
      };
      servers.push(stop);
      const line = await Promise.race([once(createInterface(child.stdout), "line"), closed.then(() => null)]);
      if (!line) throw new Error(`tastetest ${args.join(" ")} ended before it was ready:\n${stderr}`);
      return { ...JSON.parse(line[0]), pid: child.pid, stderr: () => stderr, stop };
    },
    async remove() {
      await Promise.all(servers.map((stop) => stop("SIGKILL")));
      rmSync(path, { recursive: true, force: true });
    },
  };
}
