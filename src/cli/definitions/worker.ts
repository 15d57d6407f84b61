import type { Command } from "commander";

export function addWorkerCommand(_program: Command): void {}
