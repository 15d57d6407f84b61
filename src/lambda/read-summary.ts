import { connectArgilla } from "../argilla/client.ts";
import { createSeals } from "../argilla/seal.ts";
import { summarizeArgilla } from "../argilla/summarize-argilla.ts";
import { TastetestError } from "../errors.ts";
import type { DatasetQuery } from "../slack/dataset-query.ts";
import type { TitledSummary } from "../slack/summary-messages.ts";
import { slackWords } from "../slack/words.ts";
import { DEFAULT_WORKSPACE, labelOf } from "../store/datasets.ts";
import type { Language } from "../verdict/wording.ts";
import { readFromServer } from "./read-from-server.ts";

/** From Argilla if its address is set, else from a tastetest server. */
export async function readSummary(
  env: NodeJS.ProcessEnv,
  { workspace, name }: DatasetQuery,
  language: Language,
  signal: AbortSignal,
): Promise<TitledSummary> {
  const say = slackWords[language];
  if (name === undefined) throw new TastetestError("not_found", say.nameNeeded);
  const dataset = { workspace: workspace ?? DEFAULT_WORKSPACE, name };
  try {
    if (!env.ARGILLA_API_URL) return await readFromServer(env, { workspace, name }, signal);
    const seals = createSeals(env.TASTETEST_ARGILLA_SECRET);
    const found = await summarizeArgilla(connectArgilla(env, signal), seals, { workspace, name });
    return { title: labelOf(found), question: found.question, summary: found.summary };
  } catch (error) {
    // Anyone in Slack can ask, so they are not told what else there is.
    const isMissing = error instanceof TastetestError && error.code === "not_found";
    throw isMissing ? new TastetestError("not_found", say.noSuchDataset(labelOf(dataset))) : error;
  }
}
