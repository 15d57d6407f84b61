import { connectArgilla } from "../argilla/client.ts";
import type { WantedDataset } from "../argilla/find-dataset.ts";
import { createSeals } from "../argilla/seal.ts";
import { type ArgillaSummary, summarizeArgilla } from "../argilla/summarize-argilla.ts";
import { findSecret } from "./argilla-secret.ts";
import { warn } from "./output.ts";
import { parseDatasetName } from "./with-services.ts";

/** For `summary --argilla`. */
export async function summarizeFromArgilla(wanted: WantedDataset): Promise<ArgillaSummary> {
  const result = await summarizeArgilla(connectArgilla(process.env), createSeals(findSecret()), wanted);
  if (result.exposed) warnOfExposure();
  return result;
}

/** The dataset that `[WORKSPACE] DATASET` names. With no workspace, all of Argilla's are searched. */
export function wantedDataset(words: readonly string[], workspace: string | undefined): WantedDataset {
  const named = parseDatasetName(words, workspace);
  return words.length === 1 && words[0] === named.name ? { workspace, name: named.name } : named;
}

export function warnOfExposure(): void {
  warn("This dataset keeps the model names in its records' metadata, where any rater's API key can read them.");
}
