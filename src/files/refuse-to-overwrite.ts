import { statSync } from "node:fs";
import { TastetestError } from "../errors.ts";

/** Results must never take the place of the table that they came from, under whatever path. */
export function refuseToOverwrite(
  path: string,
  tables: readonly string[],
  what: string = "the table of answers",
): void {
  const identity = identityOf(path);
  if (identity && tables.some((table) => identityOf(table) === identity)) {
    throw new TastetestError("bad_input", `Cannot write ${path}: it is ${what}. Choose another name.`);
  }
}

function identityOf(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}
