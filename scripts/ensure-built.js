// Installs and builds whatever is missing or stale. It is JavaScript because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(...args: string[]) => void} */
const npm = (...args) => {
  // Standard output belongs to the command that is about to run.
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath ?? "", ...args], { stdio: [0, 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
};

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  npm("ci", "--include=dev", "--include=optional", "--ignore-scripts", "--no-audit", "--no-fund");
}

const sources = readdirSync("src", { recursive: true, encoding: "utf8" }).map((path) => join("src", path));
const inputs = [
  ...sources,
  "package.json",
  "package-lock.json",
  "scripts/third-party-notices.ts",
  "tsdown.config.ts",
  "vite.config.ts",
  "vite.report.config.ts",
];
const builtAt = Math.min(
  changedAt("dist/cli.js"),
  changedAt("dist/web/index.html"),
  changedAt("dist/report/report.js"),
);
if (inputs.some((path) => !path.includes(".test.") && changedAt(path) > builtAt)) npm("run", "build");
