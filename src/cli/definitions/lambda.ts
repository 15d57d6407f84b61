import type { Command } from "commander";
import { addCommand } from "./add-command.ts";

export function addLambdaCommand(program: Command): void {
  addCommand(
    program,
    "lambda",
    "write an AWS Lambda that answers /summary in Slack, and its template",
    "lambda",
    "lambda --out summary.zip",
  )
    .option("--out <file>", "the zip; the template goes beside it", "tastetest-lambda.zip")
    .action(async (flags) => (await import("../commands/lambda.ts")).lambda(flags));
}
