import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import type { Services } from "../blind/services.ts";
import { TastetestError } from "../errors.ts";
import { databasePath, findHome, prepareHome } from "../files/home.ts";
import { type DatasetName, DEFAULT_WORKSPACE, parseLabel, requireDataset } from "../store/datasets.ts";
import type { DatasetRow } from "../store/schema.ts";
import { isPostgresUrl, openStore } from "../store/store.ts";
import { commandLine, type OutputFlags } from "./output.ts";

export interface DatasetFlags extends OutputFlags {
  workspace?: string;
}

const RANDOM_STEPS = 2 ** 47;

/** The PostgreSQL URL if one is set, else the path of the home folder's SQLite file. */
export function findStore(home: string): string {
  const url = process.env.TASTETEST_DATABASE_URL?.trim();
  if (!url) return databasePath(home);
  if (isPostgresUrl(url) && URL.canParse(url.replace("@/", "@socket/"))) return url;
  throw new TastetestError(
    "bad_input",
    "TASTETEST_DATABASE_URL must look like postgres://USER:PASSWORD@HOST:5432/DATABASE, with any #, / or ? in the " +
      "password written as %23, %2F or %3F. Unset it to use a SQLite file.",
  );
}

/** False where `withServices` would have to make a new SQLite file. */
export function hasStore(home: string): boolean {
  const location = findStore(home);
  return isPostgresUrl(location) || existsSync(location);
}

/** Runs a job on the store. The home folder of a SQLite file is made if it is not there. */
export async function withServices<Result>(
  home: string,
  job: (services: Services) => Promise<Result>,
): Promise<Result> {
  const location = findStore(home);
  prepareHome(home);
  const store = await openStore(location);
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
  const name = parseDatasetName(words, flags.workspace);
  const home = findHome(process.env);
  if (!hasStore(home)) {
    const message = `There is no dataset "${name.name}": nothing is stored in ${home}. Run this where you ran \`blind\`, or set TASTETEST_HOME.`;
    throw new TastetestError("not_found", message);
  }
  return withServices(home, async (services) => job(services, await requireDataset(services.store.db, name)));
}

export function parseDatasetName(words: readonly string[], workspace?: string): DatasetName {
  if (words.length > 2) {
    throw new TastetestError(
      "bad_input",
      "Give a dataset, or a workspace and a dataset. Quote a name that has spaces.",
    );
  }
  return words.length === 2 ? { workspace: words[0]!, name: words[1]! } : parseLabel(words[0]!, workspace);
}

/** A command on one dataset, to paste into a shell. */
export function datasetCommandLine(command: string, { workspace, name }: DatasetName, ...flags: string[]): string {
  const plain = workspace === DEFAULT_WORKSPACE && !name.startsWith("-");
  return commandLine(command, plain ? name : `${workspace}/${name}`, ...flags);
}
