// Installs the oldest and the recommended Node from conda-forge, for the tests that run on both.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

for (const major of [20, 24]) {
  const folder = fileURLToPath(new URL(`../tests/.nodes/${major}`, import.meta.url));
  if (existsSync(`${folder}/bin/node`)) continue;
  const args = ["create", "--yes", "--quiet", "--prefix", folder, "--channel", "conda-forge", `nodejs=${major}`];
  if (spawnSync("micromamba", args, { stdio: "inherit" }).status === 0) continue;
  console.error(`Node ${major} could not be installed. This needs micromamba: https://mamba.readthedocs.io`);
  process.exit(1);
}
