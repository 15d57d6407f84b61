import type { Command } from "commander";
import { addCommand } from "./add-command.ts";

export function addStorageCommands(program: Command): void {
  addCommand(program, "backup", "write everything stored to one file, even while serving", "backup monday.db")
    .argument("<file>", "where to write it; keep it private, as it holds the links")
    .option("--replace", "write over the file if there is one")
    .action(async (file, flags) => (await import("../commands/backup.ts")).backup(file, flags));

  addCommand(
    program,
    "restore",
    "load a backup into an empty store, on SQLite or PostgreSQL",
    "restore monday.db",
    "restore monday.db --replace",
  )
    .argument("<file>", "a backup, or a home folder's tastetest.db")
    .option("--replace", "replace what is stored, after backing that up in the home folder")
    .action(async (file, flags) => (await import("../commands/restore.ts")).restore(file, flags));

  addCommand(program, "forget", "delete the stored replies of generate and the judge, after asking", "forget")
    .option("--yes", "do not ask")
    .action(async (flags) => (await import("../commands/forget.ts")).forget(flags));
}
