import type { Command } from "commander";
import { collect, wholeNumber } from "../options/parse-values.ts";
import { addCommand } from "./add-command.ts";

export function addWorkerCommand(program: Command): void {
  addCommand(
    program,
    "worker",
    "make model calls for runs started with --workers, on the same PostgreSQL",
    "worker",
    "worker --concurrency 32 --base-url https://gateway.example.com/v1",
  )
    .option("--concurrency <n>", "the most calls that this worker makes at once", wholeNumber(1, 1000), 16)
    .option("--base-url <url>", "a server that this worker's keys may be sent to; repeatable", collect)
    .action(async (flags) => (await import("../commands/worker.ts")).workerCommand(flags));
}
