// Ways to install what tests run against, each into a folder of its own. A failure ends the process with advice.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** @type {(command: string, args: string[], advice: string) => void} */
export const run = (command, args, advice) => {
  if (spawnSync(command, args, { stdio: "inherit" }).status === 0) return;
  console.error(advice);
  process.exit(1);
};

/** @type {(folder: string, ...packages: string[]) => void} */
export const installPrograms = (folder, ...packages) => {
  const options = ["--yes", "--quiet", "--prefix", folder, "--override-channels", "--channel", "conda-forge"];
  run(
    "micromamba",
    [existsSync(folder) ? "install" : "create", ...options, ...packages],
    `${packages[0]} could not be installed from conda-forge. This needs micromamba: https://mamba.readthedocs.io`,
  );
};

/** @type {(folder: string, packages: string[], python?: string) => void} */
export const installPython = (folder, packages, python = "python3") => {
  run(python, ["-m", "venv", folder], "Python 3.11 or later is needed, with venv: apt-get install python3-venv");
  run(
    join(folder, "bin/python"),
    ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...packages],
    "pip failed; its message is above.",
  );
};

/**
 * No install script runs.
 * @type {(folder: string, dependencies: Record<string, string>) => void}
 */
export const installNode = (folder, dependencies) => {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies }));
  run(
    "npm",
    ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"],
    "npm failed; its message is above.",
  );
};
