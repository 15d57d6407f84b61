import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { startPostgres } from "../tests/support/postgres.ts";
import { type StandInModel, type StandInOptions, startStandInModel } from "../tests/support/stand-in-model.ts";
import { createFolder } from "../tests/support/tastetest.ts";
import { type Figure, printFigures } from "./figures.ts";
import type { Folder } from "./in-folder.ts";

const RPM = 1800;
const MINUTE = 60_000;
/** More than a minute's worth, so that the limit's whole window is tested. */
const CALLS = 2100;
const WORKERS = 4;
const CAP = 1;
/** A cent for each reply. */
const PRICED = ["--price", "0,100", "--max-tokens", "100", "--max-cost", String(CAP)];
const SERVER: StandInOptions = { reply: { text: "ok", outputTokens: 100 }, delayMs: 100 };

/** Runs `generate` once for each list of flags, all at once, on prompts that none has asked before. */
async function generate(
  folder: Folder,
  options: StandInOptions,
  calls: number,
  runs: string[][],
): Promise<StandInModel> {
  const model = await startStandInModel(options);
  try {
    const finished = runs.map(async (flags, run) => {
      const prompts = Array.from({ length: calls / runs.length }, (_, at) => `Question ${run}.${at}`);
      const file = folder.write(`prompts-${run}.csv`, ["prompt", ...prompts].join("\n"));
      const args = ["generate", file, "--model", "openai-compatible:m", "--base-url", model.url, "--json", ...flags];
      const { status, stderr } = await folder.run(args);
      if (status !== (flags.includes("--max-cost") ? 3 : 0))
        throw new Error(`generate ended with ${status}:\n${stderr}`);
    });
    await Promise.all(finished);
    return model;
  } finally {
    await model.close();
  }
}

function shareUsed(job: string, { requests }: StandInModel): Figure {
  const minutes = (requests.at(-1)!.time - requests[0]!.time) / MINUTE;
  return { job, value: (100 * (requests.length - 1)) / minutes / RPM, unit: "% of the limit", atLeast: 90 };
}

function overLimit(job: string, { refusals }: StandInModel): Figure {
  return { job, value: refusals.length, unit: "calls over the limit", atMost: 0 };
}

export async function benchWorkers(): Promise<void> {
  const postgres = await startPostgres();
  const [alone, team] = [createFolder(""), createFolder(postgres.createDatabase())];
  const workers: ChildProcess[] = [];
  try {
    const limited = { ...SERVER, limit: { calls: RPM, ms: MINUTE } };
    const rate = ["--rpm", String(RPM), "--concurrency", "64"];
    const declared = await generate(alone, limited, CALLS, [rate]);
    const bySecond = { ...SERVER, limit: { calls: RPM / 60, ms: 1000 } };
    const undeclared = await generate(alone, bySecond, RPM / 2, [[]]);
    printFigures(`One process against a limit of ${RPM} calls a minute`, [
      shareUsed("with --rpm", declared),
      overLimit("with --rpm", declared),
      shareUsed("finding the limit from 429s", undeclared),
    ]);

    for (let count = 0; count < WORKERS; count++) workers.push(team.start(["worker", "--json"], {}));
    await Promise.all(workers.map((worker) => once(worker.stdout!, "data", { signal: AbortSignal.timeout(MINUTE) })));
    const queued = [...rate, "--workers"];
    const one = await generate(team, limited, CALLS, [queued]);
    const two = await generate(team, limited, CALLS, [queued, queued]);
    const capped = await generate(team, SERVER, 400, [[...PRICED, "--concurrency", "32", "--workers"]]);
    printFigures(`${WORKERS} workers against the same limit`, [
      shareUsed("one run", one),
      overLimit("one run", one),
      shareUsed("two runs at once", two),
      overLimit("two runs at once", two),
      { job: `spent under a cap of $${CAP}`, value: capped.requests.length / 100, unit: "$", atMost: CAP },
    ]);
  } finally {
    for (const worker of workers) worker.kill("SIGKILL");
    await Promise.all([alone.remove(), team.remove()]);
    await postgres.remove();
  }
}
