import { join } from "node:path";
import { createFolder, root } from "./tastetest.ts";

/**
 * A folder whose commands the system kills past `gigabytes` of memory or `seconds` of processor time, which unlike the
 * time on the clock does not depend on what else the machine is doing.
 */
export function createCappedFolder(seconds, gigabytes = 1) {
  const script = `ulimit -d ${gigabytes * 1e6} && ulimit -t ${seconds} && ulimit -c 0 && exec "$@"`;
  return createFolder(undefined, ["sh", "-c", script, "sh", process.execPath, join(root, "dist/cli.js")]);
}
