import { accessSync, constants, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { TastetestError } from "../errors.ts";
import { fileError } from "./file-error.ts";
import { refuseToOverwrite } from "./refuse-to-overwrite.ts";

/** Refuses now what would otherwise fail after the work, or would overwrite a table that is to be read. */
export function checkWritable(
  path: string,
  extensions: readonly string[],
  tableArguments: readonly string[],
  what?: string,
): void {
  const refuse = (cause: string): never => {
    throw new TastetestError("bad_input", `Cannot write ${path}: ${cause}`);
  };
  if (!extensions.includes(extname(path).toLowerCase())) refuse(`end its name in one of ${extensions.join(", ")}.`);
  try {
    accessSync(dirname(path), constants.W_OK);
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) refuse("this is a folder. Name a file.");
  } catch (error) {
    throw fileError(error, path, "write");
  }
  // In `NAME=FILE`, the file may start after any `=`.
  const inputs = tableArguments.flatMap((argument) =>
    argument.split("=").map((_, at, parts) => parts.slice(at).join("=")),
  );
  refuseToOverwrite(path, inputs, what);
}
