import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { connectArgilla } from "../../argilla/client.ts";
import type { WantedDataset } from "../../argilla/find-dataset.ts";
import { createSeals } from "../../argilla/seal.ts";
import { type ArgillaSummary, summarizeArgilla } from "../../argilla/summarize-argilla.ts";
import { TastetestError } from "../../errors.ts";
import { findHome, keptSecret, prepareHome } from "../../files/home.ts";
import { parseLabel } from "../../store/datasets.ts";
import { createOutput, type OutputFlags, warn } from "../output.ts";

const SECRET_FILE = "argilla-secret";

export function secret(flags: OutputFlags): void {
  const isNew = findSecret() === undefined;
  const secret = ensureSecret();
  if (isNew) warn(`There was no secret in ${secretPath()}, so this one is new. It opens no dataset pushed before.`);
  createOutput(flags).result({ secret }, () => secret);
}

/** For `summary --argilla`. */
export async function summarizeFromArgilla(wanted: WantedDataset): Promise<ArgillaSummary> {
  const result = await summarizeArgilla(connectArgilla(process.env), createSeals(findSecret()), wanted);
  if (result.exposed) warnOfExposure();
  return result;
}

/** The dataset that `[WORKSPACE] DATASET` names. With no workspace, all of Argilla's are searched. */
export function wantedDataset(words: readonly string[], workspace: string | undefined): WantedDataset {
  if (words.length > 2) {
    throw new TastetestError(
      "bad_input",
      "Give a dataset, or a workspace and a dataset. Quote a name that has spaces.",
    );
  }
  if (words.length === 2) return { workspace: words[0]!, name: words[1]! };
  return words[0]!.includes("/") ? parseLabel(words[0]!) : { workspace, name: words[0]! };
}

export function warnOfExposure(): void {
  warn("This dataset keeps the model names in its records' metadata, where any rater's API key can read them.");
}

/** Where the secret is kept, unless the environment gives it. */
export function secretPath(): string | undefined {
  return process.env.TASTETEST_ARGILLA_SECRET ? undefined : join(findHome(process.env), SECRET_FILE);
}

export function ensureSecret(): string {
  if (process.env.TASTETEST_ARGILLA_SECRET) return process.env.TASTETEST_ARGILLA_SECRET;
  const home = findHome(process.env);
  prepareHome(home);
  return keptSecret(home, SECRET_FILE, () => randomBytes(24).toString("hex"));
}

/** Reading makes none: a new secret could only be the wrong one. */
export function findSecret(): string | undefined {
  const path = secretPath();
  return path && !existsSync(path) ? undefined : ensureSecret();
}
