import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The Python that has evalica, arena-rank and krippendorff, and the script that drives them. */
export function tallyPeers(): [python: string, script: string] {
  const path = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
  if (!existsSync(path(".tally/installed")))
    throw new Error("The tally's peers are missing. Install them: npm run setup:peers");
  return [path(".tally/bin/python"), path("tally_peers.py")];
}
