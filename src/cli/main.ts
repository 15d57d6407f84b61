#!/usr/bin/env node
import { CommanderError } from "commander";
import { TastetestError } from "../errors.ts";
import { EXIT_STATUS } from "./exit-status.ts";
import { reportFault } from "./output.ts";
import { createProgram } from "./program.ts";

// Node 22 calls its SQLite experimental, which is nothing that a user can act on.
const [printWarning] = process.listeners("warning");
process.removeAllListeners("warning").on("warning", (warning) => {
  if (!warning.message.startsWith("SQLite is an experimental feature")) printWarning?.(warning);
});

// A reader that has had enough, as `head` has, must neither crash a command nor stop a server.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_STATUS.badInput;
  } else {
    reportFault(error);
    process.exitCode =
      error instanceof TastetestError && error.code !== "unavailable" ? EXIT_STATUS.badInput : EXIT_STATUS.incomplete;
  }
}
