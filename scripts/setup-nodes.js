// Installs the oldest and the recommended Node, for the tests that run on both.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { installPrograms } from "./install.js";

for (const major of [20, 24]) {
  const folder = fileURLToPath(new URL(`../tests/.nodes/${major}`, import.meta.url));
  if (!existsSync(`${folder}/bin/node`)) installPrograms(folder, `nodejs=${major}`);
}
