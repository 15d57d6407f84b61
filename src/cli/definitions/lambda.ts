import type { Command } from "commander";

export function addLambdaCommand(_program: Command): void {}
