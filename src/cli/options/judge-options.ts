import type { Command } from "commander";
import { inWords } from "../../count.ts";
import { TastetestError } from "../../errors.ts";
import { warn } from "../output.ts";
import { addCallOptions, type CallFlags } from "./call-options.ts";
import { onlyOnce, wholeNumber } from "./parse-values.ts";

export interface JudgeFlags extends CallFlags {
  judge?: string;
  samples?: number;
  untilVerdict?: boolean;
  /** Of the explanations. */
  language?: string;
}

const GROUP = "Judge options:";
const MOST_SAMPLES = 100;

/** `addMore` adds the command's own flags for the judge. */
export function addJudgeOptions(command: Command, addMore?: (command: Command) => void): Command {
  command
    .optionsGroup(GROUP)
    .option("--judge <provider:model>", "the model that grades, such as openai:gpt-4.1 or ollama:qwen3", onlyOnce);
  addMore?.(command);
  command
    .option("--samples <n>", "the most calls for one judgement (default: 8)", wholeNumber(1, MOST_SAMPLES))
    .option("--until-verdict", "compare items in shuffled order, and stop once there is a verdict");
  return addCallOptions(command).optionsGroup("Options:").hook("preAction", checkForJudge);
}

function checkForJudge(command: Command): void {
  const { judge, dryRun } = command.opts<JudgeFlags>();
  if (judge !== undefined) return;
  if (dryRun) throw new TastetestError("bad_input", "--dry-run shows what a judge would cost. Name one with --judge.");
  const idle = command.options
    .filter((option) => option.helpGroupHeading === GROUP)
    .filter((option) => command.getOptionValueSource(option.attributeName()) === "cli")
    .map((option) => option.long!);
  if (idle.length > 0) warn(`${inWords(idle)} ${idle.length > 1 ? "do" : "does"} nothing without --judge.`);
}
