import type { DatasetName } from "../store/datasets.ts";
import { summarize } from "../verdict/summarize.ts";
import type { Summary, Vote } from "../verdict/summary.ts";
import type { Argilla } from "./client.ts";
import { requireDataset, type WantedDataset } from "./find-dataset.ts";
import { readTest } from "./read-test.ts";
import type { Seals } from "./seal.ts";

export interface ArgillaSummary extends DatasetName {
  question: string;
  summary: Summary;
  /** Whether raters can read the models' names in the records' metadata. */
  exposed: boolean;
}

/** The summary of the votes that are in Argilla now. Nothing is stored, here or there. */
export async function summarizeArgilla(argilla: Argilla, seals: Seals, wanted: WantedDataset): Promise<ArgillaSummary> {
  const found = await requireDataset(argilla, wanted);
  const { question, points, items, raters, exposed } = await readTest(argilla, found, seals, () => null);
  const votes = items.flatMap(({ id, group, models, votes }) =>
    votes.map(
      ({ userId, places }): Vote => ({
        item: id,
        group,
        rater: raters.get(userId),
        ranks: Object.fromEntries(models.map((model, place) => [model, places[place]!.rank])),
        unacceptable: models.filter((_, place) => places[place]!.unacceptable),
      }),
    ),
  );
  // Points are by place among all the models, and early on some may have no vote yet.
  const voted = new Set(items.flatMap(({ models, votes }) => (votes.length > 0 ? models : [])));
  const summary = summarize(votes, { points: points?.length === voted.size ? points : undefined });
  return { workspace: found.workspace.name, name: found.dataset.name, question, summary, exposed };
}
