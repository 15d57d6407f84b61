import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface Usage {
  /** Seconds on the clock, and on all cores together. */
  wall: number;
  cpu: number;
  /** Peak resident memory in MB. */
  memory: number;
  stdout: string;
}

/** Runs a command in a folder, under GNU time. Linux only. */
export function measureProcess(
  command: string[],
  folder: string,
  env: NodeJS.ProcessEnv = process.env,
  statuses: number[] = [0],
): Usage {
  const report = join(folder, "usage.txt");
  const started = performance.now();
  const { status, stdout, stderr, error } = spawnSync("time", ["--quiet", "-f", "%U %S %M", "-o", report, ...command], {
    cwd: folder,
    env,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
    maxBuffer: 2 ** 28,
  });
  const wall = (performance.now() - started) / 1000;
  if (error) throw new Error("GNU time is needed. On Debian or Ubuntu: apt-get install time", { cause: error });
  if (!statuses.includes(status!)) throw new Error(`${command.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
  const [user, system, kilobytes] = readFileSync(report, "utf8").split(" ").map(Number);
  return { wall, cpu: user! + system!, memory: kilobytes! / 1024, stdout };
}
