import type { Command } from "commander";

export function addTallyCommand(_program: Command): void {}
