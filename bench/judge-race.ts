// Runs beside its stand-in, in the current folder. With the argument `promptfoo`, it must be in a network namespace.
import { writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { startStandInModel } from "../tests/support/stand-in-model.ts";
import { type Finished, measureInTurns, measureProcess, TASTETEST, type Usage } from "./measure-process.ts";
import { promptfooCommand } from "./promptfoo.ts";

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

function writeTable(items: number): string {
  const answer = "The ferry leaves the north pier at dawn and takes about two hours when the sea is calm. ".repeat(4);
  const rows = Array.from(
    { length: items },
    (_, item) => `How does one get to island ${item}?,${answer}Take boat ${item}.`,
  );
  writeFileSync(`table-${items}.csv`, ["question,answer", ...rows, ""].join("\n"));
  return `table-${items}.csv`;
}

function judge(table: string, ...flags: string[]): Promise<Finished> {
  const command = [...TASTETEST, "eval", table, "--metric", "fluency", "--concurrency", AT_ONCE];
  const home = { TASTETEST_HOME: `home-of-${table}`, PATH: process.env.PATH };
  return measureProcess(
    [...command, "--judge", "openai-compatible:judge", "--base-url", server.url, ...flags],
    ".",
    home,
  );
}

function runPromptfoo(table: string): Promise<Finished> {
  if (Object.keys(networkInterfaces()).join() !== "lo") throw new Error("promptfoo may only run with no network.");
  const provider = { id: "openai:chat:judge", config: { apiBaseUrl: server.url, apiKey: "none" } };
  const { command, env } = promptfooCommand(process.cwd(), {
    prompts: ["{{ answer }}"],
    providers: ["echo"],
    tests: `file://${table}`,
    defaultTest: { options: { provider }, assert: [{ type: "llm-rubric", value: "It is fluent." }] },
  });
  return measureProcess([...command, "--max-concurrency", AT_ONCE], ".", env);
}

/** From the first call that the server sees to the last, which leaves out how long each tool takes to start and end. */
async function paceOf(run: () => Promise<Finished>): Promise<Pace> {
  const { cpu, stdout } = await run();
  const seen = server.requests.splice(0);
  if (seen.length !== RACE_ITEMS) throw new Error(`${seen.length} calls were made, not ${RACE_ITEMS}:\n${stdout}`);
  return { callsPerSecond: (1000 * seen.length) / (seen.at(-1)!.time - seen[0]!.time), cpuPerCall: cpu / seen.length };
}

async function measureRerun(): Promise<Race["rerun"]> {
  const table = writeTable(RERUN_ITEMS);
  const first = await judge(table);
  server.requests.length = 0;
  const { rerun } = await measureInTurns(5, { rerun: () => judge(table) });
  if (server.requests.length > 0 || rerun.stdout !== first.stdout) throw new Error("The rerun was not the same run.");
  return { wall: rerun.wall, cpu: rerun.cpu };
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
