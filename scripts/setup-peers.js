// Installs the Python packages that the peer tests and the benchmark compare against, in a virtual environment.
import { spawnSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const peers = fileURLToPath(new URL("../tests/peers", import.meta.url));
const environment = join(peers, ".venv");
const requirements = join(peers, "requirements.txt");
const windows = process.platform === "win32";

/**
 * @param {string} command
 * @param {string[]} args
 * @param {string} advice
 * @returns {void}
 */
function run(command, args, advice) {
  if (spawnSync(command, args, { stdio: "inherit" }).status === 0) return;
  console.error(advice);
  process.exit(1);
}

run(
  windows ? "python" : "python3",
  ["-m", "venv", environment],
  "Python 3.10 or later is needed, with its venv module. On Debian or Ubuntu: apt-get install python3-venv",
);
run(
  join(environment, windows ? "Scripts/python.exe" : "bin/python"),
  ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--requirement", requirements],
  "pip could not install the peers; its message is above.",
);
// The copy tells the tests that the installation finished, and for which versions.
copyFileSync(requirements, join(environment, "requirements.txt"));
console.log("The peers are installed. Set TASTETEST_DATA to the folder of public data, then: npm run test:peers");
