// Installs what the Argilla and Lambda peer tests and benchmarks run: Argilla 2.8 and 1.29 with a search engine and Redis,
// AWS's runtime emulator and cfn-lint. Nothing is started here.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const link = fileURLToPath(new URL("../tests/peers/.argilla", import.meta.url));
mkdirSync(link, { recursive: true });
const folder = realpathSync(link);
const programs = join(folder, "programs");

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

/**
 * Their pins conflict, so each has a virtual environment of its own.
 * @param {string} name
 * @param {string[]} packages
 * @returns {void}
 */
function installPython(name, packages) {
  const environment = join(folder, name);
  run(join(programs, "bin/python"), ["-m", "venv", environment], `Python could not make ${environment}.`);
  run(
    join(environment, "bin/python"),
    ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", ...packages],
    `pip could not install ${packages[0]}; its message is above.`,
  );
}

// Argilla 1.29 runs on no later Python, and OpenSearch 2 on no later Java of long support.
run(
  "micromamba",
  [
    existsSync(programs) ? "install" : "create",
    ...["--yes", "--quiet", "--prefix", programs, "--override-channels", "--channel", "conda-forge"],
    ...["opensearch=2.19", "openjdk=21", "python=3.10", "redis-server", "aws-lambda-runtime-interface-emulator"],
  ],
  "micromamba is needed, to install Python, OpenSearch, Redis and AWS's runtime emulator from conda-forge.",
);
// OpenSearch does not start without this folder, which the package lacks.
mkdirSync(join(programs, "libexec/opensearch/plugins"), { recursive: true });
installPython("server", ["argilla-server[postgresql]==2.8.0", "click<8.2", "datasets<4"]);
// The version of the blog post whose datasets must be readable, with its client.
installPython("server-1", ["argilla==1.29.1", "argilla-server==1.29.1", "click<8.2", "bcrypt<4.1"]);
installPython("lint", ["cfn-lint"]);

// Tells the tests that the installation finished.
writeFileSync(join(folder, "installed"), "");
