import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import type { Services } from "../blind/services.ts";
import { TastetestError } from "../errors.ts";
import { databasePath, findHome, prepareHome } from "../files/home.ts";
import { type DatasetName, DEFAULT_WORKSPACE, parseLabel, requireDataset } from "../store/datasets.ts";
import type { DatasetRow } from "../store/schema.ts";
import { openStore } from "../store/store.ts";
import { commandLine, type OutputFlags } from "./output.ts";

export interface DatasetFlags extends OutputFlags {
  workspace?: string;
}

const RANDOM_STEPS = 2 ** 47;

/** Runs a job on the store in a home folder, which is made if it is not there. */
export async function withServices<Result>(
  home: string,
  job: (services: Services) => Promise<Result>,
): Promise<Result> {
  prepareHome(home);
  const store = await openStore(databasePath(home));
  try {
    return await job({ store, now: Date.now, random: () => randomInt(RANDOM_STEPS) / RANDOM_STEPS });
  } finally {
    await store.close();
  }
}

/** Runs a job on the dataset that a command's `[WORKSPACE] DATASET` names. */
export function withDataset<Result>(
  words: readonly string[],
  flags: DatasetFlags,
  job: (services: Services, dataset: DatasetRow) => Promise<Result>,
): Promise<Result> {
  if (words.length > 2) {
    throw new TastetestError(
      "bad_input",
      "Give a dataset, or a workspace and a dataset. Quote a name that has spaces.",
    );
  }
  const name = words.length === 2 ? { workspace: words[0]!, name: words[1]! } : parseLabel(words[0]!, flags.workspace);
  const home = findHome(process.env);
  if (!existsSync(databasePath(home))) {
    const message = `There is no dataset "${name.name}": nothing is stored in ${home}. Run this where you ran \`blind\`, or set TASTETEST_HOME.`;
    throw new TastetestError("not_found", message);
  }
  return withServices(home, async (services) => job(services, await requireDataset(services.store.db, name)));
}

/** A command on one dataset, to paste into a shell. */
export function datasetCommandLine(command: string, { workspace, name }: DatasetName, ...flags: string[]): string {
  const plain = workspace === DEFAULT_WORKSPACE && !name.startsWith("-");
  return commandLine(command, plain ? name : `${workspace}/${name}`, ...flags);
}
