import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { measureProcess, type Usage } from "./measure-process.ts";

const PACKAGE = join(fileURLToPath(new URL("../tests/peers/.promptfoo", import.meta.url)), "node_modules", "promptfoo");
/** Its status when an assertion did not hold, as `equals` mostly does not. */
const ASSERTIONS_FAILED = 100;

/**
 * promptfoo sends a beacon even with telemetry off. This runs a command in a network namespace of its own, and only
 * after seeing that loopback is the one interface there.
 */
export const OFFLINE = [
  ...["unshare", "--user", "--map-root-user", "--net", "sh", "-c"],
  `[ "$(sed -n 's/^ *\\([^:]*\\):.*/\\1/p' /proc/self/net/dev)" = lo ] && PATH="$PATH:/usr/sbin" ip link set lo up && exec "$@"`,
  "offline",
];

/** If it cannot be run here, this says why, and the benchmark goes on without it but ends as a failure. */
export function canRunPromptfoo(): boolean {
  const obstacle = findObstacle();
  if (!obstacle) return true;
  console.error(`promptfoo was NOT run, because ${obstacle}.`);
  process.exitCode = 1;
  return false;
}

function findObstacle(): string | undefined {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major! < 22 || (major === 22 && minor! < 22)) return "it needs Node 22.22 or later";
  if (!existsSync(PACKAGE)) return "it is not installed: npm run setup:peers";
  if (spawnSync(OFFLINE[0]!, [...OFFLINE.slice(1), "true"]).status === 0) return undefined;
  return "it may only run in a network namespace with nothing but loopback, and `unshare` and `ip` could not make one";
}

/** Writes a configuration into a folder, and gives the command that runs it there with no cache: only ever offline. */
export function promptfooCommand(folder: string, config: object): { command: string[]; env: NodeJS.ProcessEnv } {
  writeFileSync(join(folder, "promptfoo.json"), JSON.stringify(config));
  const { bin } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));
  const flags = ["--config", "promptfoo.json", "--no-cache", "--no-table", "--no-progress-bar", "--no-share"];
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    PROMPTFOO_DISABLE_TELEMETRY: "1",
    PROMPTFOO_DISABLE_UPDATE: "1",
    NO_COLOR: "1",
  };
  return { command: [process.execPath, join(PACKAGE, bin.promptfoo), "eval", ...flags], env };
}

/** Has promptfoo score a table's stored answers on exact match, BLEU, ROUGE-1 and ROUGE-L. */
export async function measurePromptfoo(
  folder: string,
  table: string,
  models: readonly string[],
  rows: number,
): Promise<Usage> {
  const config = {
    prompts: models.map((model) => `{{ ${model} }}`),
    providers: ["echo"],
    tests: `file://${table}`,
    defaultTest: {
      assert: ["equals", "bleu", "rouge-n", "rouge-l"].map((type) => ({ type, value: "{{ reference }}" })),
    },
  };
  const { command, env } = promptfooCommand(folder, config);
  const usage = await measureProcess([...OFFLINE, ...command], folder, env, [0, ASSERTIONS_FAILED]);

  if (countScored(folder) !== rows * models.length) {
    throw new Error(`promptfoo did not score every answer:\n${usage.stdout}`);
  }
  return usage;
}

/** From its database, because after a long run it exits before it has printed its totals. */
function countScored(folder: string): number {
  const { DatabaseSync } = process.getBuiltinModule("node:sqlite");
  const db = new DatabaseSync(join(folder, ".promptfoo/promptfoo.db"), { readOnly: true });
  // Reason 0 is a pass, 1 an assertion that did not hold, and 2 an error.
  const { count } = db.prepare("select count(*) as count from eval_results where failure_reason < 2").get();
  db.close();
  return count;
}
