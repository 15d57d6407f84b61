import type { LiveSummaries } from "../blind/live-summaries.ts";
import { TastetestError } from "../errors.ts";
import { DEFAULT_WORKSPACE, labelOf, listDatasets } from "../store/datasets.ts";
import type { Database, DatasetRow } from "../store/schema.ts";
import { readEvaluation } from "../store/scores.ts";
import { listChannelDatasets } from "../store/slack.ts";
import type { Summary } from "../verdict/summary.ts";
import type { DatasetQuery } from "./dataset-query.ts";
import type { SummarySource } from "./summary-command.ts";
import type { TitledSummary } from "./summary-messages.ts";
import { slackWords } from "./words.ts";

const MOST_HINTED = 5;

export function isAskedFor({ workspace, name }: DatasetQuery, dataset: DatasetRow): boolean {
  return (name ?? dataset.name) === dataset.name && (workspace ?? dataset.workspace) === dataset.workspace;
}

export async function titled(db: Database, dataset: DatasetRow, summary: Summary): Promise<TitledSummary> {
  const kept = await readEvaluation(db, dataset.id);
  return { title: labelOf(dataset), question: dataset.question, summary, evaluation: kept && JSON.parse(kept) };
}

/** With no workspace given, a name means this channel's dataset, else the default workspace's, else the only one. */
export function storedSummaries(db: Database, summaries: Pick<LiveSummaries, "read">): SummarySource {
  return async (query, language) => {
    const say = slackWords[language];
    const { workspace = DEFAULT_WORKSPACE, name } = query;
    const here = await listChannelDatasets(db, query.channel);
    const named = name === undefined ? [] : (await listDatasets(db)).filter((row) => isAskedFor(query, row));
    const dataset =
      here.find((row) => isAskedFor(query, row)) ??
      (named.length === 1 ? named[0] : named.find((row) => row.workspace === workspace));
    if (dataset) return titled(db, dataset, await summaries.read(dataset));

    if (name === undefined) throw new TastetestError("not_found", say.noneInChannel);
    const fault = named.length > 1 ? say.ambiguous(name) : say.noSuchDataset(labelOf({ workspace, name }));
    // Anyone in the workspace can ask, so the hint names only what this channel has been told of.
    const hint = here.length > 0 ? ` ${say.inChannel(here.slice(0, MOST_HINTED).map(labelOf))}` : "";
    throw new TastetestError("not_found", fault + hint);
  };
}
