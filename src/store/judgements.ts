import type { ItemJudgement } from "../metrics/judgement.ts";
import { scanRows } from "./pages.ts";
import type { Database, DatasetRow, Schema } from "./schema.ts";

export type JudgementRow = Omit<Schema["judgements"], "datasetId">;

/** One metric's judgements of the item at a position. */
export interface StoredJudgements {
  metric: string;
  item: number;
  judgements: ItemJudgement[];
}

export function toJudgementRow({ metric, item, judgements }: StoredJudgements): JudgementRow {
  const brief = judgements.map((judgement) => ({
    ...judgement,
    replies: undefined,
    ...(judgement.status === "scored" && { explanation: "" }),
  }));
  const explanations = judgements.map((judgement) => (judgement.status === "scored" ? judgement.explanation : ""));
  return { metric, item, content: JSON.stringify(brief), explanations: JSON.stringify(explanations) };
}

/** All of one metric's, by position, with every explanation left empty. */
export async function readJudgements(
  db: Database,
  { id, itemCount }: DatasetRow,
  metric: string,
): Promise<StoredJudgements[]> {
  const stored: StoredJudgements[] = [];
  await scanRows(
    db.selectFrom("judgements").select(["item", "content"]).where("datasetId", "=", id).where("metric", "=", metric),
    { position: "item", count: itemCount },
    ({ item, content }) => stored.push({ metric, item, judgements: JSON.parse(content) }),
  );
  return stored;
}

/** These metrics' judgements of a page of items, with their explanations. */
export async function readExplainedJudgements(
  db: Database,
  datasetId: number,
  metrics: readonly string[],
  positions: readonly number[],
): Promise<StoredJudgements[]> {
  if (metrics.length === 0 || positions.length === 0) return [];
  const rows = await db
    .selectFrom("judgements")
    .selectAll()
    .where("datasetId", "=", datasetId)
    .where("metric", "in", metrics)
    .where("item", "in", positions)
    .orderBy("item")
    .execute();
  return rows.map(({ metric, item, content, explanations }) => {
    const texts: string[] = JSON.parse(explanations);
    const judgements = (JSON.parse(content) as ItemJudgement[]).map((judgement, at) =>
      judgement.status === "scored" ? { ...judgement, explanation: texts[at]! } : judgement,
    );
    return { metric, item, judgements };
  });
}
