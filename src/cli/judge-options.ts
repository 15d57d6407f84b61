import type { Command } from "commander";
import { addCallOptions, type CallFlags, wholeNumber } from "./call-options.ts";

export interface JudgeFlags extends CallFlags {
  judge?: string;
  samples?: number;
  untilVerdict?: boolean;
  /** Of the explanations. */
  language?: string;
}

const MOST_SAMPLES = 100;

export function addJudgeOptions(command: Command): Command {
  command
    .optionsGroup("Judge options:")
    .option("--judge <provider:model>", "the model that grades, such as openai:gpt-4.1 or ollama:qwen3")
    .option("--samples <n>", "the most calls for one judgement (default: 8)", wholeNumber(1, MOST_SAMPLES))
    .option("--until-verdict", "compare items in shuffled order, and stop once there is a verdict");
  return addCallOptions(command).optionsGroup("Options:");
}
