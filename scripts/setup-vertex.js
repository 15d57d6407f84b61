// Installs Google's own Vertex AI clients, for Node and Python, which the peer tests run against the server.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const folder = fileURLToPath(new URL("../tests/peers/.vertex", import.meta.url));
const requirements = fileURLToPath(new URL("../tests/peers/vertex-requirements.txt", import.meta.url));
const windows = process.platform === "win32";

/**
 * @param {string} command
 * @param {string[]} args
 * @param {string} advice
 * @returns {void}
 */
function run(command, args, advice) {
  if (spawnSync(command, args, { cwd: folder, shell: windows, stdio: "inherit" }).status === 0) return;
  console.error(advice);
  process.exit(1);
}

mkdirSync(folder, { recursive: true });
const dependencies = { "@google-cloud/aiplatform": "6.11.0" };
writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies }));
run(
  "npm",
  ["install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"],
  "npm could not install Google's Node client; its message is above.",
);
run(
  windows ? "python" : "python3",
  ["-m", "venv", "venv"],
  "Python 3.10 or later is needed, with its venv module. On Debian or Ubuntu: apt-get install python3-venv",
);
run(
  join(folder, "venv", windows ? "Scripts/python.exe" : "bin/python"),
  ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile", "--requirement", requirements],
  "pip could not install Google's Python clients; its message is above.",
);
// The copy tells the tests that the installation finished, and for which versions.
copyFileSync(requirements, join(folder, "requirements.txt"));
