import type { ItemJudgement } from "../metrics/judgement.ts";
import { modelsOf } from "../store/datasets.ts";
import { readJudgements } from "../store/judgements.ts";
import type { Database, DatasetRow } from "../store/schema.ts";
import type { JudgeVote } from "../verdict/summarize-judge.ts";

/** The reason of a judgement that `--until-verdict` spared. */
export const NOT_NEEDED = "the verdict came before this item";

/** One item's pairwise judgements as votes. One that failed or was skipped casts none. */
export function votesOf(
  { id, group }: { id: string; group?: string },
  judgements: readonly ItemJudgement[],
  models: readonly string[],
): JudgeVote[] {
  return judgements.flatMap((judgement): JudgeVote[] => {
    if (!("choice" in judgement)) return [];
    const { choice, rounds, consistentRounds } = judgement;
    const pair = [models[judgement.baseline!]!, models[judgement.model]!] as const;
    const winner = { BASELINE: pair[0], CANDIDATE: pair[1], TIE: null }[choice];
    return [{ item: id, group, pair, winner, orderAgreement: rounds > 0 ? consistentRounds / rounds : undefined }];
  });
}

/** A dataset's votes on one pairwise metric. Each `item` is a position, and none has its group. */
export async function readJudgeVotes(db: Database, dataset: DatasetRow, metric: string): Promise<JudgeVote[]> {
  const models = modelsOf(dataset);
  const stored = await readJudgements(db, dataset, metric);
  return stored.flatMap(({ item, judgements }) => votesOf({ id: String(item) }, judgements, models));
}
