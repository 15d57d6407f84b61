// Installs the Python packages that the tally's peer tests and benchmark compare against. arena-rank pins its own NumPy.
import { spawnSync } from "node:child_process";
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const link = fileURLToPath(new URL("../tests/peers/.tally", import.meta.url));
mkdirSync(link, { recursive: true });
const environment = realpathSync(link);
const packages = ["evalica==0.4.2", "arena-rank==0.1.1", "krippendorff==0.9.0"];
const steps = [
  { command: "python3", args: ["-m", "venv", environment] },
  { command: join(environment, "bin/python"), args: ["-m", "pip", "install", "--quiet", ...packages] },
];

if (!steps.every(({ command, args }) => spawnSync(command, args, { stdio: "inherit" }).status === 0)) {
  console.error(
    "evalica, arena-rank and krippendorff could not be installed. They need Python 3.11 or later, with venv.",
  );
  process.exit(1);
}
// Tells the tests that the installation finished.
writeFileSync(join(environment, "installed"), "");
