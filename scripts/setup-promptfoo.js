// Installs promptfoo, which the benchmark of `eval` compares against. None of its code runs here: no install script does.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const folder = fileURLToPath(new URL("../tests/peers/.promptfoo", import.meta.url));
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies: { promptfoo: "0.126.0" } }));

const { status } = spawnSync("npm install --ignore-scripts --no-audit --no-fund --loglevel=error", {
  cwd: folder,
  shell: true,
  stdio: "inherit",
});
if (status !== 0) {
  console.error("npm could not install promptfoo; its message is above.");
  process.exit(1);
}
