import type { Command } from "commander";

export interface JudgeFlags {
  judge?: string;
}

export function addJudgeOptions(command: Command): Command {
  return command;
}
