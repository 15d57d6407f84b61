import type { Command } from "commander";

export function addArgillaCommands(_program: Command): void {}
