// Runs beside its stand-in, in the current folder. With the argument `promptfoo`, it must be in a network namespace.
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { promisify } from "node:util";
import { packagePath } from "../src/files/package-path.ts";
import { startStandInModel } from "../tests/support/stand-in-model.ts";
import { quantile } from "./figures.ts";
import type { Usage } from "./measure-process.ts";
import { promptfooCommand } from "./promptfoo.ts";

type Run = Omit<Usage, "memory">;

interface Pace {
  callsPerSecond: number;
  cpuPerCall: number;
}

export interface Race {
  ours: Pace;
  theirs?: Pace;
  rerun: Pick<Usage, "wall" | "cpu">;
}

const RACE_ITEMS = 3000;
const RERUN_ITEMS = 10_000;
const AT_ONCE = "32";

const server = await startStandInModel({
  reply: '{"explanation": "It reads well.", "reason": "It reads well.", "pass": true, "score": 1}',
});

/** `measureProcess` would block the stand-in, which answers from this process. */
async function measure(command: string[], env: NodeJS.ProcessEnv): Promise<Run> {
  const { stdout, stderr } = await promisify(execFile)("time", ["-f", "\n%e %U %S", ...command], {
    env,
    maxBuffer: 2 ** 28,
  });
  const [wall, user, system] = stderr.trim().split("\n").at(-1)!.split(" ").map(Number);
  return { wall: wall!, cpu: user! + system!, stdout };
}

function writeTable(items: number): string {
  const answer = "The ferry leaves the north pier at dawn and takes about two hours when the sea is calm. ".repeat(4);
  const rows = Array.from(
    { length: items },
    (_, item) => `How does one get to island ${item}?,${answer}Take boat ${item}.`,
  );
  writeFileSync(`table-${items}.csv`, ["question,answer", ...rows, ""].join("\n"));
  return `table-${items}.csv`;
}

function judge(table: string, ...flags: string[]): Promise<Run> {
  const command = [
    process.execPath,
    packagePath("dist/cli.js"),
    "eval",
    table,
    "--metric",
    "fluency",
    "--concurrency",
    AT_ONCE,
  ];
  const home = { TASTETEST_HOME: `home-of-${table}`, PATH: process.env.PATH };
  return measure([...command, "--judge", "openai-compatible:judge", "--base-url", server.url, ...flags], home);
}

function runPromptfoo(table: string): Promise<Run> {
  if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("promptfoo may only run with no network.");
  const provider = { id: "openai:chat:judge", config: { apiBaseUrl: server.url, apiKey: "none" } };
  const { command, env } = promptfooCommand(process.cwd(), {
    prompts: ["{{ answer }}"],
    providers: ["echo"],
    tests: `file://${table}`,
    defaultTest: { options: { provider }, assert: [{ type: "llm-rubric", value: "It is fluent." }] },
  });
  return measure([...command, "--max-concurrency", AT_ONCE], env);
}

/** From the first call that the server sees to the last, which leaves out how long each tool takes to start and end. */
async function paceOf(run: () => Promise<Run>): Promise<Pace> {
  const { cpu, stdout } = await run();
  const seen = server.requests.splice(0);
  if (seen.length !== RACE_ITEMS) throw new Error(`${seen.length} calls were made, not ${RACE_ITEMS}:\n${stdout}`);
  return { callsPerSecond: (1000 * seen.length) / (seen.at(-1)!.time - seen[0]!.time), cpuPerCall: cpu / seen.length };
}

async function measureRerun(): Promise<Race["rerun"]> {
  const table = writeTable(RERUN_ITEMS);
  const first = await judge(table);
  server.requests.length = 0;
  const reruns: Run[] = [];
  while (reruns.length < 5) reruns.push(await judge(table));
  if (server.requests.length > 0 || reruns[0]!.stdout !== first.stdout)
    throw new Error("The rerun was not the same run.");
  const median = (key: "wall" | "cpu"): number =>
    quantile(
      reruns.map((usage) => usage[key]),
      0.5,
    );
  return { wall: median("wall"), cpu: median("cpu") };
}

try {
  const table = writeTable(RACE_ITEMS);
  const rerun = await measureRerun();
  const ours = await paceOf(() => judge(table, "--samples", "1"));
  const theirs = process.argv[2] === "promptfoo" ? await paceOf(() => runPromptfoo(table)) : undefined;
  console.log(JSON.stringify({ ours, theirs, rerun } satisfies Race));
} finally {
  await server.close();
}
