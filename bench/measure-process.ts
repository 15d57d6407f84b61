import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { packagePath } from "../src/files/package-path.ts";
import { quantile } from "./figures.ts";

/** The built command. */
export const TASTETEST = [process.execPath, packagePath("dist/cli.js")];

/** Linux counts processor time in hundredths of a second. */
const TICKS_PER_SECOND = 100;

export interface Usage {
  /** Seconds on the clock, and on all cores together. */
  wall: number;
  cpu: number;
  /** Peak resident memory in MB. */
  memory: number;
}

export interface Finished extends Usage {
  stdout: string;
}

/** Runs a command in a folder, under GNU time. Any status but those given ends the benchmark. */
export async function measureProcess(
  command: readonly string[],
  folder: string,
  env: NodeJS.ProcessEnv = process.env,
  statuses: number[] = [0],
): Promise<Finished> {
  const started = performance.now();
  const child = spawn("time", ["--quiet", "-f", "\n%U %S %M", ...command], {
    cwd: folder,
    env,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const closed = once(child, "close").catch((cause) => {
    throw new Error("GNU time is needed. On Debian or Ubuntu: apt-get install time", { cause });
  });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), closed]);
  const wall = (performance.now() - started) / 1000;
  if (!statuses.includes(status)) throw new Error(`Status ${status}: ${stderr}${stdout}\nFrom: ${command.join(" ")}`);
  const [user, system, kilobytes] = stderr.trim().split("\n").at(-1)!.split(" ").map(Number);
  return { wall, cpu: user! + system!, memory: kilobytes! / 1024, stdout };
}

/** Each command's median times and most memory. They take turns, so that a busy spell on the machine slows them all. */
export async function measureInTurns<Name extends string>(
  rounds: number,
  runs: Record<Name, () => Promise<Finished>>,
): Promise<Record<Name, Finished>> {
  const all = (Object.keys(runs) as Name[]).map((name) => ({ name, seen: [] as Finished[] }));
  for (let round = 0; round < rounds; round++) {
    for (const { name, seen } of all) seen.push(await runs[name]());
  }
  const medians = all.map(({ name, seen }) => {
    const figure = (key: keyof Usage, share: number): number =>
      quantile(
        seen.map((usage) => usage[key]),
        share,
      );
    return [name, { ...seen[0], wall: figure("wall", 0.5), cpu: figure("cpu", 0.5), memory: figure("memory", 1) }];
  });
  return Object.fromEntries(medians);
}

/** The seconds of processor time that a running process has used, with its threads and the children that have ended. */
export function cpuOf(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)!.split(" ");
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_PER_SECOND;
}

/** The seconds of processor time that this process spends on a job. */
export async function cpuSpentOn(job: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await job();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}
