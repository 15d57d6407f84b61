import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A file that ships with tastetest, wherever the package is installed. */
export function packagePath(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve("tastetest/package.json")), path);
}
