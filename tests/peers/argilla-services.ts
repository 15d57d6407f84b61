import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL(".argilla", import.meta.url));

/** The path of something that `npm run setup:peers` installs. */
export function installed(path) {
  if (existsSync(join(FOLDER, "installed"))) return join(realpathSync(FOLDER), path);
  throw new Error("Argilla and AWS's emulator are missing. Install them: npm run setup:peers");
}

/** Starts a server with none of this process's environment, and waits until `isReady(log)`. It ends when we do. */
export async function startService(command, args, options, isReady) {
  const child = spawn(command, args, {
    ...options,
    env: { PATH: process.env.PATH, ...options.env },
    stdio: ["ignore", "pipe", "pipe"],
    // In a group of its own, so that whatever it starts ends with it.
    detached: true,
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      log = (log + chunk).slice(-20_000);
    });
  }
  const closed = once(child, "close");
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  const kill = (signal) => isRunning() && process.kill(-child.pid, signal);
  const endWithUs = () => kill("SIGTERM");
  process.once("exit", endWithUs);
  async function stop(signal = "SIGKILL") {
    process.off("exit", endWithUs);
    kill(signal);
    await closed;
  }

  for (const end = Date.now() + 180_000; isRunning() && Date.now() < end; await sleep(50)) {
    if (await Promise.resolve(isReady(log)).catch(() => false)) return { pid: child.pid, log: () => log, stop };
  }
  await stop();
  throw new Error(`${command} did not start:\n${log}`);
}
